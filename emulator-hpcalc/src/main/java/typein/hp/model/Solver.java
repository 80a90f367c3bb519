package typein.hp.model;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static typein.hp.number.Longs.add;
import static typein.hp.number.Longs.divide;
import static typein.hp.number.Longs.multiply;
import static typein.hp.number.Longs.subtract;
import static typein.hp.number.Reals.HALF;

import java.math.BigDecimal;
import java.util.List;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Longs;
import typein.hp.number.Reals;
import typein.machine.state.State;

/**
 * A guarded secant search in four numbers, as the firmware's solver.asm. It walks downhill in |f| until the sign changes,
 * and then keeps the root between two points. If |f| rises again first, it narrows in on the dip, where a double root
 * may hide. A root needs f = 0, or a change of sign between neighbouring numbers.
 */
final class Solver implements NumericMethod {
    private static final int MAX_COUNT = 99;

    /** After so many values a walk speeds up, and 0 is tried if it lies ahead: each of 500 exponents would cost steps. */
    private static final int PATIENCE = 30;

    /** Level ground is searched to 6^9 times the distance between the guesses. The firmware counts in one digit. */
    private static final int MAX_TIES = 9;

    /** So many secants in a row that fall short of the root, and the bracket is halved. */
    private static final int MAX_SHORT_STEPS = 3;

    private static final BigDecimal MAX_STRIDE = BigDecimal.valueOf(100);
    private static final BigDecimal LEVEL_STRIDE = BigDecimal.valueOf(6);
    private static final BigDecimal GOLDEN_CUT = new BigDecimal("0.38");

    /** Of a last unit: it rounds to the next number below a power of ten. Ten times it does so anywhere else. */
    private static final BigDecimal NUDGE = new BigDecimal("0.06");

    private enum Phase {
        WALK,
        DIP,
        BRACKET
    }

    private Phase phase = Phase.WALK;

    /** The point of least |f|. */
    private BigDecimal best;

    private BigDecimal bestF = ZERO;

    /** The point before it, or the other end of the bracket, or the far side of the dip. */
    private BigDecimal other;

    /** f there; in a dip, the near side instead. */
    private BigDecimal spare = ZERO;

    private int steps;

    /** How often f was what it is at the best point; in a bracket, the secants in a row that fell short. */
    private int ties;

    Solver(BigDecimal first, BigDecimal second) {
        best = first;
        other = first.compareTo(second) != 0
                ? second
                : Reals.fit(add(first, (first.signum() == 0 ? ONE : first).scaleByPowerOfTen(-3)));
    }

    @Override
    public boolean isAtFirstSample() {
        return steps == 0;
    }

    @Override
    public BigDecimal sample() {
        if (steps < 2) {
            return steps == 0 ? best : other;
        }
        if (phase != Phase.WALK && steps >= PATIENCE && best.signum() * other.signum() < 0) {
            return ZERO;
        }
        BigDecimal step = multiply(subtract(other, best), share());
        BigDecimal nudge = NUDGE.multiply(Longs.lastUnit(best)).multiply(BigDecimal.valueOf(step.signum()));
        return List.of(step, nudge, nudge.scaleByPowerOfTen(1)).stream()
                .map(move -> Reals.fit(add(best, move)))
                .filter(moved -> moved.compareTo(best) != 0)
                .findFirst()
                .orElse(best);
    }

    /** How much of the way from the best point to the other the next step goes. A walk goes away from it. */
    private BigDecimal share() {
        return switch (phase) {
            case DIP -> GOLDEN_CUT;
            case BRACKET ->
                ties >= MAX_SHORT_STEPS
                        ? HALF
                        : multiply(secant(), BigDecimal.valueOf(ties + 1)).min(HALF);
            case WALK -> stride().negate();
        };
    }

    /** On level ground the new point becomes the other one, so both sides get their turn. */
    private BigDecimal stride() {
        if (bestF.compareTo(spare) == 0) {
            return LEVEL_STRIDE;
        }
        return steps >= PATIENCE
                ? BigDecimal.valueOf(steps - PATIENCE + 2).pow(2)
                : secant().negate().min(MAX_STRIDE);
    }

