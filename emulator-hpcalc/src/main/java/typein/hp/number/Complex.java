package typein.hp.number;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static typein.hp.number.Reals.GUARDED;

import java.math.BigDecimal;

/** The functions behind CMPLX. Angles are radians in every mode. */
public record Complex(BigDecimal re, BigDecimal im) {
    private static final Complex UNIT = new Complex(ONE, ZERO);

    /** Whole powers below 10^this are multiplied out, so that i² has no imaginary part. */
    private static final int SMALL_POWER_DIGITS = 2;

    public Complex negate() {
        return new Complex(re.negate(), im.negate());
    }

    public Complex add(Complex other) {
        return new Complex(re.add(other.re, Reals.TWELVE), im.add(other.im, Reals.TWELVE));
    }

    public Complex subtract(Complex other) {
        return add(other.negate());
    }

    public Complex multiply(Complex other) {
        return new Complex(
                re.multiply(other.re).subtract(im.multiply(other.im), GUARDED),
                re.multiply(other.im).add(im.multiply(other.re), GUARDED));
    }

    public Complex divide(Complex other) {
        Fault.DIVIDE_BY_ZERO.raiseIf(other.isZero());
        return multiply(new Complex(other.re, other.im.negate())).over(other.norm());
    }

    public Complex reciprocal() {
        return UNIT.divide(this);
    }

    public Complex ln() {
        return new Complex(Elementary.ln(norm()).multiply(Reals.HALF), Angle.RAD.direction(im, re));
    }

    public Complex exp() {
        return polar(Elementary.exp(re), Angle.RAD, im);
    }

    public Complex power(Complex exponent) {
        if (isZero()) {
            Fault.INVALID_POWER.raiseIf(exponent.re.signum() <= 0);
            return this;
        }
        if (exponent.im.signum() != 0) {
            return ln().multiply(exponent).exp();
        }
        if (Reals.isInteger(exponent.re) && Reals.exponent(exponent.re) < SMALL_POWER_DIGITS) {
            Complex product = UNIT;
            for (int i = exponent.re.abs().intValue(); i > 0; i--) {
                product = product.multiply(this);
            }
            return exponent.re.signum() < 0 ? product.reciprocal() : product;
        }
        // In degrees the axes are exact, so the square root of -4 has no real part.
        BigDecimal degrees = Reals.settled(Angle.DEG.direction(im, re)).multiply(exponent.re);
        return polar(Elementary.exp(ln().re.multiply(exponent.re)), Angle.DEG, degrees);
    }

    public Complex sin() {
        return new Complex(
                Angle.RAD.sin(re).multiply(Elementary.cosh(im)),
                Angle.RAD.cos(re).multiply(Elementary.sinh(im)));
    }

    public Complex cos() {
        return new Complex(
                Angle.RAD.cos(re).multiply(Elementary.cosh(im)),
                Angle.RAD.sin(re).multiply(Elementary.sinh(im)).negate());
    }

    /** Written so that no two terms cancel. */
    public Complex tan() {
        BigDecimal cos = Angle.RAD.cos(re);
        BigDecimal sinh = Elementary.sinh(im);
        return new Complex(Angle.RAD.sin(re).multiply(cos), sinh.multiply(Elementary.cosh(im)))
                .over(new Complex(cos, sinh).norm());
    }

    public static Complex polar(BigDecimal radius, Angle mode, BigDecimal angle) {
        return new Complex(radius.multiply(mode.cos(angle)), radius.multiply(mode.sin(angle)));
    }

    private boolean isZero() {
        return re.signum() == 0 && im.signum() == 0;
    }

    private BigDecimal norm() {
        return re.multiply(re).add(im.multiply(im), GUARDED);
    }

    private Complex over(BigDecimal divisor) {
        return new Complex(re.divide(divisor, GUARDED), im.divide(divisor, GUARDED));
    }
}
