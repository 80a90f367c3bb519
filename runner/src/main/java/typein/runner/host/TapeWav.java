package typein.runner.host;

import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeAudio;
import typein.machine.InputException;
import typein.runner.files.Format;
import typein.runner.files.HostWriter;

/** Writes a tape as a WAV file, to be played into a real CPC. */
public final class TapeWav {
    private static final int MAX_MINUTES = 90;

    private TapeWav() {}

    /** Gives the time that it plays for. An hour of it would not fit a small heap, so it is streamed. */
    public static String write(Tape tape, Path file, HostWriter writer) {
        TapeAudio audio = new TapeAudio(tape);
        if (audio.seconds() > MAX_MINUTES * 60) {
            throw new InputException(
                    file + ": it would play for more than " + MAX_MINUTES + " minutes; split the tape");
        }
        AudioFormat format = new AudioFormat(TapeAudio.SAMPLES_PER_SECOND, Byte.SIZE, 1, false, false);
        AudioInputStream samples = new AudioInputStream(audio, format, audio.samples() & ~1);
        writer.write(file, Format.WAV, out -> AudioSystem.write(samples, AudioFileFormat.Type.WAVE, out));
        return audio.playingTime();
    }
}
