package typein.runner.cpc.media;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeAudio;
import typein.machine.InputException;
import typein.runner.files.HostFiles;

/** Writes a tape as a WAV file, to be played into a real CPC. */
public final class TapeWav {
    private static final int MAX_MINUTES = 90;

    private TapeWav() {}

    /** Gives the time that it plays for. An hour of it would not fit a small heap, so it is streamed. */
    public static String write(Tape tape, Path file) {
        TapeAudio audio = new TapeAudio(tape);
        if (audio.seconds() > MAX_MINUTES * 60) {
            throw new InputException(
                    file + ": it would play for more than " + MAX_MINUTES + " minutes; split the tape");
        }
        if (Files.exists(file) && !file.toString().toLowerCase(Locale.ROOT).endsWith(".wav")) {
            throw new InputException(file + ": this file exists, and is no WAV file; choose another name");
        }
        AudioFormat format = new AudioFormat(TapeAudio.SAMPLES_PER_SECOND, Byte.SIZE, 1, false, false);
        AudioInputStream samples = new AudioInputStream(audio, format, audio.samples() & ~1);
        HostFiles.replace(file, out -> AudioSystem.write(samples, AudioFileFormat.Type.WAVE, out));
        return playingTime(audio);
    }

    static String playingTime(TapeAudio audio) {
        return String.format("plays for %d:%02d", audio.seconds() / 60, audio.seconds() % 60);
    }
}
