package typein.hp.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** The generator behind RANDOM, as measured on the HP-48: a multiplicative congruence on a 15-digit state. */
public final class Seeds {
    /** After a memory clear and after 0 SEED. The 32S's own is unknown; this is the HP-48's. */
    public static final long FIRST = 999_500_333_083_533L;

    public static final long MODULUS = 1_000_000_000_000_000L;

    private static final int STATE_DIGITS = 15;
    private static final BigInteger MULTIPLIER = BigInteger.valueOf(2_851_130_928_467L);
    private static final MathContext CUT = new MathContext(Reals.DIGITS, RoundingMode.DOWN);

    private Seeds() {}

    public static long next(long state) {
        return BigInteger.valueOf(state)
                .multiply(MULTIPLIER)
                .mod(BigInteger.valueOf(MODULUS))
                .longValue();
    }

    public static BigDecimal value(long state) {
        return BigDecimal.valueOf(state, STATE_DIGITS).round(CUT);
    }

    /** The state that SEED makes of x. */
    public static long of(BigDecimal x) {
        int exponent = Reals.exponent(x);
        if (x.signum() == 0) {
            return FIRST;
        }
        if (exponent >= 0) {
            return Long.parseLong(Reals.mantissa(x)) * 1000 + (exponent + 1) % 100 * 10L + 1;
        }
        if (exponent >= -Reals.DIGITS) {
            return x.abs().scaleByPowerOfTen(Reals.DIGITS).longValue() * 1000 + 1;
        }
        return Math.floorMod(Math.min(exponent, -16) + 16, 100) * 10L + 1;
    }

    /** A state from any number. Ending in 1, it shares no factor with the modulus and has the full period. */
    public static long fromChance(long chance) {
        return Math.floorMod(chance, MODULUS / 10) * 10 + 1;
    }
}
