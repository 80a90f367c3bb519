package typein.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The functions, over their whole ranges. Each sample is held against StrictMath, which has 21 bits to spare, and some
 * against big-math too. {@code -Dtypein.samples=N} takes more, and prints the table of docs/firmware.md.
 */
class FunctionsTest {
    private static final int SAMPLES = Integer.getInteger("typein.samples", 400);
    private static final int BIG_SAMPLES = 20;
    private static final MathContext DIGITS = new MathContext(34);
    private static final BigDecimal DEGREE = BigDecimalMath.pi(DIGITS).divide(BigDecimal.valueOf(180), DIGITS);

    private final MathsBench bench = new MathsBench();

    enum Case {
        SIN("real_sin", FunctionsTest::angle, (x, y) -> StrictMath.sin(x), (x, y) -> BigDecimalMath.sin(x, DIGITS)),
        COS("real_cos", FunctionsTest::angle, (x, y) -> StrictMath.cos(x), (x, y) -> BigDecimalMath.cos(x, DIGITS)),
        TAN("real_tan", FunctionsTest::angle, (x, y) -> StrictMath.tan(x), (x, y) -> BigDecimalMath.tan(x, DIGITS)),
        ATN("real_atan", FunctionsTest::any, (x, y) -> StrictMath.atan(x), (x, y) -> arctangent(x)),
        SIN_DEGREES(
                "real_sin",
                random -> Real.random(random, 120, 161),
                (x, y) -> StrictMath.sin(Math.toRadians(Math.IEEEremainder(x, 180)))
                        * (Math.abs(Math.IEEEremainder(x, 360)) > 90 ? -1 : 1),
                (x, y) -> BigDecimalMath.sin(x.multiply(DEGREE), DIGITS)),
        ATN_DEGREES(
                "real_atan",
                FunctionsTest::any,
                (x, y) -> Math.toDegrees(StrictMath.atan(x)),
                (x, y) -> arctangent(x).divide(DEGREE, DIGITS)),
        LOG("real_log", r -> any(r).abs(), (x, y) -> StrictMath.log(x), (x, y) -> BigDecimalMath.log(x, DIGITS)),
        LOG10(
                "real_log10",
                random -> any(random).abs(),
                (x, y) -> StrictMath.log10(x),
                (x, y) -> BigDecimalMath.log10(x, DIGITS)),
        EXP(
                "real_exp",
                random -> Real.random(random, random.nextBoolean() ? 90 : 126, 135),
                (x, y) -> StrictMath.exp(x),
                (x, y) -> BigDecimalMath.exp(x, DIGITS)),
        POWER("real_power", FunctionsTest::base, StrictMath::pow, (x, y) -> BigDecimalMath.pow(x, y, DIGITS));

        final String routine;
        final Function<Random, Real> argument;
        final DoubleBinaryOperator reference;
        final BinaryOperator<BigDecimal> bigReference;

        Case(
                String routine,
                Function<Random, Real> argument,
                DoubleBinaryOperator reference,
                BinaryOperator<BigDecimal> bigReference) {
            this.routine = routine;
            this.argument = argument;
            this.reference = reference;
            this.bigReference = bigReference;
        }
    }

    private static BigDecimal arctangent(BigDecimal x) {
        return BigDecimalMath.atan(x, new MathContext(100));
    }

    private static Real any(Random random) {
        return random.nextInt(3) == 0 ? Real.random(random, 1, 255) : Real.random(random, 126, 131);
    }

    /** Half lie near an odd power of the fourth root of 2, where the logarithm's error is greatest. */
    private static Real base(Random random) {
        double edge = Math.pow(2, random.nextInt(-2, 2) / 2.0 + 0.25) * random.nextDouble(0.99, 1.01);
        return random.nextBoolean() ? Real.of(edge) : any(random).abs();
    }

    /** A third lie as near as can be to a multiple of a right angle, where the reduction is hardest. */
    private static Real angle(Random random) {
        return switch (random.nextInt(6)) {
            case 0 -> Real.random(random, 1, 161);
            case 1 -> Real.random(random, 128, 161);
            case 2, 3 -> Real.of((random.nextInt() >> random.nextInt(28)) * Math.PI / 2);
            default -> Real.random(random, 126, 132);
        };
    }

    /** A power that takes x anywhere in the range of reals; often a whole one. */
    private static Real power(Random random, Real x) {
        double power = random.nextDouble(-88, 88) / Math.log(x.value() == 1 ? 2 : x.value());
        return Real.of(random.nextInt(3) == 0 ? Math.rint(power % 40) : power);
    }

