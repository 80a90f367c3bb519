package typein.cpc.storage;

import static typein.cpc.storage.Moments.NEVER;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import typein.cpc.Cassette;
import typein.cpc.media.Burst;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeHead;
import typein.machine.state.State;

/**
 * A cassette deck with PLAY held down. The tape moves while the motor relay is closed, and is caught up with only when
 * the machine looks. What the machine writes never erases anything: it is handed out by {@link #takeRecordings}, and
 * the head stays where it was. A {@linkplain Tape#isPatient patient} tape moves only between looks that come close
 * together, and so not for the single look that each interrupt takes at the same port.
 *
 * <p>The tape itself is no part of the saved state, only the place on it.
 */
public final class TapeDeck implements Cassette {
    /** Distances on the tape are in half T-states, of which a microsecond has a whole number. */
    private static final int TICKS_PER_MICRO = 7;

    /** Loaders wait for the motor before they listen, and not every image starts with a pause. */
    private static final long LEAD_IN_TICKS = 2_000_000L * TICKS_PER_MICRO;

    /** Every keyboard scan opens the relay for a moment. Only a longer break is a stop. */
    private static final long GLITCH_MICROS = 2_000;

    /** The port also shows the frame flyback, but no wait for that lasts longer than a frame. */
    private static final long LISTENING_MICROS = 25_000;

    private static final long LONGEST_LOOK_AWAY_MICROS = 500;
    private static final long LONGEST_STRIDE_MICROS = 400;
    private static final long AFTERGLOW_MICROS = 100_000;
    private static final long BETWEEN_BLOCKS_MICROS = 500_000;
    private static final long SPIN_UP_MICROS = 2_700_000;
    private static final int FEWEST_PULSES = 64;
    private static final int MOST_PULSES = 1 << 21;

    private final List<Tape> recordings = new ArrayList<>();
    private Tape tape = Tape.blank();
    private boolean looping;
    private TapeHead head = new TapeHead(tape);
    private long ticksLeft = LEAD_IN_TICKS;
    private long now;
    private boolean motor;
    private long motorChangedAt = NEVER;

    private long firstLookAt = NEVER;
    private long lastLookAt = NEVER;
    private long movingUntil = NEVER;

    private TapeHead headAtStart = head.copyOn(tape);
    private long ticksLeftAtStart = LEAD_IN_TICKS;
    private boolean recording;
    private long lastEdgeAt = NEVER;
    private int[] burst = new int[0];
    private int burstLength;

    /** Puts a tape in, wound to its start. A looping tape starts again when it ends. */
    public void insert(Tape newTape, boolean loops) {
        tape = newTape;
        looping = loops;
        rewind();
    }

    /** Swaps the tape for one that starts the same, without moving it. */
    public void extend(Tape longer) {
        tape = longer;
        head = head.copyOn(longer);
        headAtStart = headAtStart.copyOn(longer);
    }

    public void rewind() {
        head = new TapeHead(tape);
        ticksLeft = tape.isPatient() ? 1 : LEAD_IN_TICKS;
        markStart();
    }

    public Tape tape() {
        return tape;
    }

    /** Whether nothing is left to play but the rest of the present block. */
    public boolean isPlayedOut() {
        return !head.hasMoreBlocks();
    }

    /** Whether what follows on the tape may be more of the same program, as it is not if it is BASIC. */
    public boolean holdsLaterPart() {
        return head.hasMoreBlocks() && !head.isBeforeProgram();
    }

    public boolean isTurning() {
        return motor;
    }

    /** From 0 to 1. */
    public double progress() {
        return head.progress();
    }

    public boolean isRecording() {
        return recording && motor;
    }

    /** Whether the machine is reading or writing, or is between two blocks. A turning motor alone does not count. */
    public boolean isDataMoving(long micros) {
        return micros < movingUntil && (motor || micros - motorChangedAt < GLITCH_MICROS);
    }

    /** The records that have been finished since the last call, each as a piece of tape. */
    public List<Tape> takeRecordings(long micros) {
        if (micros - lastEdgeAt > Burst.LONGEST_PULSE_MICROS) {
            endBurst();
        }
        if (recordings.isEmpty()) {
            return List.of();
        }
        List<Tape> taken = List.copyOf(recordings);
        recordings.clear();
        return taken;
    }

