package typein.window.sound;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import typein.machine.Sound;

/** The host's sound device. It is opened when it is first needed, and found again when it is unplugged or changed. */
public final class SoundOutput implements AutoCloseable {
    /** Two seconds of stereo samples. */
    private static final int SAMPLES_BETWEEN_LOOKS = 4 * Sound.SAMPLES_PER_SECOND;

    private final Supplier<Optional<Speaker>> speakers;
    private final Runnable onNone;
    private @Nullable Speaker speaker;
    private boolean hadOne;
    private long samplesUntilLook;

    /** @param onNone is told if the computer has no device at all */
    public SoundOutput(Supplier<Optional<Speaker>> speakers, Runnable onNone) {
        this.speakers = speakers;
        this.onNone = onNone;
    }

    /** As {@link Speaker#play}. */
    public void play(short[] samples, int count, double speed, float gain) {
        samplesUntilLook -= count;
        if (samplesUntilLook < 0) {
            look();
        }
        if (speaker != null) {
            speaker.play(samples, count, speed, gain);
        }
    }

    public void stop() {
        if (speaker != null) {
            speaker.stop();
        }
    }

    @Override
    public void close() {
        if (speaker != null) {
            speaker.close();
            speaker = null;
        }
    }

    /** A computer that had no device at the start is not asked again, since a failed search prints and stalls. */
    private void look() {
        if (speaker == null || speaker.isOutdated()) {
            close();
            speaker = speakers.get().orElse(null);
        }
        hadOne |= speaker != null;
        samplesUntilLook = hadOne ? SAMPLES_BETWEEN_LOOKS : Long.MAX_VALUE;
        if (!hadOne) {
            onNone.run();
        }
    }
}
