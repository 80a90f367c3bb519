package typein.hp.model;

import static java.math.BigDecimal.ZERO;
import static typein.hp.number.Reals.HALF;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import typein.hp.number.Reals;
import typein.machine.state.State;

/**
 * A guarded secant search. It walks downhill in |f| until the sign changes, and then keeps the root between two points.
 * If |f| rises again first, it narrows in on the dip, where a double root may hide.
 */
final class Solver implements Search {
    private static final MathContext WORKING = new MathContext(20);
    private static final int MAX_WALK = 250;
    private static final int MAX_FLAT_WALK = 30;
    private static final int SLOW_FLAT_WALK = 12;
    private static final BigDecimal MAX_STRIDE = BigDecimal.valueOf(100);
    private static final BigDecimal FLAT_STRIDE = BigDecimal.valueOf(4);
    private static final BigDecimal GOLDEN_CUT = new BigDecimal("0.382");

    private enum Phase {
        FIRST,
        SECOND,
        WALK,
        DIP,
        BRACKET,
        FOUND,
        FAILED
    }

    private record Point(BigDecimal x, BigDecimal f) {
        boolean isLowerThan(Point other) {
            return f.abs().compareTo(other.f.abs()) < 0;
        }

        Point exchange(State state) {
            return new Point(Stack.exchange(state, x), Stack.exchange(state, f));
        }
    }

    private Phase phase = Phase.FIRST;
    private BigDecimal sample;

    /** The point of least |f| so far. */
    private Point best;

    /** The one before it, or the other end of the bracket, or one side of the dip. */
    private Point other;

    /** The other side of the dip; in a bracket, the best point but one. */
    private Point third;

    /** The larger guess: what counts as nearly zero depends on it. */
    private BigDecimal scale;

    /** The bracket's width when it last halved. */
    private BigDecimal width = ZERO;

    private int steps;
    private int flatSteps;
    private boolean triedZero;

    Solver(BigDecimal first, BigDecimal second) {
        BigDecimal apart = first.signum() == 0 ? BigDecimal.ONE.movePointLeft(3) : first.movePointLeft(3);
        BigDecimal moved = Reals.fit(first.add(apart)).compareTo(first) == 0 ? first.subtract(apart) : first.add(apart);
        sample = first;
        best = new Point(first, ZERO);
        other = new Point(first.compareTo(second) == 0 ? Reals.fit(moved) : second, ZERO);
        third = other;
        scale = first.abs().max(other.x.abs());
    }

    @Override
    public BigDecimal sample() {
        return sample;
    }

    @Override
    public boolean accept(BigDecimal value) {
        Point point = new Point(sample, value);
        triedZero |= sample.signum() == 0;
        if (value.signum() == 0) {
            best = point;
            other = point;
            phase = Phase.FOUND;
        } else if (phase == Phase.FIRST) {
            best = point;
            sample = other.x;
            phase = Phase.SECOND;
        } else if (phase == Phase.BRACKET) {
            narrowBracket(point);
        } else if (value.signum() != best.f.signum()) {
            phase = Phase.BRACKET;
            width = distance(point, best).multiply(BigDecimal.TEN);
            other = point;
            narrowBracket(point);
        } else if (phase == Phase.DIP) {
            narrowDip(point);
        } else {
            walk(point);
        }
        return phase != Phase.FOUND && phase != Phase.FAILED;
    }

    boolean hasRoot() {
        return phase == Phase.FOUND;
    }

    /** The root or the best estimate, the estimate before it, and f. */
    @Override
    public List<BigDecimal> results() {
        return List.of(best.x, other.x, best.f);
    }

    @Override
    public int nibbles() {
        return 67;
    }

    private void walk(Point point) {
        boolean lower = point.isLowerThan(best);
        boolean flat = point.f.compareTo(best.f) == 0;
        if (phase == Phase.WALK && !lower && best.isLowerThan(other)) {
            phase = Phase.DIP;
            third = point;
            probeDip();
            return;
        }
        phase = Phase.WALK;
        other = lower ? best : point;
        best = lower ? point : best;
        // On level ground, go back past the best point, further each time: both sides get their turn.
        BigDecimal stride = flat
                ? FLAT_STRIDE.scaleByPowerOfTen(3 * Math.max(0, flatSteps - SLOW_FLAT_WALK))
                : best.f.divide(other.f.subtract(best.f), WORKING).min(MAX_STRIDE);
        BigDecimal step = best.x.subtract(other.x).multiply(stride, WORKING);
        sample = orZero(moved(best.x, step));
        flatSteps += flat ? 1 : 0;
        if (++steps > MAX_WALK || flatSteps > MAX_FLAT_WALK || sample.compareTo(best.x) == 0) {
            phase = Phase.FAILED;
        }
    }

