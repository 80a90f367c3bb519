package typein.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import typein.cpc.Model;
import typein.machine.Machine;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;

/** What a user pays besides raw speed: the load at real speed, garbage, and slowing down with age. */
public final class Costs {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int FRAME_MICROS = 19_968;
    private static final int MINUTE_FRAMES = (int) (60 * Machine.MICROS_PER_SECOND / FRAME_MICROS);

    private final CpcSession session = new CpcSession(CpcOptions.of(Model.CPC6128));
    private final short[] samples = new short[4096];

    private Costs() {
        session.type(Workload.PRINT.listing.strip());
        session.type("run");
        session.machine().setRendering(true);
    }

    public static void main(String[] args) {

        Costs costs = new Costs();
        costs.load(MINUTE_FRAMES / 6, true);
        report("One core at real speed, seconds 10 to 40", "%.1f%%", 100 * costs.load(MINUTE_FRAMES / 2, true));
        costs.load(4 * MINUTE_FRAMES, false);
        double early = costs.load(5 * MINUTE_FRAMES, false);
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        costs.load(45 * MINUTE_FRAMES, false);
        allocated = THREADS.getCurrentThreadAllocatedBytes() - allocated;
        report("Bytes allocated in a frame", "%.1f", allocated / (45.0 * MINUTE_FRAMES));
        report("Cost of minutes 55 to 60 against 5 to 10", "%.2f", costs.load(5 * MINUTE_FRAMES, false) / early);
    }

    /** Runs frames as the window does, and returns this thread's CPU time as a share of the emulated time. */
    private double load(int frames, boolean paced) {
        long cpuNanos = THREADS.getCurrentThreadCpuTime();
        long due = System.nanoTime();
        for (int frame = 0; frame < frames; frame++) {
            session.run(FRAME_MICROS);
            session.machine().sound().read(samples);
            due += 1000L * FRAME_MICROS;
            if (paced) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
        }
        return (THREADS.getCurrentThreadCpuTime() - cpuNanos) / (1000.0 * FRAME_MICROS * frames);
    }

    private static void report(String what, String format, double value) {
        System.out.println("| " + what + " | " + String.format(Locale.ROOT, format, value) + " |");
    }
}
