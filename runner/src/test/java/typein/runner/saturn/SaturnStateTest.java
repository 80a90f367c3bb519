package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import typein.hp.panel.Key;
import typein.hp.saturn.SaturnCalculator;

/** Saved state is exact, and that of version 1 goes on opening whatever becomes of the firmware. */
class SaturnStateTest {
    static final Path SAMPLES = Path.of("src/test/resources/typein/runner/saturn");

    /**
     * Both samples were saved after these keys: {@code 1 SEED SCI 2 RAD RADIX, SF 2 SF . 0 PRGM LBL A XEQ B RCL + Z
     * SHOW O K ENTER LBL B STOP 1.5 +/- * RTN PRGM 7 STO Z 3 STO i 4 ENTER 2 + XEQ A}.
     */
    static void assertHoldsTheSample(SaturnSession session) {
        session.step("ready");
        assertThat(session.step("screen") + session.step("annunciators")).isEqualTo("6,00E0\n2 RAD\n");
        assertThat(session.step("stack"))
                .isEqualTo("6.00000000000E0 3.00000000000E0 7.00000000000E0 7.00000000000E0 2.00000000000E0\n");
        assertThat(session.step("vars")).isEqualTo("Z = 7\ni = 3\n");
        session.step("keys R/S");
        assertThat(session.step("screen")).isEqualTo("OK\n");
        session.step("keys C RANDOM +");
        assertThat(session.step("stack")).startsWith("-1.26863755979E0 ");
    }

    @Test
    void version1Opens() {
        SaturnSession session = new SaturnSession(SaturnOptions.PLAIN);
        session.step("loadstate " + SAMPLES.resolve("version-1.state"));
        assertHoldsTheSample(session);
    }

    @Property(seed = "6", tries = 25)
    void aRestoredMachineGoesOnAsTheOriginalDoes(@ForAll long seed) {
        SaturnSession session = new SaturnSession(SaturnOptions.PLAIN);
        session.openDefault();
        session.step(seed % 2 == 0 ? "keys XEQ A 0" : "keys 2");
        SaturnCalculator original = session.machine();
        original.keyDown(Key.RUN);
        original.keyUp(Key.RUN);
        play(original, seed, Long.MAX_VALUE);
        SaturnCalculator copy = FreeFirmware.newCalculator();
        copy.restoreState(original.saveState());
        assertThat(copy.saveState()).isEqualTo(original.saveState());

        play(original, seed + 1, Long.MAX_VALUE);
        play(copy, seed + 1, Long.MAX_VALUE);
        assertThat(copy.saveState()).isEqualTo(original.saveState());
        assertThat(copy.lcd()).isEqualTo(original.lcd());
    }

    @Property(seed = "7", tries = 10)
    void howTimeIsSlicedChangesNothing(@ForAll long seed) {
        SaturnCalculator whole = FreeFirmware.newCalculator();
        SaturnCalculator sliced = FreeFirmware.newCalculator();
        play(whole, seed, Long.MAX_VALUE);
        play(sliced, seed, 333);
        assertThat(sliced.saveState()).isEqualTo(whole.saveState());
    }

    @Test
    void aStateOfAnotherRomIsRefused() {
        byte[] state = FreeFirmware.newCalculator().saveState();
        assertThatThrownBy(() -> SaturnCalculator.withOwnRom(FreeFirmware.ROM).restoreState(state))
                .hasMessageContaining("saved on a HP-32S Saturn, not");
    }

    /** Random key changes at random moments, in and out of the firmware's work. */
    private static void play(SaturnCalculator calculator, long seed, long sliceMicros) {
        Random random = new Random(seed);
        for (int i = 0; i < 20; i++) {
            Key key = Key.values()[random.nextInt(Key.values().length)];
            calculator.keyDown(key);
            long end = calculator.timeMicros() + random.nextInt(150_000);
            while (calculator.timeMicros() < end) {
                calculator.run(Math.min(sliceMicros, end - calculator.timeMicros()));
            }
            calculator.keyUp(key);
        }
    }
}