    private void narrowDip(Point point) {
        boolean onOtherSide = point.x.compareTo(best.x) == other.x.compareTo(best.x);
        boolean lower = point.isLowerThan(best);
        Point side = lower ? best : point;
        best = lower ? point : best;
        if (onOtherSide == lower) {
            third = side;
        } else {
            other = side;
        }
        probeDip();
    }

    /** A golden section of the wider side. At the end it is a root if f is no larger than one last digit changes it. */
    private void probeDip() {
        Point wider = distance(other, best).compareTo(distance(third, best)) > 0 ? other : third;
        sample = orZero(moved(best.x, wider.x.subtract(best.x).multiply(GOLDEN_CUT)));
        boolean level = !best.isLowerThan(other) && !best.isLowerThan(third);
        if (!isBetween(sample, other.x, third.x) || level || ++steps > 2 * MAX_WALK) {
            boolean touches =
                    other.f.abs().max(third.f.abs()).compareTo(best.f.abs().multiply(Reals.TWO)) >= 0;
            phase = touches && steps <= 2 * MAX_WALK ? Phase.FOUND : Phase.FAILED;
        }
    }

    /** The secant through the last two good points, or the middle when three steps have not halved the bracket. */
    private void narrowBracket(Point point) {
        Point opposite = point.f.signum() == best.f.signum() ? other : best;
        boolean lower = point.isLowerThan(opposite);
        third = lower ? best : point;
        best = lower ? point : opposite;
        other = lower ? opposite : point;
        BigDecimal middle = Reals.fit(best.x.add(other.x, WORKING).multiply(HALF));
        if (distance(best, other).compareTo(width.multiply(HALF)) <= 0) {
            width = distance(best, other);
            steps = 0;
        }
        sample = middle;
        if (++steps <= 3 && third.f.compareTo(best.f) != 0) {
            BigDecimal stride = best.f.divide(third.f.subtract(best.f), WORKING);
            BigDecimal secant = moved(best.x, best.x.subtract(third.x).multiply(stride, WORKING));
            sample = isBetween(secant, best.x, other.x) ? secant : middle;
        }
        sample = isBetween(ZERO, best.x, other.x) ? orZero(sample) : sample;
        if (!isBetween(sample, best.x, other.x)) {
            phase = Phase.FOUND;
        }
    }

    /** Closing in on 0 would otherwise take one step for each of 500 exponents. */
    private BigDecimal orZero(BigDecimal x) {
        boolean inRange = phase != Phase.DIP || isBetween(ZERO, other.x, third.x);
        return !triedZero && inRange && Reals.exponent(x) < Reals.exponent(scale) - Reals.DIGITS ? ZERO : x;
    }

    /** By at least one unit of the last digit. */
    private static BigDecimal moved(BigDecimal x, BigDecimal step) {
        BigDecimal moved = Reals.fit(x.add(step, WORKING));
        BigDecimal unit = BigDecimal.valueOf(step.signum()).scaleByPowerOfTen(Reals.exponent(x) - Reals.DIGITS + 1);
        return moved.compareTo(x) == 0 ? Reals.fit(x.add(unit)) : moved;
    }

    private static boolean isBetween(BigDecimal x, BigDecimal a, BigDecimal b) {
        return x.compareTo(a) * x.compareTo(b) < 0;
    }

    private static BigDecimal distance(Point a, Point b) {
        return a.x.subtract(b.x, WORKING).abs();
    }

    @Override
    public void exchange(State state) {
        phase = state.exchange(phase);
        sample = Stack.exchange(state, sample);
        best = best.exchange(state);
        other = other.exchange(state);
        third = third.exchange(state);
        scale = Stack.exchange(state, scale);
        width = Stack.exchange(state, width);
        steps = state.exchange(steps);
        flatSteps = state.exchange(flatSteps);
        triedZero = state.exchange(triedZero);
    }
}
