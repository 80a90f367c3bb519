package typein.benchmarks;

import java.util.Map;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import typein.cpc.Cpc;
import typein.cpc.CpcConfig;
import typein.cpc.Model;
import typein.machine.Machine;

/** Video and sound with the CPU halted. One operation is an emulated second, so the score is times real speed. */
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class BoardBenchmark {
    private static final int HALT = 0x76;
    private static final int SLICES = 200;
    private static final int[] STANDARD_SCREEN = {63, 40, 46, 0x8E, 38, 0, 25, 30, 0, 7, 0, 0, 0x30, 0};

    /** A halted machine with the standard screen, full of random bytes. */
    @State(Scope.Thread)
    public static class Board {
        @Param({"true", "false"})
        public boolean render;

        final Cpc cpc = new Cpc(new CpcConfig(Model.CPC6128, 0, haltingRom(), Map.of()));
        private final short[] samples = new short[1024];

        private static byte[] haltingRom() {
            byte[] rom = new byte[0x8000];
            rom[0] = HALT;
            return rom;
        }

        @Setup
        public void switchOn() {
            byte[] ram = new byte[0x10000];
            new Random(1).nextBytes(ram);
            cpc.memory().loadRam(ram);
            for (int register = 0; register < STANDARD_SCREEN.length; register++) {
                cpc.output(0xBC00, register);
                cpc.output(0xBD00, STANDARD_SCREEN[register]);
            }
            cpc.setRendering(render);
        }

        int runSecond() {
            int taken = 0;
            for (int slice = 0; slice < SLICES; slice++) {
                cpc.run(Machine.MICROS_PER_SECOND / SLICES);
                taken += cpc.sound().read(samples);
            }
            return taken;
        }
    }

    /** A silent screen. */
    @State(Scope.Thread)
    public static class Screen extends Board {
        @Param({"0", "1", "2"})
        public int mode;

        @Setup
        public void setMode() {
            cpc.output(0x7F00, 0x80 | mode);
        }
    }

    /** A screen in mode 0, and three tones, one with an envelope and one with noise of period 4. */
    @State(Scope.Thread)
    public static class Music extends Board {
        private static final int[] REGISTERS = {142, 0, 113, 0, 95, 0, 4, 0x18, 15, 16, 12, 50, 0, 10};

        @Setup
        public void play() {
            for (int register = 0; register < REGISTERS.length; register++) {
                cpc.psg().select(register);
                cpc.psg().write(REGISTERS[register]);
            }
        }
    }

    @Benchmark
    public int video(Screen screen) {
        return screen.runSecond();
    }

    @Benchmark
    public int sound(Music music) {
        return music.runSecond();
    }
}
