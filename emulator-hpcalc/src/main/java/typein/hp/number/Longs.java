package typein.hp.number;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * The working numbers of SOLVE and integration: 15 digits and any exponent. Each operation gives the very digits of the
 * free firmware's arithmetic.asm, so that model and Saturn take the same steps. Digits that do not fit are cut off, and
 * then a last digit of 0 becomes 1, so that rounding to twelve can tell a tie from a near miss.
 */
public final class Longs {
    private static final int DIGITS = 15;
    private static final MathContext CUT = new MathContext(DIGITS, RoundingMode.DOWN);

    private Longs() {}

    public static BigDecimal add(BigDecimal a, BigDecimal b) {
        if (a.signum() == 0 || b.signum() == 0) {
            return a.add(b);
        }
        int exponent = Math.max(Reals.exponent(a), Reals.exponent(b));
        return cut(cutBeside(a, exponent).add(cutBeside(b, exponent)));
    }

    public static BigDecimal subtract(BigDecimal a, BigDecimal b) {
        return add(a, b.negate());
    }

    public static BigDecimal multiply(BigDecimal a, BigDecimal b) {
        return cut(a.multiply(b));
    }

    public static BigDecimal divide(BigDecimal a, BigDecimal b) {
        BigDecimal quotient = a.divide(b, CUT);
        return quotient.multiply(b).compareTo(a) == 0
                ? quotient
                : marked(quotient.setScale(DIGITS - 1 - Reals.exponent(quotient)), quotient.signum());
    }

    /** One unit of a register's last digit, or 0 for zero. */
    public static BigDecimal lastUnit(BigDecimal value) {
        return BigDecimal.valueOf(Math.abs(value.signum()), Reals.DIGITS - 1 - Reals.exponent(value));
    }

    private static BigDecimal cut(BigDecimal value) {
        return cutBeside(value, Reals.exponent(value));
    }

    /** To the places that a number with this exponent has. */
    private static BigDecimal cutBeside(BigDecimal value, int exponent) {
        BigDecimal kept = value.setScale(DIGITS - 1 - exponent, RoundingMode.DOWN);
        return kept.compareTo(value) == 0 ? kept : marked(kept, value.signum());
    }

    private static BigDecimal marked(BigDecimal kept, int sign) {
        return kept.unscaledValue().longValue() % 10 == 0 ? kept.add(BigDecimal.valueOf(sign, kept.scale())) : kept;
    }
}
