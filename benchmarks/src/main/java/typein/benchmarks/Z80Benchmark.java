package typein.benchmarks;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import typein.z80.Bus;
import typein.z80.Z80;

/** The CPU alone, on plain RAM with no wait states. One operation is a million T-states, so the score is in MHz. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class Z80Benchmark {
    private static final int ADDRESSES = 0x10000;

    private final boolean[] unmarked = new boolean[ADDRESSES];
    private final Z80 cpu = new Z80(new Ram(Arrays.copyOf(Workload.assemble("sieve.asm"), ADDRESSES)));

    @Benchmark
    public int sieve() {
        cpu.run(cpu.tStates() + 1_000_000, unmarked);
        return cpu.altHl();
    }

    private static final class Ram extends Bus {
        private final byte[] bytes;

        Ram(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public long ready(long tState) {
            return tState;
        }

        @Override
        public int fetch(int address, long tState) {
            return read(address, tState);
        }

        @Override
        public int read(int address, long tState) {
            return bytes[address] & 0xFF;
        }

        @Override
        public void write(int address, int value, long tState) {
            bytes[address] = (byte) value;
        }

        @Override
        public int input(int port, long tState) {
            return 0xFF;
        }

        @Override
        public void output(int port, int value, long tState) {}

        @Override
        public int acknowledge(long tState) {
            return 0xFF;
        }
    }
}
