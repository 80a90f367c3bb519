package typein.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import typein.hp.panel.Lcd;
import typein.machine.Machine;
import typein.runner.saturn.SaturnOptions;
import typein.runner.saturn.SaturnSession;

/** The Saturn hardware. An operation is one emulated second, so the score is a multiple of real time. */
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@State(Scope.Thread)
public class SaturnBenchmark {
    private static final int FRAMES_PER_SECOND = 60;

    /** Endless programs, and a calculator that waits for a key. */
    public enum Load {
        LINES("LBL A, RANDOM, 6, ×, IP, STO+ B, RCL B, 7, ÷, FP, x=0?, XEQ B, GTO A, LBL B, 0, STO B, RTN"),
        LOGARITHMS("LBL A, RANDOM, LN, e^x, GTO A"),
        ANGLES("LBL A, RANDOM, ASIN, SIN, GTO A"),
        ASLEEP("LBL A, RTN");

        private final String listing;

        Load(String listing) {
            this.listing = listing;
        }
    }

    @Param
    public Load load = Load.LINES;

    private final SaturnSession session = new SaturnSession(SaturnOptions.PLAIN);

    @Setup
    public void start() {
        session.paste(load.listing);
        session.step("press XEQ SQRT");
        session.step("wait 1");
        if (session.machine().isWaitingForKey() != (load == Load.ASLEEP)) {
            throw new IllegalStateException(session.screenText());
        }
    }

    /** With the LCD read for each frame, as the window does. */
    @Benchmark
    public Lcd emulatedSecond() {
        Lcd lcd = Lcd.BLANK;
        for (int frame = 0; frame < FRAMES_PER_SECOND; frame++) {
            session.run(Machine.MICROS_PER_SECOND / FRAMES_PER_SECOND);
            lcd = session.machine().lcd();
        }
        return lcd;
    }
}
