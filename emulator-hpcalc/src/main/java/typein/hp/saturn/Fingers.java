package typein.hp.saturn;

import java.util.ArrayDeque;
import java.util.Deque;
import typein.hp.panel.Key;
import typein.machine.state.State;

/**
 * Slows key changes to what a hand could do, in order. A host's key may go down and up in no emulated time, which no
 * firmware that scans a matrix would notice.
 */
final class Fingers {
    private static final int HOLD_CYCLES = Sacajawea.CYCLES_PER_SECOND / 20;
    private static final int GAP_CYCLES = HOLD_CYCLES / 2;

    private record Change(Key key, boolean down) {}

    private final Deque<Change> waiting = new ArrayDeque<>();
    private long keysDown;
    private long nextChangeCycle;
    private long nextReleaseCycle;

    boolean isDown(Key key) {
        return (keysDown >> key.ordinal() & 1) != 0;
    }

    /** Whether a key is down, and the last change is old enough for a ROM that polls to have seen it. */
    boolean isHolding(long cycle) {
        return keysDown != 0 && cycle >= nextChangeCycle;
    }

    /** Whether a change is still to come, or came no more than so many cycles before this one. */
    boolean haveMoved(long cycles, long before) {
        return !isIdle() || (nextChangeCycle != 0 && nextChangeCycle - GAP_CYCLES + cycles >= before);
    }

    boolean isIdle() {
        return waiting.isEmpty();
    }

    void set(Key key, boolean down) {
        if (isDown(key) != down) {
            keysDown ^= 1L << key.ordinal();
            waiting.add(new Change(key, down));
        }
    }

    /** Makes the change that is due, if any, and returns the cycle at which the next one is. */
    long apply(Sacajawea chip) {
        if (dueCycle() <= chip.cycles()) {
            Change change = waiting.remove();
            chip.setKey(Wiring.outLine(change.key()), Wiring.inMask(change.key()), change.down());
            nextChangeCycle = chip.cycles() + GAP_CYCLES;
            nextReleaseCycle = change.down() ? chip.cycles() + HOLD_CYCLES : 0;
        }
        return dueCycle();
    }

    private long dueCycle() {
        Change next = waiting.peek();
        if (next == null) {
            return Long.MAX_VALUE;
        }
        return next.down() ? nextChangeCycle : Math.max(nextChangeCycle, nextReleaseCycle);
    }

    /** The chip has been exchanged already. */
    void exchange(State state, Sacajawea chip) {
        keysDown = state.exchange(keysDown);
        nextChangeCycle = state.exchange(nextChangeCycle, 0, chip.cycles() + GAP_CYCLES);
        nextReleaseCycle = state.exchange(nextReleaseCycle, 0, chip.cycles() + HOLD_CYCLES);
        Change[] old = waiting.toArray(Change[]::new);
        waiting.clear();
        int count = state.exchange(old.length, 0, Integer.MAX_VALUE);
        for (int i = 0; i < count; i++) {
            Change change = state.isRestoring() ? new Change(Key.C, false) : old[i];
            waiting.add(new Change(state.exchange(change.key()), state.exchange(change.down())));
        }
        state.require(!state.isRestoring() || leadOnFrom(chip.keys));
    }

    /** Whether the changes that wait would bring the matrix to the keys that are down. */
    private boolean leadOnFrom(KeyMatrix matrix) {
        long down = 0;
        for (Key key : Key.values()) {
            down |= matrix.isDown(Wiring.outLine(key), Wiring.inMask(key)) ? 1L << key.ordinal() : 0;
        }
        boolean sound = Long.bitCount(down) == matrix.count();
        for (Change change : waiting) {
            down ^= 1L << change.key().ordinal();
            sound &= change.down() == ((down >> change.key().ordinal() & 1) != 0);
        }
        return sound && down == keysDown;
    }
}
