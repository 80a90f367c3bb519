package typein.firmware;

import static ch.obermuhlner.math.big.BigDecimalMath.atan;
import static ch.obermuhlner.math.big.BigDecimalMath.atanh;
import static ch.obermuhlner.math.big.BigDecimalMath.cos;
import static ch.obermuhlner.math.big.BigDecimalMath.cot;
import static ch.obermuhlner.math.big.BigDecimalMath.coth;
import static ch.obermuhlner.math.big.BigDecimalMath.log;
import static ch.obermuhlner.math.big.BigDecimalMath.pi;
import static ch.obermuhlner.math.big.BigDecimalMath.sin;
import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.valueOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Derives the ROM's coefficients and constants from the functions themselves. A failure prints the right values. */
class SeriesTest {
    private static final MathContext DIGITS = new MathContext(40);
    private static final BigDecimal TWO = valueOf(2);
    private static final int BIAS = 128;
    private static final Map<String, UnaryOperator<BigDecimal>> FUNCTIONS = Map.of(
            "sine", t -> sin(t, DIGITS).divide(t, DIGITS),
            "cosine", t -> cos(t, DIGITS),
            "cotangent", t -> cot(t, DIGITS).multiply(t),
            "arctangent", t -> atan(t, DIGITS).divide(t, DIGITS),
            "logarithm", t -> atanh(t, DIGITS).divide(t, DIGITS),
            "exponential", t -> coth(t, DIGITS).multiply(t));

    private final MathsBench rom = new MathsBench();

    @ParameterizedTest
    @CsvSource({
        "sine, 0.617, 4",
        "cosine, 0.617, 5",
        "cotangent, 0.617, 6",
        "arctangent, 0.173, 6",
        "logarithm, 0.0076, 4",
        "exponential, 0.0301, 3"
    })
    void coefficientsInterpolateAtTheChebyshevPoints(String name, double largestZ, int terms) {
        int table = MathsBench.SYMBOLS.value("series_" + name);
        BigDecimal zScale = TWO.pow((int) rom.get(table, 1) - BIAS, DIGITS);
        BigDecimal unit = TWO.pow((int) rom.get(table + 3 + 4 * terms, 1) - BIAS - 32, DIGITS);
        BigDecimal[] points = new BigDecimal[terms];
        BigDecimal[] values = new BigDecimal[terms];
        for (int i = 0; i < terms; i++) {
            BigDecimal z = valueOf(largestZ * (1 + Math.cos(Math.PI * (2 * i + 1) / (2 * terms))) / 2);
            points[i] = z.divide(zScale, DIGITS);
            values[i] = FUNCTIONS.get(name).apply(z.sqrt(DIGITS)).subtract(ONE).divide(points[i], DIGITS);
        }
        BigDecimal[] coefficients = polynomialThrough(points, values);
        long[] derived = new long[terms];
        long[] stored = new long[terms];
        for (int i = 0; i < terms; i++) {
            long nearest = coefficients[terms - 1 - i]
                    .abs()
                    .divide(unit, 0, RoundingMode.HALF_UP)
                    .longValue();
            derived[i] = Math.min(nearest, 0xFFFFFFFFL);
            stored[i] = rom.get(table + 2 + 4 * i, 4);
        }
        assertThat(stored).inHexadecimal().containsExactly(derived);
    }

    /** Newton's divided differences, multiplied out; the constant term comes first. */
    private static BigDecimal[] polynomialThrough(BigDecimal[] x, BigDecimal[] y) {
        int n = x.length;
        BigDecimal[] c = Arrays.copyOf(y, n);
        for (int k = 1; k < n; k++) {
            for (int i = n - 1; i >= k; i--) {
                c[i] = c[i].subtract(c[i - 1]).divide(x[i].subtract(x[i - k]), DIGITS);
            }
        }
        for (int k = n - 2; k >= 0; k--) {
            for (int i = k; i < n - 1; i++) {
                c[i] = c[i].subtract(x[k].multiply(c[i + 1]), DIGITS);
            }
        }
        return c;
    }

    @Test
    void constantsAreRightToTheirLastBit() {
        assertConstant("wide_eighth_turn", 12, 96, pi(DIGITS).divide(valueOf(4)));
        assertConstant("wide_exponential_step", 12, 96, log(TWO, DIGITS).divide(TWO));
        assertConstant("wide_one_degree", 6, 48, pi(DIGITS).divide(valueOf(180), DIGITS));
        assertConstant("wide_one_radian", 6, 48, valueOf(180).divide(pi(DIGITS), DIGITS));
        assertConstant("wide_log10_e", 6, 48, ONE.divide(log(BigDecimal.TEN, DIGITS), DIGITS));
        assertConstant("wide_root_2", 6, 39, TWO.sqrt(DIGITS));
    }

    private void assertConstant(String name, int bytes, int bits, BigDecimal value) {
        int address = MathsBench.SYMBOLS.value(name);
        BigInteger stored = BigInteger.ZERO;
        for (int i = bytes - 1; i >= 0; i--) {
            stored = stored.shiftLeft(8).or(BigInteger.valueOf(rom.get(address + i, 1)));
        }
        int power = (int) rom.get(address + bytes + 1, 2) - BIAS;
        BigInteger derived = value.multiply(TWO.pow(bits - power))
                .setScale(0, RoundingMode.HALF_UP)
                .toBigInteger()
                .shiftLeft(8 * bytes - bits);
        assertThat(stored.toString(16)).as(name).isEqualTo(derived.toString(16));
    }
}
