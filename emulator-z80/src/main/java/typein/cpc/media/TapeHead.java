package typein.cpc.media;

import typein.machine.state.State;
import typein.machine.state.Stateful;

/** A place on a tape, which moves on one pulse at a time. It starts before the first. */
public final class TapeHead implements Stateful {
    private final Tape tape;
    private int signal;
    private int nextPulse;
    private boolean nextLevel;
    private boolean level;
    private int length;

    public TapeHead(Tape tape) {
        this.tape = tape;
    }

    /** A second head at this place, on this tape or on a longer one. */
    public TapeHead copyOn(Tape other) {
        TapeHead copy = new TapeHead(other);
        copy.signal = signal;
        copy.nextPulse = nextPulse;
        copy.nextLevel = nextLevel;
        copy.level = level;
        copy.length = length;
        return copy;
    }

    /** Moves to the next pulse; false at the end of the tape. */
    public boolean next() {
        for (; signal < tape.signals().size(); signal++, nextPulse = 0) {
            Signal current = tape.signals().get(signal);
            if (nextPulse < current.pulses()) {
                // A pause ends with an edge. Without it Basil, Mask and Skate Crazy misread their fast blocks.
                nextLevel |= nextPulse == 0 && isPause(signal - 1) && !isPause(signal);
                // A pulse of no length would let a short file hold up the machine.
                length = Math.max(1, current.length(nextPulse));
                level = current.level(nextPulse, nextLevel);
                nextPulse = current.after(nextPulse);
                nextLevel = level != current.flips();
                return true;
            }
        }
        level = nextLevel;
        return false;
    }

    private boolean isPause(int index) {
        return index >= 0 && tape.signals().get(index) instanceof Signal.Pause;
    }

    public boolean level() {
        return level;
    }

    /** The length of the pulse under the head, in T-states. */
    public int length() {
        return length;
    }

    public boolean isAtEnd() {
        return signal >= tape.signals().size();
    }

    /** Whether anything but silence follows the block under the head. In a recording, a leader begins a block. */
    public boolean hasMoreBlocks() {
        return tape.hasSoundFrom(signal + 1)
                || !isAtEnd() && isRecording(tape.signals().get(signal)) && new RecordReader(copyOn(tape)).findRecord();
    }

    private static boolean isRecording(Signal signal) {
        return signal instanceof Signal.Runs || signal instanceof Signal.Samples;
    }

    /** Whether the next block is the first of a BASIC program. */
    public boolean isBeforeProgram() {
        return TapeReader.isAtProgram(copyOn(tape));
    }

    /** From 0 to 1, by pulses. */
    public double progress() {
        long total = tape.pulsesBefore(tape.signals().size());
        return isAtEnd() ? 1 : Math.min(1, (tape.pulsesBefore(signal) + nextPulse) / (double) total);
    }

    @Override
    public void exchange(State state) {
        signal = state.exchange(signal, 0, Integer.MAX_VALUE - 1);
        nextPulse = state.exchange(nextPulse, 0, Integer.MAX_VALUE);
        nextLevel = state.exchange(nextLevel);
        level = state.exchange(level);
        length = state.exchange(length, 0, Integer.MAX_VALUE);
    }
}
