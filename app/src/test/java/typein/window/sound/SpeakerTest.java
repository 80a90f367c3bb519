package typein.window.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;
import typein.machine.Sound;

/** A simulated clock drives both the machine's side and OpenAL's loopback device, which needs no hardware. */
class SpeakerTest {
    private static final int RATE = Sound.SAMPLES_PER_SECOND;
    private static final int SLICE_FRAMES = RATE / 200;
    private static final int DEVICE_FRAMES = RATE / 100;
    private static final double DEVICE_SECONDS = 0.01;

    private final short[] note = new short[2 * SLICE_FRAMES];
    private final short[] heard = new short[2 * DEVICE_FRAMES];
    private long device;
    private Speaker speaker;

    @BeforeEach
    void openLoopback() {
        device = SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        int[] format = {
            SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
            SOFTLoopback.ALC_STEREO_SOFT,
            SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
            SOFTLoopback.ALC_SHORT_SOFT,
            ALC10.ALC_FREQUENCY,
            RATE,
            0
        };
        speaker = new Speaker(device, ALC10.alcCreateContext(device, format));
        // A note that never comes near zero, so that any gap shows.
        for (int i = 0; i < note.length; i++) {
            note[i] = (short) (12_000 + 4_000 * Math.sin(2 * Math.PI * (i / 2) / 120));
        }
    }

    @AfterEach
    void close() {
        speaker.close();
    }

    @ParameterizedTest(name = "the device's clock runs at {0}")
    @ValueSource(doubles = {0.997, 1.003})
    void aNoteHeldForTenMinutesHasNoGapAndLittleDelay(double drift) {
        Random jitter = new Random(1);
        double deviceAt = 0;
        double longestDelay = 0;
        int quietest = Short.MAX_VALUE;
        for (int slice = 0; slice < 600 * 200; slice++) {
            double now = slice * 0.005 + jitter.nextDouble() * 0.004;
            for (; deviceAt < now; deviceAt += DEVICE_SECONDS / drift) {
                int level = listen();
                quietest = deviceAt > 0.1 ? Math.min(quietest, level) : quietest;
            }
            speaker.play(note, note.length, 1, 1);
            longestDelay = Math.max(longestDelay, speaker.delaySeconds());
        }
        assertThat(quietest).isGreaterThan(7_000);
        // Below the length at which samples are dropped, so the note had no click either.
        assertThat(longestDelay).isLessThan(0.06);
    }

    @Test
    void theBurstAfterAStallIsNotPlayedLate() {
        for (int slice = 0; slice < 50; slice++) {
            speaker.play(note, note.length, 1, 1);
        }
        assertThat(speaker.delaySeconds() + DEVICE_SECONDS).isLessThanOrEqualTo(0.08);
    }

    @Test
    void soundComesBackAfterTheQueueHasRunDry() {
        playFor(20, 1);
        for (int i = 0; i < 20; i++) {
            listen();
        }
        assertThat(listen()).isBetween(-2, 2);
        assertThat(playFor(20, 1)).isGreaterThan(7_000);
    }

    @Test
    void gainScalesTheLevel() {
        assertThat(playFor(20, 0.25f)).isBetween(1_900, 2_100);
    }

    @Test
    void theOutputOpensItsDeviceOnceAndSaysOnceThatThereIsNone() {
        int[] opened = {0, 0};
        SoundOutput present =
                new SoundOutput(() -> Optional.of(speaker).filter(it -> ++opened[0] > 0), () -> opened[1] = 99);
        SoundOutput absent = new SoundOutput(Optional::empty, () -> opened[1]++);
        for (int slice = 0; slice < 1000; slice++) {
            present.play(note, note.length, 1, 1);
            absent.play(note, note.length, 1, 1);
        }
        assertThat(opened).containsExactly(1, 1);
    }

    private int playFor(int lumps, float gain) {
        int level = 0;
        for (int i = 0; i < lumps; i++) {
            speaker.play(note, note.length, 1, gain);
            speaker.play(note, note.length, 1, gain);
            level = listen();
        }
        return level;
    }

    /** The lowest sample in the device's next lump. */
    private int listen() {
        SOFTLoopback.alcRenderSamplesSOFT(device, heard, DEVICE_FRAMES);
        int lowest = Short.MAX_VALUE;
        for (short sample : heard) {
            lowest = Math.min(lowest, sample);
        }
        return lowest;
    }
}
