package typein.firmware;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.random.RandomGenerator;

/** A five-byte real, first byte lowest. Every one is exactly a double. */
record Real(long bits) {
    static final Real ZERO = new Real(0);
    static final Real MAX = new Real(0xFF7FFFFFFFL);

    private static final long SIGN = 1L << 31;
    private static final int SHIFT = 128 + 32;

    static Real of(double value) {
        return of(new BigDecimal(value));
    }

    /** The nearest real, halves away from zero; the largest if there is none so large. */
    static Real of(BigDecimal value) {
        if (value.signum() == 0) {
            return ZERO;
        }
        int scale = 400;
        BigInteger whole = value.abs()
                .multiply(new BigDecimal(BigInteger.ONE.shiftLeft(scale)))
                .toBigInteger();
        int dropped = whole.bitLength() - 32;
        long mantissa = (whole.shiftRight(dropped - 1).longValue() + 1) >> 1;
        long exponent = dropped - scale + SHIFT + (mantissa >> 32);
        long sign = value.signum() < 0 ? SIGN : 0;
        if (exponent > 255) {
            return new Real(MAX.bits | sign);
        }
        return exponent < 1 ? ZERO : new Real(exponent << 32 | (mantissa & (SIGN - 1)) | sign);
    }

    /** Either sign, the exponent byte in the range, and often a mantissa with long runs, which provoke carries and ties. */
    static Real random(RandomGenerator random, int lowestExponent, int highestExponent) {
        int mantissa = switch (random.nextInt(6)) {
            case 0 -> random.nextInt() << random.nextInt(32);
            case 1 -> random.nextInt() >> random.nextInt(32);
            case 2 -> (1 << random.nextInt(32)) - (1 << random.nextInt(32));
            default -> random.nextInt();
        };
        long exponent = random.nextInt(lowestExponent, highestExponent + 1);
        return new Real(exponent << 32 | (mantissa & (SIGN - 1)) | (random.nextBoolean() ? SIGN : 0));
    }

    int exponent() {
        return (int) (bits >> 32);
    }

    double value() {
        double size = Math.scalb((double) (bits & 0xFFFFFFFFL | SIGN), exponent() - SHIFT);
        return exponent() == 0 ? 0 : (bits & SIGN) == 0 ? size : -size;
    }

    BigDecimal exact() {
        return new BigDecimal(value());
    }

    Real abs() {
        return new Real(bits & ~SIGN);
    }

    /** How far this is from a true value, in units of that value's last bit. */
    double errorFrom(double truth) {
        return Math.abs(value() - truth) / Math.scalb(1.0, Math.getExponent(truth) - 31);
    }

    @Override
    public String toString() {
        return "%s (&%010X)".formatted(value(), bits);
    }
}
