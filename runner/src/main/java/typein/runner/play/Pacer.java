package typein.runner.play;

import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import typein.runner.session.MachineSession;

/** Keeps emulated time in step with the host's clock. The display's refresh rate plays no part. */
public final class Pacer {
    /** A machine whose clock has moved further than this, or backwards, has been reset or restored. */
    private static final long LONGEST_SLICE_MICROS = 20_000;

    /** A longer delay is not made up for: the host was asleep, or is too slow for this speed. */
    private static final long MAX_DEBT_NANOS = 250_000_000;

    private long dueNanos;
    private long lastMicros;

    /** Holds a session that has no {@link Player} to a speed, except while it is busy with a medium or a paste. */
    public static void pace(MachineSession session, double speed, LongSupplier nanos, LongConsumer sleep) {
        Pacer pacer = new Pacer();
        pacer.restart(nanos.getAsLong());
        session.addObserver(() -> {
            double pace = session.activity().isPresent() ? Double.POSITIVE_INFINITY : speed;
            long micros = pacer.sliceTo(session.machine().timeMicros()).orElse(0);
            long now = nanos.getAsLong();
            sleep.accept(pacer.afterSlice(micros, pace, now) - now);
        });
    }

    /** Forgets any lead or debt. */
    void restart(long nowNanos) {
        dueNanos = nowNanos;
    }

    /** The length of the slice that ends at this emulated time; empty if the machine has jumped there. */
    OptionalLong sliceTo(long timeMicros) {
        long micros = timeMicros - lastMicros;
        lastMicros = timeMicros;
        return micros < 0 || micros > LONGEST_SLICE_MICROS ? OptionalLong.empty() : OptionalLong.of(micros);
    }

    /** Accounts for a slice, and returns when the next may begin. Errors in sleeping do not add up. */
    long afterSlice(long micros, double speed, long nowNanos) {
        dueNanos += Math.round(micros * 1000 / speed);
        if (Double.isInfinite(speed) || nowNanos - dueNanos > MAX_DEBT_NANOS) {
            dueNanos = nowNanos;
        }
        return dueNanos;
    }
}
