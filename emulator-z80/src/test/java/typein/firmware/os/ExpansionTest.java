package typein.firmware.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** What expansion ROMs and hardware may expect of the kernel, by the published interface. */
class ExpansionTest {
    /** Takes 16 bytes of workspace. Its command HI stores IY at &9000. */
    private static final byte[] BACKGROUND_ROM = Os.assemble(0xC000, """
            db 1,0,0,0 / dw names / jp start / jp hello / names: dc "START" / dc "HI" / db 0 / \
            start: ld bc,-16 / add hl,bc / scf / ret / hello: ld (&9000),iy / ret""");

    @Test
    void backgroundRomsGetWorkspaceFromTheTopAndTheLowestAnswersFirst() {
        Os os = new Os(Map.of(3, BACKGROUND_ROM, 12, BACKGROUND_ROM));
        os.poke(0x40, 'H', 'I' + 0x80);
        os.call("KL_FIND_COMMAND", 0, 0x40);
        assertThat(os.cpu.af() & 1).as("found before the ROMs are started").isZero();

        os.call("KL_ROM_WALK", 0x40, 0xABFF);
        assertThat(os.cpu.hl()).isEqualTo(0xABFF - 2 * (16 + 4));

        os.call("KL_FIND_COMMAND", 0, 0x40);
        assertThat(os.cpu.bc() & 0xFF).isEqualTo(3);
        os.call("KL_FAR_PCHL");
        assertThat(os.peek(0x9000, 2)).containsExactly(0xDC, 0xAB);
    }

    @Test
    void interruptThatPersistsGoesToTheUsersRoutineWithTheLowerRomOff() {
        Os os = new Os();
        os.load(0x3B, "jp &1000");
        os.load(0x1000, "ld hl,&9000 / inc (hl) / ld bc,0 / ret");
        os.call("KL_L_ROM_ENABLE");
        os.call("KL_TIME_SET", 0, 0);
        os.cpu.setBc(0x2233);
        int idle = os.cpu.pc();

        // The test holds the line, as hardware would, until the routine is reached.
        while (os.cpu.pc() != 0x3B) {
            os.cpu.setInterruptLine(true);
            os.cpu.step();
            assertThat(os.cpc.timeMicros()).isLessThan(1_000_000);
        }
        os.cpu.setInterruptLine(false);
        os.finish();

        assertThat(os.peek(0x9000, 1)).containsExactly(1);
        assertThat(new int[] {os.cpu.pc(), os.cpu.sp(), os.cpu.bc()}).containsExactly(idle, Os.STACK, 0x2233);
        assertThat(os.cpc.memory().isLowerRomOn()).isTrue();
        os.call("KL_TIME_PLEASE");
        assertThat(os.cpu.hl()).as("ticks counted").isZero();
    }
}
