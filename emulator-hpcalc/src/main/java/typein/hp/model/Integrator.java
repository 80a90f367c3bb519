package typein.hp.model;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static typein.hp.number.Longs.add;
import static typein.hp.number.Longs.divide;
import static typein.hp.number.Longs.multiply;
import static typein.hp.number.Longs.subtract;
import static typein.hp.number.Reals.TWO;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Longs;
import typein.hp.number.Reals;
import typein.machine.state.State;

/**
 * Romberg's method in five reals and nine longs, as the firmware's integrator.asm. It samples at v²(3 - 2v) of the way
 * between the limits, for evenly spaced v. That gives the limits no weight, so they are never sampled. It ends when three
 * estimates agree within the uncertainty that the display format implies.
 */
final class Integrator implements NumericMethod {
    private static final int MIN_LEVEL = 3;
    private static final int MAX_LEVEL = 13;
    private static final int COLUMNS = 6;
    private static final BigDecimal THREE = BigDecimal.valueOf(3);
    private static final BigDecimal SIX = BigDecimal.valueOf(6);

    /** The start of the last row of Romberg's table. */
    private final BigDecimal[] row = new BigDecimal[COLUMNS];

    private BigDecimal lower;
    private BigDecimal upper;
    private BigDecimal before;

    /** From 0. A level takes the odd multiples of 1 / 2^(level + 1) for v. */
    private int level;

    private int numerator = 1;
    private int agreements;
    private BigDecimal sum = ZERO;

    /** The like sum of one unit of each value's last digit shown. At the end, the integral's uncertainty. */
    private BigDecimal doubt = ZERO;

    private BigDecimal estimate = ZERO;

    /** The variable gets the value {@code before} back at the end. */
    Integrator(BigDecimal lower, BigDecimal upper, BigDecimal before) {
        this.lower = lower;
        this.upper = upper;
        this.before = before;
        Arrays.fill(row, ZERO);
    }

    @Override
    public boolean isAtFirstSample() {
        return level == 0;
    }

    @Override
    public BigDecimal sample() {
        BigDecimal v = position();
        BigDecimal share = multiply(multiply(v, v), subtract(THREE, add(v, v)));
        return Reals.fit(add(multiply(share, width()), lower));
    }

    @Override
    public boolean accept(BigDecimal value, DisplayFormat format) {
        BigDecimal weight = multiply(position(), subtract(ONE, position()));
        sum = add(multiply(weight, value), sum);
        // However many places FIX asks for, a value has only twelve digits.
        doubt = add(multiply(weight, format.shownUnit(value).max(Longs.lastUnit(value))), doubt);
        numerator += 2;
        return numerator < 2 << level || endLevel();
    }

    private boolean endLevel() {
        BigDecimal previous = estimate;
        estimate = divide(multiply(multiply(sum, width()), SIX), denominator());
        for (int column = 0; column <= Math.min(level, COLUMNS - 1); column++) {
            BigDecimal above = row[column];
            row[column] = estimate;
            if (column < level) {
                estimate = add(estimate, divide(subtract(estimate, above), BigDecimal.valueOf((4 << 2 * column) - 1)));
            }
        }
        // Half a unit times 6 is 3; and with m for the denominator, the weights add up to (m - 1/m) / 6.
        BigDecimal implied = divide(
                multiply(multiply(doubt, width().abs()), THREE), subtract(denominator(), divide(ONE, denominator())));
        BigDecimal change = subtract(estimate, previous).abs();
        agreements = change.compareTo(implied) <= 0 ? agreements + 1 : 0;
        if ((agreements >= 2 && level >= MIN_LEVEL) || level == MAX_LEVEL) {
            doubt = implied.max(change);
            return false;
        }
        level++;
        numerator = 1;
        return true;
    }

    private BigDecimal position() {
        return divide(BigDecimal.valueOf(numerator), denominator());
    }

    private BigDecimal denominator() {
        return TWO.pow(level + 1);
    }

    private BigDecimal width() {
        return subtract(upper, lower);
    }

    /** The integral, its uncertainty, and the limits. */
    @Override
    public List<BigDecimal> results() {
        return List.of(estimate, doubt, upper, lower);
    }

    @Override
    public BigDecimal finalValue() {
        return before;
    }

    /** For a state of version 1, which kept that value elsewhere. */
    void setFinalValue(BigDecimal value) {
        before = value;
    }

    @Override
    public int nibbles() {
        return 280;
    }

    @Override
    public void exchange(State state) {
        if (state.version() == 1) {
            migrate(state);
            return;
        }
        Arrays.setAll(row, i -> Stack.exchange(state, row[i]));
        lower = Stack.exchange(state, lower);
        upper = Stack.exchange(state, upper);
        before = Stack.exchange(state, before);
        level = state.exchange(level, 0, MAX_LEVEL);
        numerator = state.exchange(numerator, 1, (2 << level) - 1);
        agreements = state.exchange(agreements, 0, MAX_LEVEL);
        sum = Stack.exchange(state, sum);
        doubt = Stack.exchange(state, doubt);
        estimate = Stack.exchange(state, estimate);
    }

    /** Version 1 took the same samples, but kept the whole row, counted levels from 1, and had six times the weights. */
    private void migrate(State state) {
        BigDecimal[] whole = new BigDecimal[MAX_LEVEL + 1];
        Arrays.setAll(whole, i -> Stack.exchange(state, ZERO));
        System.arraycopy(whole, 0, row, 0, COLUMNS);
        lower = Stack.exchange(state, lower);
        upper = Stack.exchange(state, upper);
        state.exchange(DisplayFormat.Style.FIX);
        state.exchange(0);
        level = state.exchange(1, 1, MAX_LEVEL + 1) - 1;
        numerator = 2 * state.exchange(0, 0, (1 << level) - 1) + 1;
        agreements = state.exchange(0, 0, MAX_LEVEL);
        sum = divide(Stack.exchange(state, sum), SIX);
        doubt = divide(Stack.exchange(state, doubt), THREE);
        state.exchange("");
        estimate = whole[Math.max(level - 1, 0)];
    }
}
