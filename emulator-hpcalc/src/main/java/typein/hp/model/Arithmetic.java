package typein.hp.model;

import java.math.BigDecimal;
import typein.hp.number.Base;
import typein.hp.number.Elementary;
import typein.hp.number.Reals;

/** The four operations, which work on 36-bit integers outside decimal. An operand that is TOO BIG counts as the limit. */
enum Arithmetic implements Effect.Formula {
    SUM,
    DIFFERENCE,
    PRODUCT,
    QUOTIENT;

    @Override
    public BigDecimal of(Modes modes, BigDecimal y, BigDecimal x) {
        if (modes.base == Base.DEC) {
            return real(y, x);
        }
        BigDecimal wholeY = Base.nearestWord(y);
        BigDecimal wholeX = Base.nearestWord(x);
        boolean divides = this == QUOTIENT && wholeX.signum() != 0;
        return modes.fitWord(divides ? wholeY.divideToIntegralValue(wholeX) : real(wholeY, wholeX));
    }

    BigDecimal real(BigDecimal y, BigDecimal x) {
        return switch (this) {
            case SUM -> y.add(x, Reals.TWELVE);
            case DIFFERENCE -> y.subtract(x, Reals.TWELVE);
            case PRODUCT -> y.multiply(x, Reals.TWELVE);
            case QUOTIENT -> Elementary.divide(y, x);
        };
    }
}
