package typein.hp.model;

import static java.math.BigDecimal.ZERO;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import typein.machine.state.State;

/**
 * A SOLVE or an integration under way.
 *
 * @param variable the unknown, or the variable of integration
 * @param caller the line that started it, or 0 for the keyboard
 * @param depth how many returns were pending then
 */
record Job(NumericMethod search, int variable, int caller, int depth) {
    boolean solves() {
        return search instanceof Solver;
    }

    static @Nullable Job exchange(State state, @Nullable Job job, Program program) {
        if (!state.exchange(job != null)) {
            return null;
        }
        Job known = job == null ? new Job(new Solver(ZERO, ZERO), 1, 0, 0) : job;
        boolean solves = state.exchange(known.solves());
        NumericMethod search = known.search;
        if (state.isRestoring()) {
            search = solves ? new Solver(ZERO, ZERO) : new Integrator(ZERO, ZERO, ZERO);
        }
        search.exchange(state);
        int variable = state.exchange(known.variable, 1, Memory.VARIABLES);
        if (state.version() == 1) {
            BigDecimal before = Stack.exchange(state, ZERO);
            if (search instanceof Integrator integrator) {
                integrator.setFinalValue(before);
            }
        }
        return new Job(
                search,
                variable,
                state.exchange(known.caller, 0, program.size()),
                state.exchange(known.depth, 0, Memory.MAX_RETURNS - 1));
    }
}
