package typein.hp.saturn;

import typein.machine.state.State;

/** The Sacajawea's 24-bit down counter and its control nibble. It is brought up to date only when someone looks. */
final class Timer {
    static final int RUN = 1;
    static final int INT = 2;
    static final int WKE = 4;
    static final int SRQ = 8;

    static final int CYCLES_PER_TICK = Sacajawea.CYCLES_PER_SECOND / 8192;

    private static final int COUNT_MASK = 0xFFFFFF;

    private int control;
    private int count;
    private boolean expired;
    private long tick;
    private long expiryCycle = Long.MAX_VALUE;

    void reset(long cycle) {
        control = 0;
        count = 0;
        expired = false;
        tick = cycle / CYCLES_PER_TICK;
        schedule();
    }

    void advanceTo(long cycle) {
        long ticks = cycle / CYCLES_PER_TICK - tick;
        tick += ticks;
        if (has(RUN)) {
            expired |= ticks > count;
            count = (int) (count - ticks) & COUNT_MASK;
        }
        schedule();
    }

    /** When the count will go below zero. */
    long expiryCycle() {
        return expiryCycle;
    }

    boolean isExpired() {
        return expired;
    }

    int digit(int index) {
        return count >> 4 * index & 15;
    }

    void setDigit(int index, int nibble) {
        count = count & ~(15 << 4 * index) | nibble << 4 * index;
        expired = false;
        schedule();
    }

    int control() {
        return control;
    }

    void setControl(int nibble) {
        control = nibble;
        schedule();
    }

    boolean has(int bits) {
        return (control & bits) != 0;
    }

    private void schedule() {
        expiryCycle = has(RUN) && !expired ? (tick + count + 1) * CYCLES_PER_TICK : Long.MAX_VALUE;
    }

    /** It is brought up to date first, so that equal chips give equal bytes, whenever their timers were last looked at. */
    void exchange(State state, long cycle) {
        if (!state.isRestoring()) {
            advanceTo(cycle);
        }
        control = state.exchange(control, 0, 15);
        count = state.exchange(count, 0, COUNT_MASK);
        expired = state.exchange(expired);
        tick = state.exchange(tick, cycle / CYCLES_PER_TICK, cycle / CYCLES_PER_TICK);
        schedule();
    }
}
