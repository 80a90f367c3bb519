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
import typein.machine.Machine;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;

/** The calculator's model at full speed, through a session as every front end drives it. */
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class CalculatorBenchmark {
    /** A calculator that holds the eight-queens benchmark: 46,368 lines, four minutes on a real 32S. */
    @State(Scope.Thread)
    public static class Queens {
        private final ModelSession session = new ModelSession(CalculatorOptions.PLAIN);

        @Setup
        public void load() {
            session.setLimitMicros(300 * Machine.MICROS_PER_SECOND);
            session.paste("""
                    LBL A, CLVARS, 8, STO R
                    LBL B, RCL R, RCL X, x=y?, GTO F, 1, STO+ X, RCL X, STO i, RCL R, STO(i)
                    LBL C, 1, STO+ S, RCL X, STO Y
                    LBL D, 1, STO- Y, RCL Y, x=0?, GTO B, STO i, RCL(i), RCL X, STO i, x<>y, RCL-(i), x=0?, GTO E
                    ABS, RCL X, RCL- Y, x≠y?, GTO D
                    LBL E, RCL X, STO i, DSE(i), GTO C, DSE X, GTO E
                    LBL F, RCL S, RTN
                    """);
        }
    }

    /** The functions that have most to work out, with the keys for their arguments. */
    @State(Scope.Thread)
    public static class SlowKey {
        @Param({"RAD 9.87 E 499 TAN", "200.5 +/- x!", "1600 ENTER 800 Cn,r", "2 ENTER 3 ENTER 4 ENTER 5 CMPLX y^x"})
        public String keys = "";

        private final ModelSession session = new ModelSession(CalculatorOptions.PLAIN);
    }

    @Benchmark
    public String eightQueens(Queens queens) {
        queens.session.step("keys XEQ A");
        String result = queens.session.screenText();
        if (!result.equals("876.0000\n")) {
            throw new IllegalStateException(result);
        }
        return result;
    }

    @Benchmark
    public String slowKey(SlowKey key) {
        return key.session.step("keys " + key.keys);
    }
}
