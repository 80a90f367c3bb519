package typein.hp.number;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * The numbers that a register holds: 12 decimal digits, from 1E-499 to 9.99999999999E499. The functions of this package
 * return more digits and any exponent; {@link #fit} makes a register's value of that, in one rounding.
 */
public final class Reals {
    public static final int DIGITS = 12;
    public static final int MAX_EXPONENT = 499;
    public static final MathContext TWELVE = new MathContext(DIGITS, RoundingMode.HALF_EVEN);
    public static final BigDecimal MAX = new BigDecimal("9.99999999999E499");
    public static final BigDecimal PI = new BigDecimal("3.14159265359");
    public static final BigDecimal TWO = BigDecimal.valueOf(2);
    public static final BigDecimal HALF = new BigDecimal("0.5");

    /** Enough for a difference of nearly equal terms to keep twenty digits. */
    static final MathContext GUARDED = new MathContext(40, RoundingMode.HALF_EVEN);

    /** Stands for any result that is too large. */
    static final BigDecimal HUGE = new BigDecimal("1E2000");

    private static final MathContext TRUSTED = new MathContext(30, RoundingMode.HALF_EVEN);

    private Reals() {}

    /** Ties go to even. Overflow gives the largest number with its sign, and underflow 0. */
    public static BigDecimal fit(BigDecimal value) {
        BigDecimal rounded = value.round(TWELVE);
        int exponent = exponent(rounded);
        if (rounded.signum() == 0 || exponent < -MAX_EXPONENT) {
            return BigDecimal.ZERO;
        }
        return exponent > MAX_EXPONENT ? withSign(MAX, rounded.signum()) : rounded;
    }

    public static boolean overflows(BigDecimal value) {
        return exponent(value) >= MAX_EXPONENT && exponent(value.round(TWELVE)) > MAX_EXPONENT;
    }

    /** The power of ten of the first digit; 0 for zero. */
    public static int exponent(BigDecimal value) {
        return value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
    }

    public static BigDecimal integerPart(BigDecimal value) {
        if (value.scale() <= 0) {
            return value;
        }
        return exponent(value) < 0 ? BigDecimal.ZERO : value.setScale(0, RoundingMode.DOWN);
    }

    public static BigDecimal fractionPart(BigDecimal value) {
        return value.subtract(integerPart(value));
    }

    public static boolean isInteger(BigDecimal value) {
        return fractionPart(value).signum() == 0;
    }

    /** The twelve digits of a register's value, with no sign or point. */
    public static String mantissa(BigDecimal value) {
        String digits = value.abs().round(TWELVE).unscaledValue().toString();
        return digits + "0".repeat(DIGITS - digits.length());
    }

    /** As in {@code -1.23456789012E-5}. */
    public static String fullText(BigDecimal value) {
        String digits = mantissa(value);
        return (value.signum() < 0 ? "-" : "") + digits.charAt(0) + "." + digits.substring(1) + "E" + exponent(value);
    }

    /** Every digit that counts and no more, as in {@code 0.25} and {@code 6.02E23}. */
    public static String shortText(BigDecimal value) {
        BigDecimal stripped = value.stripTrailingZeros();
        int exponent = exponent(stripped);
        if (exponent > -6 && exponent < DIGITS) {
            return stripped.toPlainString();
        }
        return stripped.scaleByPowerOfTen(-exponent).toPlainString() + "E" + exponent;
    }

    static BigDecimal withSign(BigDecimal magnitude, int sign) {
        return sign < 0 ? magnitude.negate() : magnitude;
    }

    /** Drops the guard digits' noise, so that a result that is exactly a tie is rounded as one. */
    static BigDecimal settled(BigDecimal value) {
        return value.round(TRUSTED);
    }

    /** Whether x³ is lost beside x, so that an odd function with slope 1 is x itself. */
    static boolean isTiny(BigDecimal value) {
        return value.signum() == 0 || exponent(value) < -16;
    }
}
