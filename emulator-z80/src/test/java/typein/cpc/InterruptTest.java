package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The gate array's counter, seen by Z80 programs. A standard frame interrupts on lines 33, 85, ... 241 and 293. */
class InterruptTest {
    private static final String IDLE = " : ei\nidle: halt : jr idle";
    private static final String CLEAR = "send &7F00,&9D";

    private final Rig rig = new Rig(0);
    private final List<Integer> lines = new ArrayList<>();
    private final List<Integer> characters = new ArrayList<>();

    /** Notes where each acknowledge began, which is 5 microseconds before its handler. */
    private void run(int line, int character, String program) {
        rig.at(line, character).start(program + IDLE);
        RasterInterrupt interrupt = rig.cpc.gateArray().interrupt();
        interrupt.set(interrupt.lines(), false); // a request has been waiting since power-on
        rig.cpc.watches().onExecute(0x38, () -> {
            int micro = (int) ((rig.cpc.timeMicros() - 5) % Rig.FRAME_MICROS);
            lines.add(micro / 64);
            characters.add(micro % 64);
        });
        rig.frames(1);
    }

    @Test
    void sixComeInAFrameOneMicrosecondAfterHsync() {
        run(0, 0, "nop");
        assertThat(lines).containsExactly(33, 85, 137, 189, 241, 293);
        assertThat(characters).containsOnly(46 + 14 + 1);
    }

    @Test
    void aShorterHsyncInterruptsSooner() {
        run(0, 0, "crtc 3,&84");
        assertThat(characters).containsOnly(46 + 4 + 1);
    }

    @Test
    void thereAreNoneWithoutHsync() {
        run(0, 0, "crtc 2,64");
        assertThat(lines).isEmpty();
    }

    /** HSYNC's last microsecond is C0 = 59; a clear in it wins over the count, and a clear before it does not. */
    @ParameterizedTest
    @CsvSource({"58, 61", "59, 62", "60, 62"})
    void clearingTheCounterDelaysTheNext(int character, int line) {
        run(10, character - 5, CLEAR);
        assertThat(lines).startsWith(line, line + 52);
    }

    @ParameterizedTest(name = "cleared on line {0}")
    @CsvSource({"210, 241", "211, 293"})
    void vsyncInterruptsOnlyIfTheCounterHasReached32(int cleared, int line) {
        run(cleared, 0, CLEAR);
        assertThat(lines).startsWith(line);
    }

    /** The request of line 33 waits under DI. Taking it 32 lines late or more takes 32 off the counter. */
    @ParameterizedTest
    @CsvSource({"65, 85", "66, 117"})
    void aLateAcknowledgePutsOffTheNext(int taken, int next) {
        run(30, 0, "pause " + (taken - 30) * 64);
        assertThat(lines).startsWith(taken, next);
    }

    /** The request of line 33 rises at C0 = 60. INC HL ends in the second T-state of its last microsecond. */
    @ParameterizedTest(name = "{0} ending at C0 = {1}")
    @CsvSource({"inc hl, 60, 62", "inc hl, 61, 61", "'ld l,0', 60, 61", "'ld l,0', 59, 61"})
    void anInstructionThatEndsEarlyMissesARequestOfTheSameMicrosecond(String instruction, int last, int taken) {
        run(33, 0, "ei : pause " + (last - 2) + " : " + instruction + " : pause 10");
        assertThat(characters).startsWith(taken);
    }

    @Test
    void anInReachesTheGateArrayToo() {
        rig.start("send &7F00,16 : send &F400,&4C : ld b,&74 : in a,(c)").finish();
        assertThat(rig.cpc.gateArray().ink(GateArray.BORDER)).isEqualTo(0x0C);
    }

    @Test
    void clearingDropsAWaitingRequest() {
        run(30, 0, "pause 640 : " + CLEAR);
        assertThat(lines).startsWith(91);
    }
}
