package typein.hp.saturn;

import typein.machine.state.State;
import typein.machine.state.Stateful;

/** RSTK: eight addresses. A ninth push loses the oldest, and a pop brings in 0 at the bottom. */
final class ReturnStack implements Stateful {
    static final int LEVELS = 8;

    private final int[] ring = new int[LEVELS];
    private int top;

    void push(int address) {
        top = top - 1 & LEVELS - 1;
        ring[top] = address;
    }

    int pop() {
        int address = ring[top];
        ring[top] = 0;
        top = top + 1 & LEVELS - 1;
        return address;
    }

    /** Level 0 is the top. */
    int level(int level) {
        return ring[top + level & LEVELS - 1];
    }

    void clear() {
        for (int i = 0; i < LEVELS; i++) {
            pop();
        }
    }

    @Override
    public void exchange(State state) {
        for (int level = 0; level < LEVELS; level++) {
            ring[top + level & LEVELS - 1] = state.exchange(level(level), 0, Bus.ADDRESS_MASK);
        }
    }
}
