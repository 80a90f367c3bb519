package typein.hp.saturn;

import java.util.Arrays;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/** The key switches. Each joins one OUT line to one IN line, except ON, which has an IN line to itself. */
final class KeyMatrix implements Stateful {
    static final int ON = 0x8000;

    private final int[] closed = new int[6];
    private boolean on;

    /** Opens or closes a switch. The OUT line does not matter for {@link #ON}. */
    void set(int outLine, int inMask, boolean down) {
        if (inMask == ON) {
            on = down;
        } else {
            closed[outLine] = down ? closed[outLine] | inMask : closed[outLine] & ~inMask;
        }
    }

    boolean isDown(int outLine, int inMask) {
        return inMask == ON ? on : (closed[outLine] & inMask) != 0;
    }

    /** How many switches are closed. */
    int count() {
        return Arrays.stream(closed).map(Integer::bitCount).sum() + (on ? 1 : 0);
    }

    boolean isOnDown() {
        return on;
    }

    int read(int out) {
        int in = on ? ON : 0;
        for (int line = 0; line < closed.length; line++) {
            in |= (out >> line & 1) == 0 ? 0 : closed[line];
        }
        return in;
    }

    @Override
    public void exchange(State state) {
        state.exchange(closed);
        on = state.exchange(on);
    }
}
