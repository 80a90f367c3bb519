package typein.runner.saturn;

import java.math.BigDecimal;
import typein.hp.number.Reals;

/** Values in an array of nibbles, low nibble first, as the Saturn keeps them. */
final class Nibbles {
    /** Three digits of exponent in ten's complement, twelve of mantissa, and a sign digit. */
    static final int REAL = 16;

    private static final int EXPONENT_DIGITS = 3;
    private static final int EXPONENT_MODULUS = 1000;

    private Nibbles() {}

    static long get(byte[] nibbles, int start, int count, int radix) {
        long value = 0;
        for (int i = start + count - 1; i >= start; i--) {
            value = value * radix + nibbles[i];
        }
        return value;
    }

    static void put(byte[] nibbles, int start, int count, int radix, long value) {
        long rest = value;
        for (int i = start; i < start + count; i++) {
            nibbles[i] = (byte) (rest % radix);
            rest /= radix;
        }
    }

    /** Nibbles that are no number give one that {@link #putReal} writes differently. */
    static BigDecimal real(byte[] nibbles, int start) {
        int exponent = (int) get(nibbles, start, EXPONENT_DIGITS, 10);
        exponent -= exponent > Reals.MAX_EXPONENT ? EXPONENT_MODULUS : 0;
        long mantissa = get(nibbles, start + EXPONENT_DIGITS, Reals.DIGITS, 10);
        return Reals.fit(
                BigDecimal.valueOf(nibbles[start + REAL - 1] == 0 ? mantissa : -mantissa, Reals.DIGITS - 1 - exponent));
    }

    static void putReal(byte[] nibbles, int start, BigDecimal value) {
        put(nibbles, start, EXPONENT_DIGITS, 10, Math.floorMod(Reals.exponent(value), EXPONENT_MODULUS));
        put(nibbles, start + EXPONENT_DIGITS, Reals.DIGITS, 10, Long.parseLong(Reals.mantissa(value)));
        nibbles[start + REAL - 1] = (byte) (value.signum() < 0 ? 9 : 0);
    }
}
