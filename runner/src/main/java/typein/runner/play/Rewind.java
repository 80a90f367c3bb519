package typein.runner.play;

import java.util.Optional;
import typein.machine.Machine;
import typein.machine.state.State;

/**
 * Takes a machine back by up to a minute. A disc is no part of a state, and a firmware that remembered it as it was
 * would write over newer files. So history begins again whenever a medium is used or changed.
 */
final class Rewind {
    static final long STEP_MICROS = 100_000;

    private static final long RACING_STEP_MICROS = 20 * STEP_MICROS;
    private static final long REACH_MICROS = 60 * Machine.MICROS_PER_SECOND;
    private static final long MAX_BYTES = 64 << 20;
    /** Long enough for a whole frame to be drawn, and shorter than a step. */
    private static final long REDRAW_MICROS = 41_000;

    private final Machine machine;
    private final History history = new History((int) (REACH_MICROS / STEP_MICROS) + 1, MAX_BYTES);
    private long sinceStep;

    Rewind(Machine machine) {
        this.machine = machine;
    }

    /** A racing machine takes longer steps, or would spend most of its time on them. */
    void afterSlice(long micros, boolean racing) {
        sinceStep += micros;
        if (sinceStep >= (racing ? RACING_STEP_MICROS : STEP_MICROS)) {
            sinceStep = 0;
            history.push(machine.saveState());
        }
    }

    void forget() {
        history.clear();
    }

    /**
     * Goes back one step, if there is one on this model. To get a picture the machine runs a little: only through time that it has
     * been through before without touching a medium.
     */
    boolean stepBack() {
        Optional<byte[]> state =
                history.back().filter(bytes -> State.machineOf(bytes).equals(State.machineOf(machine.saveState())));
        state.ifPresent(bytes -> {
            machine.restoreState(bytes);
            machine.run(REDRAW_MICROS);
            sinceStep = REDRAW_MICROS;
        });
        return state.isPresent();
    }
}
