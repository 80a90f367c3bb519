package typein.runner.host;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import typein.cpc.media.Demodulator;
import typein.machine.InputException;

/** The samples of a WAV file, by the JDK's readers. A long one shows on a terminal how far it has got. */
final class WavReader extends FilterInputStream {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Consumer<String> terminal;
    private final long minutes;
    private final long bytesInMinute;
    private long bytesRead;
    private String shown = "";

    private WavReader(AudioInputStream samples, Consumer<String> terminal) {
        super(samples);
        this.terminal = terminal;
        double framesInMinute = 60.0 * samples.getFormat().getFrameRate();
        minutes = (long) Math.ceil(samples.getFrameLength() / framesInMinute);
        bytesInMinute = Math.max(
                1, Math.round(framesInMinute) * (long) samples.getFormat().getFrameSize());
    }

    @SuppressWarnings("SystemConsoleNull") // Where it is never null, a log gets a line that wipes itself.
    static Demodulator.Samples open(InputStream wav) throws IOException {
        return open(wav, System.console() == null ? line -> {} : System.err::print);
    }

    static Demodulator.Samples open(InputStream wav, Consumer<String> terminal) throws IOException {
        try {
            AudioInputStream stored = AudioSystem.getAudioInputStream(new BufferedInputStream(wav, BUFFER_BYTES));
            float rate = stored.getFormat().getSampleRate();
            int channels = stored.getFormat().getChannels();
            AudioFormat wanted = new AudioFormat(rate, Short.SIZE, channels, true, false);
            return new Demodulator.Samples(
                    rate, channels, new WavReader(AudioSystem.getAudioInputStream(wanted, stored), terminal));
        } catch (UnsupportedAudioFileException | IllegalArgumentException e) {
            throw new InputException("this WAV file is broken or compressed; convert it to a WAV of plain PCM", e);
        }
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = super.read(into, offset, length);
        long before = bytesRead / bytesInMinute;
        bytesRead += Math.max(count, 0);
        if (bytesRead / bytesInMinute > before) {
            shown = "typein: listening to the recording: " + (before + 1) + " of " + minutes + " minutes";
            terminal.accept("\r" + shown);
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        if (!shown.isEmpty()) {
            terminal.accept("\r" + " ".repeat(shown.length()) + "\r");
        }
        super.close();
    }
}
