package typein.hp.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.hp.panel.Faceplate;

/** SOLVE and integration on functions whose roots and integrals are known in closed form or from tables. */
class NumericMethodTest {
    private static final long TWO_MINUTES_MICROS = 120_000_000;

    @ParameterizedTest(name = "{0} from {1}, {2}")
    @CsvSource(delimiter = '|', textBlock = """
            X^2+X-6              | 0     | 10   | 2
            X^2+X-6              | 0     | -10  | -3
            X^2-2                | 0     | 0    | 1.41421356237
            X^2-2                | 1E20  | 1E21 | 1.41421356237
            -2×X^3+4×X^2-6×X+8   | 0     | 10   | 1.65062919144
            3×X-1E200            | 0     | 1E190 | 3.33333333333E199
            3×X-1E-200           | 1     | 2    | 3.33333333333E-201
            COS(X)-X             | 0     | 0    | 0.739085133215
            EXP(X)-1000          | 0     | 1    | 6.90775527898
            EXP(X)-2             | -50   | 500  | 0.69314718056
            LN(X)-3              | 1     | 2    | 20.0855369232
            10-INV(X)            | .005  | 5    | 0.1
            X^3                  | 1     | 2    | 0
            X^3                  | -1    | 2    | 0
            X^2                  | 3     | 4    | 0
            (X-1.5)^2            | 7     | 9    | 1.5
            ABS(X-3)             | 7     | 9    | 3
            SQ(X-π)              | 0     | 1    | 3.14159265359
            (X-1)^9              | 0     | 3    | 1
            ATAN(X-40)           | 0     | 1    | 40
            X-1E11               | 0     | 0    | 1E11
            EXP(X)-2             | 500   | 400  | 0.69314718056
            EXP(X)-2             | 5     | 100  | 0.69314718056
            IP(X÷10)-3           | 0     | 1    | 35
            X÷(X^2-6)-1          | 2.3   | 2.7  | 2.44948974278
            SQRT(ABS(X))-1E-9    | 0     | 1    | 1E-18
            """)
    void solveFindsTheRoot(String function, String first, String second, BigDecimal root) {
        Operator operator = solved(function, first, second);
        assertThat(operator.screen()).startsWith("X=");
        // The staircase is zero all the way from 30 to 40.
        BigDecimal slack = function.startsWith("IP(X÷")
                ? BigDecimal.valueOf(5)
                : root.abs().movePointLeft(11);
        assertThat(operator.x()).isCloseTo(root, within(slack));
        assertThat(operator.calculator.timeMicros()).isLessThan(TWO_MINUTES_MICROS);
    }

    @ParameterizedTest(name = "{0} from {1}, {2}")
    @CsvSource(delimiter = '|', textBlock = """
            X^2-6×X+13 | 0  | 10
            X^2+1      | 1E9 | 2E9
            X^2+1      | -1 | 1
            10-INV(X)  | -1 | -2
            5          | 0  | 0
            ABS(X)+1   | 5  | 6
            COS(X)+2   | 0  | 1
            """)
    void solveGivesUpWhereThereIsNone(String function, String first, String second) {
        Operator operator = solved(function, first, second);
        assertThat(operator.screen()).isEqualTo("NO ROOT FND");
        assertThat(operator.calculator.timeMicros()).isLessThan(TWO_MINUTES_MICROS);
    }

    /** The examples of the 32SII manual's appendix C, as a third party's test list cites them. */
    @Test
    void theEdgesAreThoseOfARealMachine() {
        Operator step = solved("IP(X)-1.5", "0", "5");
        assertThat(step.screen()).isEqualTo("X=2.0000");
        assertThat(step.calculator.memory().stack().subList(0, 3))
                .map(BigDecimal::toString)
                .containsExactly("1.99999999999", "2", "-0.5");

        Operator touch = solved("ABS(X^2-7)", "2", "3");
        assertThat(touch.screen()).isEqualTo("NO ROOT FND");
        assertThat(touch.x()).isEqualByComparingTo("2.64575131106");

        Operator underflow = solved("INV(X)^2", "1", "2");
        assertThat(underflow.screen()).startsWith("X=");
        assertThat(underflow.x()).isGreaterThan(new BigDecimal("1E249"));

        String flatTop = "2-(ABS(X+1)+ABS(X-1))÷2";
        assertThat(solved(flatTop, "1E-8", "-1E-8").screen()).isEqualTo("NO ROOT FND");
        assertThat(solved(flatTop, "0", "10").screen()).isEqualTo("X=2.0000");

        assertThat(solved("SQRT(X÷(X+0.3))-0.5", "0", "-10").screen()).isEqualTo("SQRT(NEG)");
    }

    @Test
    void solveAndIntegrationSelectDecimal() {
        assertThat(loaded("X^2-7").keys("1 STO X 4 HEX SOLVE X").screen()).isEqualTo("X=2.6458");
        assertThat(loaded("X÷2").keys("0 ENTER 3 OCT INTEG X").screen()).isEqualTo("∫=2.2500");
    }

    @ParameterizedTest(name = "{0} from {1} to {2} in {3}")
    @CsvSource(delimiter = '|', textBlock = """
            X^2            | 0  | 3             | ALL   | 9
            X^2            | 3  | 0             | FIX 4 | -9
            X^2            | 2  | 2             | FIX 4 | 0
            SIN(X)÷X       | 0  | 2             | SCI 2 | 1.6054129768
            SIN(X)÷X       | 0  | 2             | FIX 9 | 1.6054129768
            COS(2×SIN(X))  | 0  | 3.14159265359 | FIX 4 | 0.703373626957
            SIN(X)         | -1 | 1             | SCI 6 | 0
            SIN(8×X)^2     | 0  | 3.14159265359 | FIX 4 | 1.57079632679
            INV(X)         | 1  | 1000          | FIX 6 | 6.90775527898
            SQRT(1-X^2)    | -1 | 1             | ALL   | 1.57079632679
            LN(X)          | 0  | 1             | FIX 3 | -1
            EXP(-SQ(X))    | -6 | 6             | FIX 8 | 1.77245385091
            1E30×X         | 0  | 1             | FIX 4 | 5E29
            """)
    void theIntegralIsWithinItsUncertainty(
            String function, String lower, String upper, String format, BigDecimal exact) {
        Operator operator = loaded(function)
                .keys(format)
                .number(lower)
                .keys("ENTER")
                .number(upper)
                .keys("INTEG X");
        assertThat(operator.screen()).startsWith("∫=");
        BigDecimal uncertainty = operator.calculator.memory().stack().get(1);
        assertThat(operator.x())
                .isCloseTo(exact, within(uncertainty.add(exact.abs().movePointLeft(11))));
        assertThat(uncertainty)
                .isLessThanOrEqualTo(exact.abs().max(BigDecimal.ONE).movePointLeft(3));
        assertThat(operator.calculator.timeMicros()).isLessThan(TWO_MINUTES_MICROS);
    }

    private static Operator solved(String function, String first, String second) {
        return loaded(function).number(first).keys("STO X").number(second).keys("SOLVE X");
    }

    private static Operator loaded(String function) {
        return new Operator(Faceplate.HP32SII).load("LBL F\nEQN " + function).keys("RAD FN= F");
    }
}
