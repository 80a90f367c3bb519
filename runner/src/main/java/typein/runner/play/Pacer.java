package typein.runner.play;

/** Keeps emulated time in step with the host's clock. The display's refresh rate plays no part. */
final class Pacer {
    /** A longer delay is not made up for: the host was asleep, or is too slow for this speed. */
    private static final long MAX_DEBT_NANOS = 250_000_000;

    private long dueNanos;

    /** Forgets any lead or debt. */
    void restart(long nowNanos) {
        dueNanos = nowNanos;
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
