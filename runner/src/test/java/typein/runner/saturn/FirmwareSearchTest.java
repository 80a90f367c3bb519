package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import typein.hp.model.Memory;
import typein.hp.model.ModeSettings;
import typein.hp.model.Program;
import typein.hp.panel.Faceplate;

/**
 * SOLVE and integration take the model's very steps. The functions use only what is correctly rounded on both, and count
 * their calls and add up their arguments, so one step aside would show.
 */
class FirmwareSearchTest {
    private static final int SAMPLES = Integer.getInteger("typein.samples", 60) / 12;

    private final Twins twins = new Twins();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x²,2,-",
                "x²",
                "x²,1,+",
                "3,-,x²",
                "1/x",
                "1/x,5,-",
                "ABS,SQRT,7,-",
                "IP,0.5,-",
                "IP,IP,ABS,1,+",
                "CLx,4",
                "ENTER,x²,×",
                "x²,x²,x²,1E-20,-",
                "1E200,-",
                "1E-300,-",
                "FP,0.3,-",
                "x²,1,+,1/x",
                "SQRT,2,-",
                "1E499,×,3,+"
            })
    void solveTakesTheModelsSteps(String function) {
        Random random = new Random(function.hashCode());
        for (int i = 0; i < SAMPLES; i++) {
            BigDecimal first = guess(random);
            assertAlike("STO X,x<>y,SOLVE X,SF 1", function, first, i % 4 == 0 ? first : guess(random));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"x²", "CLx", "x²,1,+,1/x", "ABS,SQRT", "ENTER,x²,×", "1/x,ABS,IP,0,×", "CLx,9E499"})
    void integrationTakesTheModelsSteps(String function) {
        Random random = new Random(function.hashCode());
        for (int i = 0; i < SAMPLES; i++) {
            String format = new String[] {"FIX 2", "SCI 2", "ENG 3", "FIX 0", "SCI 1"}[i % 5];
            assertAlike(format + ",STO X,∫FN d X", function, limit(random), limit(random));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ALL", "FIX 11", "SCI 10"})
    void soDoesAnIntegralThatUsesEveryColumn(String format) {
        assertAlike(format + ",∫FN d X", "x²,1,+,1/x", BigDecimal.ZERO, BigDecimal.valueOf(3));
    }

    private static BigDecimal guess(Random random) {
        return BigDecimal.valueOf(random.nextInt(-99, 100), random.nextInt(-2, 4));
    }

    private static BigDecimal limit(Random random) {
        return BigDecimal.valueOf(random.nextInt(-30, 31), 1);
    }

    private void assertAlike(String search, String function, BigDecimal y, BigDecimal x) {
        Program program = Twins.program("FN= F," + search + ",RTN,LBL F,STO+ S,1,STO+ N,R↓," + function);
        Memory cleared = Memory.cleared(Faceplate.HP32S, ModeSettings.CLEARED);
        Memory before = Twins.pushed(Twins.pushed(cleared.withProgram(program), y), x);
        Memory expected = twins.onModel(before);
        assertThat(expected.variables().get('N' - 'A')).isPositive();
        assertThat(twins.onSaturn(before)).as("from %s and %s", y, x).isEqualTo(expected);
        assertThat(twins.saturn.lcd()).isEqualTo(twins.model.lcd());
    }
}