    @ParameterizedTest
    @EnumSource
    void staysWithinTwoUnitsOfTheLastBit(Case function) {
        Random random = new Random(function.ordinal());
        bench.setA(function.name().endsWith("DEGREES") ? 1 : 0);
        bench.call("real_set_degrees");
        double worst = 0;
        int nearest = 0;
        int count = 0;
        while (count < SAMPLES) {
            Real x = function.argument.apply(random);
            Real y = function == Case.POWER ? power(random, x) : Real.ZERO;
            double truth = function.reference.applyAsDouble(x.value(), y.value());
            if (Math.abs(truth) < 0x1p-128 || Math.abs(truth) >= Real.MAX.value() || isSnapped(function, x)) {
                continue;
            }
            if (count++ < BIG_SAMPLES) {
                truth = function.bigReference.apply(x.exact(), y.exact()).doubleValue();
            }
            double error = bench.apply(function.routine, x, y).errorFrom(truth);
            assertThat(error).as("%s of %s, %s", function, x, y).isLessThan(2);
            assertThat(bench.carry()).isTrue();
            assertThat(bench.cpu.hl()).isEqualTo(MathsBench.X);
            worst = Math.max(worst, error);
            nearest += error <= 0.5 ? 1 : 0;
        }
        if (System.getProperty("typein.samples") != null) {
            System.out.printf(
                    "| %s | %.2f | %.1f%% | %.1f |%n",
                    function, worst, 100.0 * nearest / count, bench.cpu.tStates() / 4000.0 / count);
        }
    }

    private static boolean isSnapped(Case function, Real x) {
        return function.ordinal() <= Case.TAN.ordinal()
                && x.exponent() > 128
                && Math.abs(StrictMath.sin(2 * x.value())) < 0x1p-29;
    }

    @ParameterizedTest(name = "{1}({2}, {3})")
    @CsvSource(textBlock = """
            0, sin,   3.14159265358979, 0,    0,          0
            0, sin,   6.28318530717959, 0,    0,          0
            0, cos,   1.57079632679490, 0,    0,          0
            0, cos,   3.14159265358979, 0,    -1,         0
            0, sin,   0,     0,    0,          0
            0, cos,   0,     0,    1,          0
            0, tan,   0,     0,    0,          0
            0, atan,  0,     0,    0,          0
            0, sin,   1E10,  0,    1E10,       5
            0, cos,   -1E20, 0,    -1E20,      5
            0, tan,   1E38,  0,    1E38,       5
            1, sin,   30,    0,    0.5,        0
            1, sin,   -390,  0,    -0.5,       0
            1, cos,   60,    0,    0.5,        0
            1, sin,   180,   0,    0,          0
            1, sin,   270,   0,    -1,         0
            1, cos,   -90,   0,    0,          0
            1, tan,   45,    0,    1,          0
            1, tan,   135,   0,    -1,         0
            1, tan,   90,    0,    1E39,       11
            1, atan,  -1,    0,    -45,        0
            1, atan,  1E38,  0,    90,         0
            0, sqrt,  -1,    0,    -1,         5
            0, log,   1,     0,    0,          0
            0, log,   0,     0,    0,          6
            0, log10, -1,    0,    -1,         6
            0, exp,   0,     0,    1,          0
            0, exp,   88.1,  0,    1E39,       6
            0, exp,   1E38,  0,    1E39,       6
            0, exp,   -89,   0,    0,          0
            0, exp,   -1E38, 0,    0,          0
            0, power, 0,     0,    1,          0
            0, power, 0,     2.5,  0,          0
            0, power, 0,     -1,   1E39,       11
            0, power, 0,     -0.5, 1E39,       11
            0, power, -8,    0.25, -8,         5
            0, power, -2,    3,    -8,         0
            0, power, -2,    -2,   0.25,       0
            0, power, -2,    33,   -8589934592, 0
            0, power, -1,    1E20, 1,          0
            0, power, -1,    4294967295, -1,   0
            0, power, 3,     20,   3486784401, 0
            0, power, 4,     0.5,  2,          0
            0, power, 81,    0.25, 3,          0
            0, power, 10,    39,   1E39,       6
            0, power, -1E38, 31,   -1E39,      6
            0, power, 1E38,  1E38, 1E39,       6
            0, power, 1E-38, 1E38, 0,          0
            0, power, 1E38,  -31,  0,          0
            0, power, 1E38,  1E-38, 1,         0
            """)
    void givesExactValuesAndErrors(int degrees, String function, double x, double y, double result, int error) {
        bench.setA(degrees);
        bench.call("real_set_degrees");
        assertThat(bench.apply("real_" + function, Real.of(x), Real.of(y))).isEqualTo(Real.of(result));
        assertThat(bench.carry() ? 0 : bench.a()).isEqualTo(error);
        assertThat(bench.cpu.hl()).isEqualTo(MathsBench.X);
    }

    /** Programs count digits with INT(LOG10(n)). */
    @Test
    void commonLogarithmsOfPowersOfTenAreWhole() {
        for (int power = -20; power <= 38; power++) {
            Real x = Real.of(BigDecimal.ONE.scaleByPowerOfTen(power));
            assertThat(bench.apply("real_log10", x)).isEqualTo(Real.of(Math.log10(x.value())));
        }
    }

    @Test
    void piIsTheNearestReal() {
        assertThat(bench.apply("real_pi", Real.ZERO)).isEqualTo(Real.of(Math.PI));
    }
}
