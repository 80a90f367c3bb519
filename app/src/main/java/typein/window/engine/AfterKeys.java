package typein.window.engine;

import java.util.ArrayList;
import java.util.List;

/** Work, such as saving, that waits until the machine has had the keys that are on their way. */
final class AfterKeys {
    /** The machine has this long to take in the last key. */
    private static final long SETTLE_MICROS = 300_000;

    private static final long LONGEST_WAIT_MICROS = 5_000_000;

    private final List<Runnable> waiting = new ArrayList<>();
    private long askedAtMicros;
    private long typedAtMicros = -SETTLE_MICROS;

    void add(Runnable work, long nowMicros) {
        askedAtMicros = nowMicros;
        waiting.add(work);
    }

    void afterSlice(long nowMicros, boolean typing) {
        typedAtMicros = typing ? nowMicros : typedAtMicros;
        if (Math.abs(nowMicros - typedAtMicros) >= SETTLE_MICROS
                || Math.abs(nowMicros - askedAtMicros) >= LONGEST_WAIT_MICROS) {
            runAll();
        }
    }

    void runAll() {
        List<Runnable> due = List.copyOf(waiting);
        waiting.clear();
        due.forEach(Runnable::run);
    }
}
