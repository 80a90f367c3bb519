package typein.hp.number;

import static typein.hp.number.Reals.GUARDED;

import java.math.BigDecimal;
import java.util.List;

/** The six statistics registers, and what follows from them. The fitted line is y = mx + b. */
public record Sums(BigDecimal n, BigDecimal x, BigDecimal y, BigDecimal xx, BigDecimal yy, BigDecimal xy) {
    /** What one pair adds to each sum, in the order of the registers. */
    public static List<BigDecimal> termsOf(BigDecimal x, BigDecimal y) {
        return List.of(BigDecimal.ONE, x, y, x.multiply(x), y.multiply(y), x.multiply(y));
    }

    /** With the roles of x and y exchanged. */
    public Sums swapped() {
        return new Sums(n, y, x, yy, xx, xy);
    }

    public BigDecimal mean() {
        return ratio(x, n);
    }

    public BigDecimal weightedMean() {
        return ratio(xy, y);
    }

    public BigDecimal sampleDeviation() {
        return root(ratio(spread(), n.multiply(n.subtract(BigDecimal.ONE, GUARDED))));
    }

    public BigDecimal populationDeviation() {
        return root(ratio(spread(), n.multiply(n)));
    }

    public BigDecimal correlation() {
        return ratio(jointSpread(), root(spread()).multiply(root(swapped().spread())));
    }

    public BigDecimal slope() {
        return ratio(jointSpread(), spread());
    }

    public BigDecimal intercept() {
        return estimateY(BigDecimal.ZERO);
    }

    public BigDecimal estimateY(BigDecimal atX) {
        BigDecimal offset = atX.multiply(n).subtract(x);
        return ratio(y.multiply(spread()).add(jointSpread().multiply(offset)), n.multiply(spread()));
    }

    public BigDecimal estimateX(BigDecimal atY) {
        Fault.STAT_ERROR.raiseIf(spread().signum() == 0);
        BigDecimal offset = atY.multiply(n).subtract(y);
        return ratio(x.multiply(jointSpread()).add(spread().multiply(offset)), n.multiply(jointSpread()));
    }

    /** n² times the variance of x. */
    private BigDecimal spread() {
        return n.multiply(xx).subtract(x.multiply(x), GUARDED);
    }

    private BigDecimal jointSpread() {
        return n.multiply(xy).subtract(x.multiply(y), GUARDED);
    }

    private BigDecimal ratio(BigDecimal dividend, BigDecimal divisor) {
        Fault.STAT_ERROR.raiseIf(n.signum() == 0 || divisor.signum() == 0);
        return dividend.divide(divisor, GUARDED);
    }

    private static BigDecimal root(BigDecimal square) {
        Fault.STAT_ERROR.raiseIf(square.signum() < 0);
        return Elementary.sqrt(square);
    }
}
