package typein.runner.script;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import typein.machine.Machine;
import typein.runner.LimitException;

/**
 * Passes a machine's time. Steps and loading are plain blocking code; whoever wants to show or pace them observes the
 * slices in which all emulated time passes.
 */
public abstract class Clockwork {
    public static final long DEFAULT_LIMIT_MICROS = 120 * Machine.MICROS_PER_SECOND;

    private static final long SLICE_MICROS = 5_000;

    private final List<Runnable> observers = new ArrayList<>();
    private long limitMicros = DEFAULT_LIMIT_MICROS;
    private boolean interrupted;

    public abstract Machine machine();

    /** Whether the slice that has just passed went on loading the opened file, which no limit counts. */
    protected boolean excuses(long micros) {
        return false;
    }

    /** Housekeeping between slices, such as writing back what was saved. */
    protected void afterSlice() {}

    /** Calls {@code observer} after every slice. It may press keys, sleep, or throw to abandon the step. */
    public final void addObserver(Runnable observer) {
        observers.add(observer);
    }

    /** How long a step may wait. */
    public final long limitMicros() {
        return limitMicros;
    }

    public final void setLimitMicros(long micros) {
        limitMicros = micros;
    }

    /** Ends the current step's waits early, as a breakpoint does. */
    public final void interrupt() {
        interrupted = true;
    }

    /** Lets the machine run again after an interruption. Every step begins with this. */
    public final void resume() {
        interrupted = false;
    }

    public final boolean isInterrupted() {
        return interrupted;
    }

    public final void run(long micros) {
        runUntil(() -> false, micros);
    }

    /** Runs until the condition holds, which is asked between slices. False if the time passed first. */
    public final boolean runUntil(BooleanSupplier condition, long micros) {
        return runUntil(condition, micros, false);
    }

    private boolean runUntil(BooleanSupplier condition, long micros, boolean loadingIsFree) {
        Machine machine = machine();
        long left = micros;
        while (!interrupted && !condition.getAsBoolean()) {
            if (left <= 0) {
                return false;
            }
            // Counted by slices, since an observer may reset or rewind the clock.
            long before = machine.timeMicros();
            machine.run(Math.min(left, SLICE_MICROS));
            long passed = machine.timeMicros() - before;
            left -= loadingIsFree && excuses(passed) ? 0 : passed;
            afterSlice();
            for (int i = 0; i < observers.size(); i++) {
                observers.get(i).run();
            }
        }
        return true;
    }

    /** As {@link #runUntil}, but a wait in vain is a {@link LimitException}. */
    public final void await(BooleanSupplier condition, long micros) {
        if (!runUntil(condition, micros, true)) {
            throw new LimitException("the machine was still busy after "
                    + BigDecimal.valueOf(micros, 6).stripTrailingZeros().toPlainString()
                    + " emulated seconds; allow more with --limit or ready SECONDS, or use wait and press"
                    + " for a program that never waits");
        }
    }

    /** The {@code ready} step. */
    public void ready(long micros) {
        await(machine()::isWaitingForKey, micros);
    }
}
