package typein.cpc.storage;

import typein.machine.state.State;

/** Times in microseconds since power-on. */
final class Moments {
    /** Long before power-on, yet safe to subtract. */
    static final long NEVER = Long.MIN_VALUE / 2;

    private static final long LATEST = Long.MAX_VALUE / 8;

    private Moments() {}

    static long exchange(State state, long micros) {
        long result = state.exchange(micros, NEVER, LATEST);
        state.require(result >= 0 || result == NEVER);
        return result;
    }
}
