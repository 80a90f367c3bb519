package typein.hp.model;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import typein.hp.number.DisplayFormat;
import typein.machine.state.State;

/**
 * A SOLVE or an integration under way.
 *
 * @param variable the unknown, or the variable of integration
 * @param before what that variable held at the start
 * @param caller the line that started it, or 0 for the keyboard
 * @param depth how many returns were pending then
 */
record Job(Search search, int variable, BigDecimal before, int caller, int depth) {
    boolean solves() {
        return search instanceof Solver;
    }

    static @Nullable Job exchange(State state, @Nullable Job job) {
        if (!state.exchange(job != null)) {
            return null;
        }
        BigDecimal zero = BigDecimal.ZERO;
        Job known = job == null ? new Job(new Solver(zero, zero), 0, zero, 0, 0) : job;
        boolean solves = state.exchange(known.solves());
        Search search = known.search;
        if (state.isRestoring()) {
            search = solves ? new Solver(zero, zero) : new Integrator(zero, zero, DisplayFormat.USUAL);
        }
        search.exchange(state);
        return new Job(
                search,
                state.exchange(known.variable),
                Stack.exchange(state, known.before),
                state.exchange(known.caller),
                state.exchange(known.depth));
    }
}
