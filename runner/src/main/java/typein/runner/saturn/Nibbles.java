package typein.runner.saturn;

import java.math.BigDecimal;
import java.util.Locale;
import typein.hp.number.Reals;

/** Values in an array of nibbles, low nibble first, as the Saturn keeps them. */
final class Nibbles {
    static final int REAL = 16;

    private static final int EXPONENT_MODULUS = 1000;

    private Nibbles() {}

    /** Hex digits in address order. */
    static String text(byte[] nibbles, int start, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = start; i < start + count; i++) {
            text.append("0123456789ABCDEF".charAt(nibbles[i]));
        }
        return text.toString();
    }

    /** The reverse of {@link #text}. Returns the place after the last digit. */
    static int put(byte[] nibbles, int start, String digits) {
        for (int i = 0; i < digits.length(); i++) {
            nibbles[start + i] = (byte) Character.digit(digits.charAt(i), 16);
        }
        return start + digits.length();
    }

    /** The digits as a number is written: the highest first. */
    static String digits(byte[] nibbles, int start, int count) {
        return reversed(text(nibbles, start, count));
    }

    static void putDigits(byte[] nibbles, int start, String digits) {
        put(nibbles, start, reversed(digits));
    }

    static int binary(byte[] nibbles, int start, int count) {
        return Integer.parseInt(digits(nibbles, start, count), 16);
    }

    static void putBinary(byte[] nibbles, int start, int count, int value) {
        putDigits(nibbles, start, String.format(Locale.ROOT, "%0" + count + "X", value));
    }

    /** A sign digit, twelve digits and an exponent in ten's complement. */
    static BigDecimal real(byte[] nibbles, int start) {
        String digits = digits(nibbles, start, REAL);
        if (!digits.matches("0{16}|[09][1-9]\\d{11}(?!500)\\d{3}")) {
            throw new IllegalArgumentException(digits + " is no number");
        }
        int exponent = Integer.parseInt(digits.substring(1 + Reals.DIGITS));
        exponent -= exponent > Reals.MAX_EXPONENT ? EXPONENT_MODULUS : 0;
        String sign = digits.startsWith("9") ? "-" : "";
        return new BigDecimal(sign + digits.charAt(1) + "." + digits.substring(2, 1 + Reals.DIGITS) + "E" + exponent);
    }

    static void putReal(byte[] nibbles, int start, BigDecimal value) {
        String exponent = String.format(Locale.ROOT, "%03d", Math.floorMod(Reals.exponent(value), EXPONENT_MODULUS));
        putDigits(nibbles, start, (value.signum() < 0 ? "9" : "0") + Reals.mantissa(value) + exponent);
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
