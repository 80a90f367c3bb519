package typein.hp.number;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static typein.hp.number.Reals.GUARDED;
import static typein.hp.number.Reals.HALF;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The angle modes, and trigonometry in each. Degrees and grads are reduced exactly, so sin 180° is 0. */
public enum Angle {
    DEG,
    RAD,
    GRAD;

    private static final BigDecimal HALF_PI = new BigDecimal("1.57079632679489661923132169163975144209858469968755");

    /** No 12-digit number comes nearer to a multiple of π/2 than these digits can tell. */
    private static final int REDUCTION_DIGITS = 60;

    /** Each halving of the angle makes the arctangent series converge faster. */
    private static final int HALVINGS = 3;

    public BigDecimal sin(BigDecimal x) {
        return sine(x, 0);
    }

    public BigDecimal cos(BigDecimal x) {
        return sine(x, 1);
    }

    /** A right angle overflows. */
    public BigDecimal tan(BigDecimal x) {
        BigDecimal cos = cos(x);
        return cos.signum() == 0 ? Reals.HUGE : sin(x).divide(cos, GUARDED);
    }

    public BigDecimal asin(BigDecimal x) {
        return direction(x, otherLeg(x));
    }

    public BigDecimal acos(BigDecimal x) {
        return direction(otherLeg(x), x);
    }

    public BigDecimal atan(BigDecimal x) {
        return direction(x, ONE);
    }

    /** The angle of the point (x, y), up to half a turn either way; 0 at the origin. */
    public BigDecimal direction(BigDecimal y, BigDecimal x) {
        BigDecimal radians;
        if (y.abs().compareTo(x.abs()) > 0) {
            radians = HALF_PI.subtract(arctangent(x.divide(y.abs(), GUARDED)), GUARDED);
        } else {
            radians = y.signum() == 0 ? ZERO : arctangent(y.abs().divide(x.abs(), GUARDED));
            radians = x.signum() < 0 ? HALF_PI.add(HALF_PI).subtract(radians, GUARDED) : radians;
        }
        return fromRadians(Reals.withSign(radians, y.signum()));
    }

    public BigDecimal toRadians(BigDecimal x) {
        return this == RAD ? x : x.multiply(HALF_PI).divide(rightAngle(), GUARDED);
    }

    public BigDecimal fromRadians(BigDecimal x) {
        return this == RAD ? x : x.multiply(rightAngle()).divide(HALF_PI, GUARDED);
    }

    private BigDecimal rightAngle() {
        return this == RAD ? HALF_PI : BigDecimal.valueOf(this == DEG ? 90 : 100);
    }

    /** The sine of x and so many right angles more. */
    private BigDecimal sine(BigDecimal x, int rightAngles) {
        BigDecimal quarter = this == RAD
                ? BigDecimalMath.pi(new MathContext(Math.max(0, Reals.exponent(x)) + REDUCTION_DIGITS))
                        .multiply(HALF)
                : rightAngle();
        BigDecimal quarters = x.divide(quarter, 0, RoundingMode.HALF_EVEN);
        BigDecimal rest = toRadians(x.subtract(quarters.multiply(quarter), GUARDED));
        int quadrant = (quarters.toBigInteger().intValue() + rightAngles) & 3;
        BigDecimal value;
        if (quadrant % 2 == 0) {
            value = Reals.isTiny(rest) ? rest : BigDecimalMath.sin(rest, GUARDED);
        } else {
            value = Reals.isTiny(rest) ? ONE : BigDecimalMath.cos(rest, GUARDED);
        }
        return Reals.settled(quadrant < 2 ? value : value.negate());
    }

    private static BigDecimal otherLeg(BigDecimal x) {
        Fault.INVALID_DATA.raiseIf(x.abs().compareTo(ONE) > 0);
        return Elementary.sqrt(ONE.subtract(x.multiply(x), GUARDED));
    }

    /** For |x| up to 1. */
    private static BigDecimal arctangent(BigDecimal x) {
        if (Reals.isTiny(x)) {
            return x;
        }
        BigDecimal small = x;
        for (int i = 0; i < HALVINGS; i++) {
            small = small.divide(ONE.add(Elementary.sqrt(ONE.add(small.multiply(small), GUARDED))), GUARDED);
        }
        return BigDecimalMath.atan(small, GUARDED).multiply(BigDecimal.valueOf(1 << HALVINGS));
    }
}