    @Override
    public void setMotor(boolean on, long micros) {
        if (on == motor) {
            return;
        }
        advance(micros);
        if (on && micros - motorChangedAt > GLITCH_MICROS) {
            recording = false;
            markStart();
            boolean nextBlock = motorChangedAt < movingUntil && micros - motorChangedAt < BETWEEN_BLOCKS_MICROS;
            movingUntil = nextBlock ? micros + SPIN_UP_MICROS : NEVER;
        }
        motor = on;
        motorChangedAt = micros;
        lastLookAt = NEVER;
    }

    @Override
    public boolean read(long micros) {
        if (!motor) {
            return false;
        }
        if (micros - lastLookAt > LONGEST_LOOK_AWAY_MICROS) {
            firstLookAt = micros;
        }
        advance(micros);
        lastLookAt = micros;
        if (micros - firstLookAt > LISTENING_MICROS) {
            recording = false;
            movingUntil = head.isAtEnd() ? NEVER : micros + AFTERGLOW_MICROS;
        }
        return head.level();
    }

    /** The next look must not seem to come after a look away, and the first two of a series set the tape going. */
    @Override
    public long steadyUntil() {
        if (!motor) {
            return Long.MAX_VALUE;
        }
        long toEdge = head.isAtEnd() ? Long.MAX_VALUE : (ticksLeft + TICKS_PER_MICRO - 1) / TICKS_PER_MICRO;
        return recording || firstLookAt == now ? 0 : now + Math.min(toEdge, LONGEST_STRIDE_MICROS);
    }

    @Override
    public void write(boolean level, long micros) {
        // A loader that stirs the output line as it listens has not had REC pressed for it.
        if (!motor || micros - lastLookAt < LONGEST_LOOK_AWAY_MICROS) {
            return;
        }
        long length = micros - lastEdgeAt;
        lastEdgeAt = micros;
        if (length > Burst.LONGEST_PULSE_MICROS || burstLength == MOST_PULSES) {
            endBurst();
            return;
        }
        if (burstLength == burst.length) {
            burst = Arrays.copyOf(burst, 2 * burstLength + FEWEST_PULSES);
        }
        burst[burstLength++] = (int) (length * TICKS_PER_MICRO / 2);
        if (burstLength >= FEWEST_PULSES) {
            movingUntil = micros + AFTERGLOW_MICROS;
            if (!recording) {
                recording = true;
                head = headAtStart.copyOn(tape);
                ticksLeft = ticksLeftAtStart;
            }
        }
    }

    @Override
    public void reset() {
        endBurst();
        now = 0;
        motor = false;
        recording = false;
        motorChangedAt = NEVER;
        lastLookAt = NEVER;
        lastEdgeAt = NEVER;
        movingUntil = NEVER;
    }

    @Override
    public void exchange(State state) {
        boolean sameTape = state.exchange(tape.fingerprint()) == tape.fingerprint();
        TapeHead savedHead = head.copyOn(tape);
        savedHead.exchange(state);
        long savedTicks = state.exchange(ticksLeft, 0, 2L * Integer.MAX_VALUE);
        now = Moments.exchange(state, now);
        motor = state.exchange(motor);
        motorChangedAt = Moments.exchange(state, motorChangedAt);
        firstLookAt = Moments.exchange(state, firstLookAt);
        lastLookAt = Moments.exchange(state, lastLookAt);
        state.require(0 <= now && lastLookAt <= now);
        movingUntil = Moments.exchange(state, movingUntil);
        recording = state.exchange(recording);
        if (state.isRestoring()) {
            if (sameTape) {
                head = savedHead;
                ticksLeft = savedTicks;
            }
            markStart();
            burstLength = 0;
            lastEdgeAt = NEVER;
        }
    }

    private void advance(long micros) {
        boolean waiting = tape.isPatient() && (micros - lastLookAt > LONGEST_LOOK_AWAY_MICROS || firstLookAt == now);
        if (motor && !recording && !waiting) {
            ticksLeft -= Math.max(micros - now, 0) * TICKS_PER_MICRO;
            while (ticksLeft <= 0) {
                if (head.next()) {
                    ticksLeft += 2L * head.length();
                } else if (looping) {
                    head = new TapeHead(tape);
                } else {
                    ticksLeft = 0;
                    break;
                }
            }
        }
        now = micros;
    }

    private void markStart() {
        headAtStart = head.copyOn(tape);
        ticksLeftAtStart = ticksLeft;
    }

    private void endBurst() {
        if (burstLength >= FEWEST_PULSES) {
            recordings.add(Burst.of(Arrays.copyOf(burst, burstLength)));
        }
        burstLength = 0;
    }
}
