package typein.firmware.os;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the firmware does with the chips between two looks at their registers, and with links that our board lacks. */
class ChipsTest {
    private static final int VOLUME_A = 8;
    private static final int MIXER = 7;
    private static final int IN_A_C_BYTES = 2;
    private static final int LINK_50_HZ = 0x10;
    private static final int PRINTER_PORT = 0xEF00;
    private static final int STROBE = 0x80;

    private final Os os = new Os();

    @ParameterizedTest(name = "duration {0}")
    @ValueSource(ints = {1, 0})
    void notesFollowEachOtherWithoutAGap(int duration) {
        os.poke(0x9100, 1, 1, 0, 1);
        os.cpu.setHl(0x9100);
        os.call("SOUND_AMPL_ENVELOPE", 1);
        for (int period = 100; period < 105; period++) {
            os.poke(0x9000, 1, 1, 0, period, 0, 0, 9, duration, 0);
            os.call("SOUND_QUEUE", 0, 0x9000);
        }
        List<String> heard = new ArrayList<>();
        var psg = os.cpc.psg();
        os.cpc.watches().onPort((port, value, write) -> {
            boolean silent = psg.register(VOLUME_A) == 0 || (psg.register(MIXER) & 1) != 0;
            String now = silent ? "silence" : "period " + psg.register(0);
            if (!heard.contains(now)) {
                heard.add(now);
            }
        });
        os.frames(4);
        assertThat(heard).endsWith("period 102", "period 103", "period 104", "silence");
    }

    @Test
    void aBusyPrinterIsGivenUpAfterFourTenthsOfASecond() {
        for (int i = 0; i < 4 << 20; i++) { // the paper runs out
            os.cpc.output(PRINTER_PORT, STROBE);
            os.cpc.output(PRINTER_PORT, 0);
        }
        assertThat(os.call("MC_PRINT_CHAR", 'x')).isCloseTo(400_000L, withinPercentage(5));
        assertThat(os.cpu.af() & 1).as("carry").isZero();
        os.cpc.printer().take();
        os.call("MC_PRINT_CHAR", 'y');
        assertThat(os.cpc.printer().take()).containsExactly('y');
    }

    @Test
    void theLinkFor60HzGivesSixtyFramesASecond() {
        int afterRead = IntStream.iterate(Os.SYMBOLS.value("kl_cold_start"), at -> at + 1)
                        .filter(at -> os.cpc.memory().lowerRom(at) == 0xED)
                        .findFirst()
                        .orElseThrow()
                + IN_A_C_BYTES;
        os.cpc.watches().onExecute(afterRead, () -> os.cpu.setAf(os.cpu.af() & ~(LINK_50_HZ << 8)));
        os.enter(Os.SYMBOLS.value("RESET_ENTRY"));
        os.reach(0xC006);
        os.load(0x8000, "ld hl,&9000 / inc (hl) / ret");
        os.cpu.setBc(0x8100);
        os.call("KL_NEW_FRAME_FLY", 0x8000, 0x9100);
        os.cpc.run(100 * 262 * 64);
        assertThat(os.peek(0x9000, 1)).as("flybacks in 100 frames of 262 lines").containsExactly(100);
    }
}
