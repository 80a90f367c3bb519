package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.CalculatorSession;
import typein.runner.hp.ModelSession;
import typein.runner.hp.PawnRaceGames;

/** The unchanged listing, on our firmware. */
class SaturnPawnRaceTest extends PawnRaceGames {
    @Override
    protected CalculatorSession newSession() {
        return new SaturnSession(SaturnOptions.PLAIN);
    }

    /** The model has a real 32S's pace, and the times are emulated ones. The player moves the rearmost pawn. */
    @Test
    void noTurnIsSlowerThanOnTheModel() {
        CalculatorSession saturn = newSession();
        CalculatorSession model = new ModelSession(CalculatorOptions.PLAIN);
        saturn.openDefault();
        model.openDefault();
        long[] totals = new long[2];
        int turns = 0;
        for (String keys = "3 SEED XEQ A"; !model.screenText().matches("(OK|KO)\n"); ) {
            long ours = timed(saturn, keys);
            long real = timed(model, keys);
            assertThat(saturn.screenText()).isEqualTo(model.screenText());
            if (model.screenText().startsWith("K=")) {
                assertThat(ours).isLessThan(real);
                totals[0] += ours;
                totals[1] += real;
                turns++;
            }
            keys = model.screenText().startsWith("H=") ? rearmost(model) + " R/S" : "R/S";
        }
        assertThat(turns).isGreaterThan(40);
        System.out.printf(
                Locale.ROOT,
                "%d turns: %.1f s each, and %.1f s on the model%n",
                turns,
                totals[0] / 1e6 / turns,
                totals[1] / 1e6 / turns);
    }

    private static long timed(CalculatorSession session, String keys) {
        long before = session.machine().timeMicros();
        session.step("keys " + keys);
        return session.machine().timeMicros() - before;
    }

    private static long rearmost(CalculatorSession session) {
        long pawns = session.memory().orElseThrow().variables().get(0).longValue() % 1_000_000;
        return Arrays.stream(new long[] {pawns % 100, pawns / 100 % 100, pawns / 10_000})
                .min()
                .orElseThrow();
    }
}
