package typein.hp.number;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static typein.hp.number.Reals.GUARDED;
import static typein.hp.number.Reals.HALF;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;

/** Division, roots, powers, logarithms and the hyperbolic functions. */
public final class Elementary {
    /** Beyond this, e^x is out of range even after a product with the smallest number. */
    private static final BigDecimal EXP_LIMIT = BigDecimal.valueOf(4000);

    private static final BigDecimal LN_10 = new BigDecimal("2.30258509299404568401799145468436420760110148862877");

    private Elementary() {}

    public static BigDecimal divide(BigDecimal y, BigDecimal x) {
        Fault.DIVIDE_BY_ZERO.raiseIf(x.signum() == 0);
        return y.divide(x, Reals.TWELVE);
    }

    public static BigDecimal percentChange(BigDecimal y, BigDecimal x) {
        return divide(x.subtract(y, GUARDED).scaleByPowerOfTen(2), y);
    }

    public static BigDecimal sqrt(BigDecimal x) {
        Fault.SQRT_NEGATIVE.raiseIf(x.signum() < 0);
        // The library's first guess is a double, so it gets a number near 1.
        int half = Reals.exponent(x) / 2;
        return BigDecimalMath.sqrt(x.scaleByPowerOfTen(-2 * half), GUARDED).scaleByPowerOfTen(half);
    }

    public static BigDecimal exp(BigDecimal x) {
        if (x.abs().compareTo(EXP_LIMIT) > 0) {
            return x.signum() > 0 ? Reals.HUGE : ZERO;
        }
        if (Reals.isTiny(x)) {
            return ONE.add(x, GUARDED);
        }
        BigDecimal tens = x.divideToIntegralValue(LN_10);
        return BigDecimalMath.exp(x.subtract(tens.multiply(LN_10), GUARDED), GUARDED)
                .scaleByPowerOfTen(tens.intValue());
    }

    public static BigDecimal ln(BigDecimal x) {
        Fault.LOG_ZERO.raiseIf(x.signum() == 0);
        Fault.LOG_NEGATIVE.raiseIf(x.signum() < 0);
        int tens = Reals.exponent(x);
        return BigDecimalMath.log(x.scaleByPowerOfTen(-tens), GUARDED)
                .add(LN_10.multiply(BigDecimal.valueOf(tens)), GUARDED);
    }

    public static BigDecimal tenTo(BigDecimal x) {
        return Reals.isInteger(x) && Reals.exponent(x) < 3
                ? ONE.scaleByPowerOfTen(x.intValue())
                : exp(x.multiply(LN_10));
    }

    public static BigDecimal log(BigDecimal x) {
        return ln(x).divide(LN_10, GUARDED);
    }

    public static BigDecimal power(BigDecimal y, BigDecimal x) {
        if (y.signum() == 0) {
            Fault.INVALID_POWER.raiseIf(x.signum() <= 0);
            return ZERO;
        }
        boolean whole = Reals.isInteger(x);
        Fault.INVALID_POWER.raiseIf(y.signum() < 0 && !whole);
        if (whole && Reals.exponent(x) < 3) {
            return y.pow(x.intValue(), GUARDED);
        }
        BigDecimal magnitude = Reals.settled(exp(ln(y.abs()).multiply(x, GUARDED)));
        return y.signum() < 0 && isOdd(x) ? magnitude.negate() : magnitude;
    }

    /** The x-th root of y. A negative y has only odd roots. */
    public static BigDecimal root(BigDecimal y, BigDecimal x) {
        Fault.DIVIDE_BY_ZERO.raiseIf(x.signum() == 0);
        if (y.signum() == 0) {
            return power(y, x);
        }
        Fault.INVALID_POWER.raiseIf(y.signum() < 0 && !isOdd(x));
        return Reals.withSign(Reals.settled(exp(ln(y.abs()).divide(x, GUARDED))), y.signum());
    }

    public static BigDecimal sinh(BigDecimal x) {
        if (Reals.isTiny(x)) {
            return x;
        }
        BigDecimal grown = exp(x.abs());
        return Reals.withSign(grown.subtract(inverse(grown), GUARDED).multiply(HALF), x.signum());
    }

    public static BigDecimal cosh(BigDecimal x) {
        BigDecimal grown = exp(x.abs());
        return grown.add(inverse(grown), GUARDED).multiply(HALF);
    }

    public static BigDecimal tanh(BigDecimal x) {
        if (Reals.isTiny(x)) {
            return x;
        }
        BigDecimal grown = exp(x.add(x));
        return grown.subtract(ONE, GUARDED).divide(grown.add(ONE, GUARDED), GUARDED);
    }

    public static BigDecimal asinh(BigDecimal x) {
        if (Reals.isTiny(x)) {
            return x;
        }
        return Reals.withSign(ln(x.abs().add(hypotenuse(x, ONE), GUARDED)), x.signum());
    }

    public static BigDecimal acosh(BigDecimal x) {
        Fault.INVALID_DATA.raiseIf(x.compareTo(ONE) < 0);
        return ln(x.add(sqrt(x.multiply(x).subtract(ONE, GUARDED)), GUARDED));
    }

    public static BigDecimal atanh(BigDecimal x) {
        Fault.INVALID_DATA.raiseIf(x.abs().compareTo(ONE) >= 0);
        return Reals.isTiny(x)
                ? x
                : ln(ONE.add(x).divide(ONE.subtract(x), GUARDED)).multiply(HALF);
    }

    public static BigDecimal hypotenuse(BigDecimal y, BigDecimal x) {
        return Reals.settled(sqrt(x.multiply(x).add(y.multiply(y), GUARDED)));
    }

    private static BigDecimal inverse(BigDecimal x) {
        return ONE.divide(x, GUARDED);
    }

    private static boolean isOdd(BigDecimal x) {
        return Reals.isInteger(x) && x.toBigInteger().testBit(0);
    }
}
