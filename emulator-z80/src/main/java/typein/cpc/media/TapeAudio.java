package typein.cpc.media;

import java.io.InputStream;
import java.util.Locale;

/** A tape as sound that a real CPC can load: unsigned 8-bit samples, mono. */
public final class TapeAudio extends InputStream {
    public static final int SAMPLES_PER_SECOND = 44_100;

    private static final long T_STATES_PER_SECOND = 1000L * Tape.T_STATES_PER_MILLI;
    private static final int CENTRE = 0x80;
    private static final int SWING = 0x60;
    private static final int SILENCE_FROM = 20 * Tape.T_STATES_PER_MILLI;

    private final TapeHead head;
    private final long samples;
    private long samplesRead;

    /** Of the pulse under the head, in units of which both a T-state and a sample have a whole number. */
    private long left;

    public TapeAudio(Tape tape) {
        head = new TapeHead(tape);
        long length = 0;
        for (TapeHead measure = new TapeHead(tape); measure.next(); ) {
            length += measure.length();
        }
        samples = (long) ((double) length * SAMPLES_PER_SECOND / T_STATES_PER_SECOND);
    }

    public long samples() {
        return samples;
    }

    public long seconds() {
        return samples / SAMPLES_PER_SECOND;
    }

    public String playingTime() {
        return "plays for " + clock(seconds());
    }

    static String clock(long seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    @Override
    public int read() {
        return samplesRead < samples ? nextSample() : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        int count = (int) Math.min(length, samples - samplesRead);
        for (int i = 0; i < count; i++) {
            buffer[offset + i] = (byte) nextSample();
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    /** The mean level over the sample's span, which keeps an edge's place between two samples. */
    private int nextSample() {
        long sum = 0;
        for (long span = T_STATES_PER_SECOND; span > 0; ) {
            if (left == 0) {
                head.next();
                left = (long) head.length() * SAMPLES_PER_SECOND;
            }
            long part = Math.min(span, left);
            if (head.length() < SILENCE_FROM) {
                sum += head.level() ? part : -part;
            }
            span -= part;
            left -= part;
        }
        samplesRead++;
        return (int) (CENTRE + SWING * sum / T_STATES_PER_SECOND);
    }
}
