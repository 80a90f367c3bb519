package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import typein.machine.Sound;

/** Catching up in strides must give what stepping every microsecond gives. */
class FastPathTest {
    private static final int FRAMES = 5;

    static short[] samples(Sound sound) {
        short[] buffer = new short[1 << 16];
        return Arrays.copyOf(buffer, sound.read(buffer));
    }

    @Property(seed = "7", tries = 100, shrinking = ShrinkingMode.OFF)
    void randomProgramsGiveTheSameFramesSamplesAndState(@ForAll long seed) {
        RandomProgram program = new RandomProgram(seed);
        SteppedBoard reference = new SteppedBoard(program.config, program.ram);
        Cpc rendered = program.newMachine();
        Cpc headless = program.newMachine();
        headless.setRendering(false);
        Random slices = new Random(seed);

        for (int frame = 1; frame <= FRAMES; frame++) {
            while (rendered.timeMicros() < (long) frame * Rig.FRAME_MICROS) {
                rendered.run(1 + slices.nextInt(5000));
            }
            reference.runUntil(rendered.cpu().tStates());
            assertThat(Arrays.mismatch(rendered.picture().pixels(), reference.screen.finished))
                    .as("first wrong pixel of frame %d", frame)
                    .isEqualTo(-1);
            assertThat(samples(rendered.sound())).isEqualTo(samples(reference.board.io.audio));
        }
        headless.run(rendered.timeMicros());

        byte[] state = reference.saveState();
        assertThat(Arrays.mismatch(rendered.saveState(), state))
                .as("rendered state")
                .isEqualTo(-1);
        assertThat(Arrays.mismatch(headless.saveState(), state))
                .as("headless state")
                .isEqualTo(-1);
    }

    @Test
    void runningAllocatesNothing() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Cpc cpc = new RandomProgram(1).newMachine();
        cpc.watches().onExecute(0x38, () -> {});
        short[] buffer = new short[4096];
        int frames = 100;
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) { // the first loads classes
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < frames; frame++) {
                cpc.run(Rig.FRAME_MICROS);
                cpc.picture();
                cpc.sound().read(buffer);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).as("bytes in %d frames", frames).isLessThan(frames);
    }
}