    private BigDecimal secant() {
        return divide(bestF, subtract(bestF, spare));
    }

    @Override
    public boolean accept(BigDecimal value, DisplayFormat format) {
        BigDecimal x = sample();
        steps = Math.min(steps + 1, MAX_COUNT);
        if (value.signum() == 0 || steps == 1) {
            best = x;
            bestF = value;
            spare = value;
            other = value.signum() == 0 ? x : other;
            return value.signum() != 0;
        }
        if (value.signum() != bestF.signum()) {
            phase = Phase.BRACKET;
            ties = 0;
            takeAsOther(x, value);
        } else if (phase == Phase.BRACKET) {
            ties = Math.min(ties + 1, MAX_TIES);
            best = x;
            bestF = value;
            takeAsOther(other, spare);
        } else if (value.compareTo(bestF) == 0 && ++ties > MAX_TIES) {
            return false;
        } else if (phase == Phase.DIP) {
            narrowDip(x, value);
        } else if (bestF.compareTo(spare) != 0 && isLower(bestF, value)) {
            phase = Phase.DIP;
            takeAsSide(x);
        } else {
            takeAsOther(x, value);
        }
        if (phase == Phase.BRACKET && !canGoOn()) {
            ties = MAX_SHORT_STEPS; // a secant's step may have underflowed
        }
        return canGoOn();
    }

    private boolean canGoOn() {
        BigDecimal next = sample();
        return next.compareTo(best) != 0 && next.compareTo(other) != 0;
    }

    /** The lower of this point and the best one becomes the best. */
    private void takeAsOther(BigDecimal x, BigDecimal f) {
        boolean lower = isLower(f, bestF);
        other = lower ? best : x;
        spare = lower ? bestF : f;
        best = lower ? x : best;
        bestF = lower ? f : bestF;
    }

    private void narrowDip(BigDecimal x, BigDecimal f) {
        if (isLower(f, bestF)) {
            spare = best;
            best = x;
            bestF = f;
        } else {
            other = x;
        }
        takeAsSide(spare);
    }

    /** The farther of this side and the other one becomes the other. */
    private void takeAsSide(BigDecimal x) {
        boolean farther =
                subtract(x, best).abs().compareTo(subtract(other, best).abs()) > 0;
        spare = farther ? other : x;
        other = farther ? x : other;
    }

    /** Of two that are equally far from 0, the negative one: a real 32SII ends below a step. */
    private static boolean isLower(BigDecimal f, BigDecimal than) {
        int order = f.abs().compareTo(than.abs());
        return (order == 0 ? f.compareTo(than) : order) < 0;
    }

    boolean hasRoot() {
        return bestF.signum() == 0 || phase == Phase.BRACKET;
    }

    /** The root or the best estimate, the estimate before it, and f. */
    @Override
    public List<BigDecimal> results() {
        return List.of(best, other, bestF, ZERO);
    }

    @Override
    public BigDecimal finalValue() {
        return best;
    }

    @Override
    public int nibbles() {
        return 67;
    }

    @Override
    public void exchange(State state) {
        if (state.version() == 1) {
            migrate(state);
            return;
        }
        phase = state.exchange(phase);
        best = Stack.exchange(state, best);
        bestF = Stack.exchange(state, bestF);
        other = Stack.exchange(state, other);
        spare = Stack.exchange(state, spare);
        steps = state.exchange(steps, 0, MAX_COUNT);
        ties = state.exchange(ties, 0, MAX_TIES);
        state.require(phase != Phase.BRACKET || bestF.signum() * spare.signum() < 0);
    }

    /** Version 1 held more. The search starts again from its best point and the sample that is being worked out. */
    private void migrate(State state) {
        steps = state.exchange("").equals("FIRST") ? 0 : 1;
        BigDecimal sample = Stack.exchange(state, ZERO);
        best = Stack.exchange(state, best);
        bestF = Stack.exchange(state, bestF);
        BigDecimal second = Stack.exchange(state, ZERO);
        other = steps == 0 ? second : sample;
        spare = bestF;
        for (int unused = 0; unused < 5; unused++) {
            state.exchange("");
        }
        state.exchange(new int[2]);
        state.exchange(false);
    }
}
