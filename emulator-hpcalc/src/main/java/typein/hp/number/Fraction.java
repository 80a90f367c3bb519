package typein.hp.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** A magnitude as the 32SII shows it in fraction mode: a whole number and a proper fraction. */
public record Fraction(long whole, int numerator, int denominator) {
    public static final int MAX_DENOMINATOR = 4095;

    /** Fraction parts are compared in units of 1E-15, so that a product with any denominator fits a long. */
    private static final int UNIT_DIGITS = 15;

    private static final long UNITS = 1_000_000_000_000_000L;

    /** How flags 8 and 9 choose the denominator. */
    public enum Rule {
        MOST_PRECISE,
        FACTORS,
        FIXED
    }

    /** For a magnitude below 1E12. */
    public static Fraction nearest(BigDecimal magnitude, int maxDenominator, Rule rule) {
        long part = Reals.fractionPart(magnitude)
                .setScale(UNIT_DIGITS, RoundingMode.HALF_UP)
                .unscaledValue()
                .longValue();
        int denominator = rule == Rule.MOST_PRECISE ? bestDenominator(part, maxDenominator) : maxDenominator;
        int numerator = (int) numeratorOf(part, denominator);
        BigInteger divisor = BigInteger.valueOf(numerator).gcd(BigInteger.valueOf(denominator));
        int common = rule == Rule.FIXED ? 1 : divisor.intValue();
        return new Fraction(
                magnitude.longValue() + numerator / denominator,
                numerator % denominator / common,
                denominator / common);
    }

    /** Rounded to twelve digits. */
    public BigDecimal value() {
        return improperNumerator().divide(BigDecimal.valueOf(denominator), Reals.TWELVE);
    }

    /** Positive if the magnitude is above this fraction, negative if below. */
    public int errorSign(BigDecimal magnitude) {
        return magnitude.multiply(BigDecimal.valueOf(denominator)).compareTo(improperNumerator());
    }

    /** As in {@code 1,234 3/8}; a whole number stands alone unless the denominator is fixed. */
    public String text() {
        String wholeText = DisplayFormat.grouped(Long.toString(whole));
        return denominator == 1 ? wholeText : wholeText + " " + numerator + "/" + denominator;
    }

    private BigDecimal improperNumerator() {
        return BigDecimal.valueOf(whole * denominator + numerator);
    }

    private static long numeratorOf(long part, int denominator) {
        return (part * denominator + UNITS / 2) / UNITS;
    }

    private static int bestDenominator(long part, int maxDenominator) {
        int best = 1;
        long bestMiss = UNITS;
        for (int denominator = 1; denominator <= maxDenominator; denominator++) {
            long miss = Math.abs(part * denominator - numeratorOf(part, denominator) * UNITS);
            if (miss * best < bestMiss * denominator) {
                best = denominator;
                bestMiss = miss;
            }
        }
        return best;
    }
}
