package typein.runner.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.Model;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;

class PacerTest {
    private static final long SECOND = 1_000_000_000;

    private final Pacer pacer = new Pacer();

    /** The worst case: the thread gets to run only at a refresh of the display, and late at that. */
    @ParameterizedTest(name = "{0} Hz at speed {1}")
    @CsvSource({"60, 1", "75, 1", "144, 1", "60, 0.5", "144, 4"})
    void keepsPaceWhateverTheDisplayDoes(int hertz, double speed) {
        Random late = new Random(hertz);
        long refresh = SECOND / hertz;
        long now = 0;
        long micros = 0;
        pacer.restart(now);
        while (now < 60 * SECOND) {
            int slice = 5_000 + late.nextInt(6);
            micros += slice;
            now += 100_000;
            long due = pacer.afterSlice(slice, speed, now);
            if (due > now) {
                now = (due / refresh + 1) * refresh + late.nextInt(2_000_000);
            }
        }
        assertThat(micros * 1000.0 / now).isCloseTo(speed, withinPercentage(0.05));
    }

    @Test
    void aSessionWithNoPlayerDoesNotWaitForTheTimeThatARestoredStateHasLived() {
        CpcSession session = new CpcSession(CpcOptions.of(Model.CPC6128));
        session.step("wait 20");
        byte[] later = session.machine().saveState();
        session.power();
        AtomicLong now = new AtomicLong();
        Pacer.pace(session, 2, now::get, now::addAndGet);
        session.step("wait 1");
        session.restoreState(later);
        session.step("wait 1");
        assertThat(now.get()).isCloseTo(SECOND, withinPercentage(1));
    }

    @Test
    void aShortStallIsMadeUpFor() {
        pacer.restart(0);
        assertThat(pacer.afterSlice(5_000, 1, SECOND / 10)).isEqualTo(5_000_000);
    }

    @Test
    void aLongSleepOfTheHostIsNot() {
        pacer.restart(0);
        pacer.afterSlice(5_000, 1, 3600 * SECOND);
        assertThat(pacer.afterSlice(5_000, 1, 3600 * SECOND)).isEqualTo(3600 * SECOND + 5_000_000);
    }

    @Test
    void fullSpeedNeverWaitsAndLeavesNoDebt() {
        pacer.restart(0);
        assertThat(pacer.afterSlice(5_000, Double.POSITIVE_INFINITY, 700)).isEqualTo(700);
        assertThat(pacer.afterSlice(5_000, 1, 900)).isEqualTo(5_000_700);
    }
}
