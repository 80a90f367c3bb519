package typein.hp.model;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static typein.hp.number.Reals.HALF;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Reals;
import typein.machine.state.State;

/**
 * Romberg's method after the substitution x = (3u - u³) / 2, which gives the end points no weight, so that they are
 * never sampled. It ends when three estimates agree within the uncertainty that the display format implies.
 */
final class Integrator implements Search {
    private static final MathContext WORKING = new MathContext(20);
    private static final int MIN_LEVEL = 4;
    private static final int MAX_LEVEL = 14;
    private static final BigDecimal THREE = BigDecimal.valueOf(3);

    /** The last row of Romberg's table. Level n has 2^n - 1 samples. */
    private final BigDecimal[] row = new BigDecimal[MAX_LEVEL];

    private BigDecimal lower;
    private BigDecimal upper;
    private DisplayFormat format;
    private int level = 1;
    private int index;
    private int agreements;
    private BigDecimal sum = ZERO;
    private BigDecimal uncertaintySum = ZERO;
    private BigDecimal uncertainty = ZERO;

    Integrator(BigDecimal lower, BigDecimal upper, DisplayFormat format) {
        this.lower = lower;
        this.upper = upper;
        this.format = format;
        Arrays.fill(row, ZERO);
    }

    @Override
    public BigDecimal sample() {
        BigDecimal u = position();
        BigDecimal x = u.multiply(THREE.subtract(u.multiply(u))).multiply(HALF);
        return Reals.fit(lower.add(halfWidth().multiply(x.add(ONE))));
    }

    @Override
    public boolean accept(BigDecimal value) {
        BigDecimal weight = ONE.subtract(position().pow(2)).multiply(THREE).multiply(HALF);
        sum = sum.add(value.multiply(weight), WORKING);
        // However many places FIX asks for, a value has only twelve digits.
        BigDecimal doubt = format.uncertainty(value).max(DisplayFormat.ALL.uncertainty(value));
        uncertaintySum = uncertaintySum.add(doubt.multiply(weight), WORKING);
        return ++index < 1 << (level - 1) || endLevel();
    }

    /** The integral, its uncertainty, and the limits. */
    @Override
    public List<BigDecimal> results() {
        return List.of(row[level - 1], uncertainty, upper, lower);
    }

    @Override
    public int nibbles() {
        return 280;
    }

    private boolean endLevel() {
        BigDecimal step = halfWidth().multiply(spacing());
        BigDecimal previous = row[Math.max(level - 2, 0)];
        BigDecimal estimate = sum.multiply(step, WORKING);
        for (int column = 0; column < level - 1; column++) {
            BigDecimal above = row[column];
            row[column] = estimate;
            BigDecimal divisor = BigDecimal.valueOf((4L << (2 * column)) - 1);
            estimate = estimate.add(estimate.subtract(above, WORKING).divide(divisor, WORKING), WORKING);
        }
        row[level - 1] = estimate;
        // The weights of a level add up to 1 - 4^-level.
        BigDecimal implied = uncertaintySum.multiply(step.abs()).divide(ONE.subtract(HALF.pow(2 * level)), WORKING);
        BigDecimal change = estimate.subtract(previous, WORKING).abs();
        agreements = level > 1 && change.compareTo(implied) <= 0 ? agreements + 1 : 0;
        uncertainty = implied.max(change);
        if ((agreements >= 2 && level >= MIN_LEVEL) || level == MAX_LEVEL) {
            return false;
        }
        level++;
        index = 0;
        return true;
    }

    /** The u, between -1 and 1, of this level's next new sample. */
    private BigDecimal position() {
        return spacing().multiply(BigDecimal.valueOf(2L * index + 1)).subtract(ONE);
    }

    private BigDecimal spacing() {
        return HALF.pow(level - 1);
    }

    private BigDecimal halfWidth() {
        return upper.subtract(lower, WORKING).multiply(HALF);
    }

    @Override
    public void exchange(State state) {
        Arrays.setAll(row, i -> Stack.exchange(state, row[i]));
        lower = Stack.exchange(state, lower);
        upper = Stack.exchange(state, upper);
        format = new DisplayFormat(state.exchange(format.style()), state.exchange(format.places()));
        level = state.exchange(level);
        index = state.exchange(index);
        agreements = state.exchange(agreements);
        sum = Stack.exchange(state, sum);
        uncertaintySum = Stack.exchange(state, uncertaintySum);
        uncertainty = Stack.exchange(state, uncertainty);
    }
}
