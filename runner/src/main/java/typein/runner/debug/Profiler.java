package typein.runner.debug;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import typein.cpc.Watches;
import typein.cpc.drive.BasicMonitor;
import typein.machine.Machine;

/** Charges emulated time to the BASIC line that is running, by watching BASIC's pointer to it. */
final class Profiler {
    private static final int LONGEST_TEXT = 60;

    private final Target target;
    private final Map<Integer, Long> microsByLine = new HashMap<>();
    private long sinceMicros;

    private Profiler(Target target) {
        this.target = target;
    }

    /** Runs for this long, or until the machine waits for a key, and lists the lines, dearest first. */
    static String run(Target target, long micros) {
        return new Profiler(target).profile(micros);
    }

    private String profile(long micros) {
        BasicMonitor basic = target.basic();
        sinceMicros = target.cpc.timeMicros();
        // The low byte is written first, and the watch comes before it: the pointer is still the old line's.
        Watches.Handle watch = target.cpc.watches().onWrite(basic.linePointer(), (address, value) -> charge());
        try {
            target.session.console().keyWait().forget();
            target.session.runUntil(target.cpc::isWaitingForKey, micros);
        } finally {
            watch.remove();
        }
        charge();
        return report();
    }

    private void charge() {
        long now = target.cpc.timeMicros();
        target.basic().line().ifPresent(line -> microsByLine.merge(line, now - sinceMicros, Long::sum));
        sinceMicros = now;
    }

    private String report() {
        double total = microsByLine.values().stream().mapToLong(Long::longValue).sum();
        if (total == 0) {
            return "no program line ran\n";
        }
        List<Map.Entry<Integer, Long>> lines = microsByLine.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .toList();
        StringBuilder text = new StringBuilder(" seconds  share  line\n");
        for (Map.Entry<Integer, Long> line : lines) {
            String listed = target.describeLine(line.getKey()).replaceFirst("(.{" + LONGEST_TEXT + "}).+", "$1...");
            double seconds = (double) line.getValue() / Machine.MICROS_PER_SECOND;
            text.append(
                    String.format(Locale.ROOT, "%8.3f %5.1f%%  %s\n", seconds, 100 * line.getValue() / total, listed));
        }
        return text.toString();
    }
}
