package typein.cpc;

import typein.machine.state.State;
import typein.machine.state.Stateful;

/** The gate array's line counter, source of the 300 Hz interrupt. Source: as for {@link GateArray}. */
public final class RasterInterrupt implements Stateful {
    private static final int LINES_PER_INTERRUPT = 52;
    private static final int HALF_WAY = 0x20;

    private int lines; // 6 bits
    private boolean requested;
    /** Whether the request rose as the present microsecond began. */
    private boolean fresh;

    RasterInterrupt() {}

    void onHsyncEnd() {
        lines = lines + 1 & 0x3F;
        if (lines == LINES_PER_INTERRUPT) {
            lines = 0;
            request();
        }
    }

    /** Two HSYNCs into VSYNC the count starts again, with an interrupt unless the last one was recent. */
    void synchronise() {
        if (lines >= HALF_WAY) {
            request();
        }
        lines = 0;
    }

    private void request() {
        fresh |= !requested;
        requested = true;
    }

    void onTimePassing() {
        fresh = false;
    }

    boolean isFresh() {
        return fresh;
    }

    /** Clearing bit 5 keeps a late interrupt from being followed at once by the next. */
    void acknowledge() {
        requested = fresh = false;
        lines &= ~HALF_WAY;
    }

    /** How many HSYNCs must end before the count alone raises a request. */
    int linesLeft() {
        return LINES_PER_INTERRUPT - lines & 0x3F;
    }

    public void set(int lines, boolean requested) {
        this.lines = lines & 0x3F;
        this.requested = requested;
        fresh = false;
    }

    public int lines() {
        return lines;
    }

    public boolean isRequested() {
        return requested;
    }

    @Override
    public void exchange(State state) {
        lines = state.exchange(lines, 0, 0x3F);
        requested = state.exchange(requested);
        fresh = state.version() >= 2 && state.exchange(fresh);
    }
}
