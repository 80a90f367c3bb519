package typein.hp.number;

import static java.math.BigDecimal.ONE;
import static typein.hp.number.Reals.GUARDED;
import static typein.hp.number.Reals.HALF;

import java.math.BigDecimal;

/** Factorials, the gamma function, combinations and permutations. */
public final class Probability {
    /** From here on, the terms below leave an error under 1E-25. */
    private static final BigDecimal STIRLING_FROM = BigDecimal.valueOf(40);

    /** B(2k) / (2k (2k - 1)), as numerator and denominator. */
    private static final int[][] STIRLING_TERMS = {
        {1, 12}, {-1, 360}, {1, 1260}, {-1, 1680}, {1, 1188}, {-691, 360360}, {1, 156}
    };

    private static final BigDecimal HALF_TURN = BigDecimal.valueOf(180);
    private static final BigDecimal PI = Angle.DEG.toRadians(HALF_TURN);

    private Probability() {}

    /** Γ(x + 1). */
    public static BigDecimal factorial(BigDecimal x) {
        if (Reals.isInteger(x)) {
            Fault.INVALID_FACTORIAL.raiseIf(x.signum() < 0);
            return Reals.exponent(x) > 2 ? Reals.HUGE : permutations(x, x);
        }
        BigDecimal z = x.add(ONE, GUARDED);
        if (z.signum() > 0) {
            return gamma(z);
        }
        return PI.divide(Angle.DEG.sin(z.multiply(HALF_TURN)).multiply(gamma(x.negate())), GUARDED);
    }

    public static BigDecimal combinations(BigDecimal n, BigDecimal r) {
        requireCounts(n, r);
        long factors = r.min(n.subtract(r)).longValue();
        BigDecimal result = ONE;
        for (long i = 0; i < factors && !Reals.overflows(result); i++) {
            result = result.multiply(n.subtract(BigDecimal.valueOf(i))).divide(BigDecimal.valueOf(i + 1), GUARDED);
        }
        return result;
    }

    public static BigDecimal permutations(BigDecimal n, BigDecimal r) {
        requireCounts(n, r);
        BigDecimal result = ONE;
        for (long i = 0; i < r.longValue() && !Reals.overflows(result); i++) {
            result = result.multiply(n.subtract(BigDecimal.valueOf(i)), GUARDED);
        }
        return result;
    }

    private static void requireCounts(BigDecimal n, BigDecimal r) {
        Fault.INVALID_DATA.raiseIf(!Reals.isInteger(n)
                || !Reals.isInteger(r)
                || r.signum() < 0
                || r.compareTo(n) > 0
                || Reals.exponent(n) >= Reals.DIGITS);
    }

    /** Stirling's series. The library's gamma spends longer on its coefficients than a key may take. */
    private static BigDecimal gamma(BigDecimal positive) {
        BigDecimal z = positive;
        BigDecimal climbed = ONE;
        for (; z.compareTo(STIRLING_FROM) < 0; z = z.add(ONE, GUARDED)) {
            climbed = climbed.multiply(z, GUARDED);
        }
        BigDecimal log = z.subtract(HALF).multiply(Elementary.ln(z)).subtract(z, GUARDED);
        BigDecimal power = z;
        for (int[] term : STIRLING_TERMS) {
            log = log.add(BigDecimal.valueOf(term[0]).divide(power.multiply(BigDecimal.valueOf(term[1])), GUARDED));
            power = power.multiply(z.multiply(z), GUARDED);
        }
        return Elementary.exp(log).multiply(Elementary.sqrt(PI.add(PI))).divide(climbed, GUARDED);
    }
}
