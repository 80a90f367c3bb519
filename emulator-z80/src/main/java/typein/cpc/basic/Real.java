package typein.cpc.basic;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Optional;

/** BASIC's five-byte reals: a 32-bit mantissa whose leading 1 is replaced by the sign, and the exponent plus 128. */
public final class Real {
    public static final int BYTES = 5;

    private static final int BIAS = 128;
    private static final int MANTISSA_BITS = 32;
    private static final int PLAIN_DIGITS = 9;
    private static final int EXPONENT_FORM_DIGITS = 6;

    private Real() {}

    /** The nearest real to a value that is not negative, or empty if it overflows. */
    public static Optional<byte[]> encode(BigDecimal value) {
        double rough = value.doubleValue();
        if (Double.isInfinite(rough)) {
            return Optional.empty();
        }
        int exponent = Math.getExponent(rough);
        BigInteger mantissa;
        do {
            exponent++;
            mantissa = timesPowerOfTwo(value, MANTISSA_BITS - exponent)
                    .setScale(0, RoundingMode.HALF_UP)
                    .toBigInteger();
        } while (mantissa.bitLength() > MANTISSA_BITS);
        if (exponent + BIAS > 0xFF) {
            return Optional.empty();
        }
        ByteBuffer bytes = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
        if (exponent + BIAS > 0) {
            bytes.putInt(mantissa.intValue() & Integer.MAX_VALUE).put((byte) (exponent + BIAS));
        }
        return Optional.of(bytes.array());
    }

    public static BigDecimal decode(byte[] bytes, int offset) {
        int mantissa = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(offset);
        int exponent = bytes[offset + Integer.BYTES] & 0xFF;
        if (exponent == 0) {
            return BigDecimal.ZERO;
        }
        BigDecimal magnitude = BigDecimal.valueOf(Integer.toUnsignedLong(mantissa | Integer.MIN_VALUE));
        return timesPowerOfTwo(mantissa < 0 ? magnitude.negate() : magnitude, exponent - BIAS - MANTISSA_BITS);
    }

    /** As PRINT and LIST show it. */
    public static String print(BigDecimal value) {
        BigDecimal rounded = round(value, PLAIN_DIGITS);
        if (isPlain(rounded)) {
            return rounded.toPlainString();
        }

        return exponentForm(rounded.round(new MathContext(EXPONENT_FORM_DIGITS)));
    }

    /** As {@link #print}, but keeping the digits that the exponent form drops, so that the text can be loaded again. */
    static String printInFull(BigDecimal value) {
        BigDecimal rounded = round(value, PLAIN_DIGITS);
        return isPlain(rounded) ? rounded.toPlainString() : exponentForm(rounded);
    }

    private static BigDecimal round(BigDecimal value, int digits) {
        return value.round(new MathContext(digits)).stripTrailingZeros();
    }

    private static boolean isPlain(BigDecimal value) {
        return value.precision() - value.scale() <= PLAIN_DIGITS && value.scale() <= PLAIN_DIGITS;
    }

    private static String exponentForm(BigDecimal value) {
        int exponent = value.precision() - value.scale() - 1;
        return value.scaleByPowerOfTen(-exponent).toPlainString() + String.format(Locale.ROOT, "E%+03d", exponent);
    }

    private static BigDecimal timesPowerOfTwo(BigDecimal value, int power) {
        return power >= 0
                ? value.multiply(new BigDecimal(BigInteger.ONE.shiftLeft(power)))
                : value.multiply(new BigDecimal(BigInteger.valueOf(5).pow(-power), -power));
    }
}
