package typein.cpc.media;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import typein.machine.InputException;

/** A tape as audio for a real CPC: 44.1 kHz, 8 bits, mono. */
public final class Wav {
    private static final int RATE = 44_100;
    private static final long T_STATES_PER_SECOND = 1000L * Tape.T_STATES_PER_MILLI;
    private static final int MAX_MINUTES = 90;
    private static final int HEADER_BYTES = 44;
    private static final int CHUNK_BYTES = 1 << 16;
    private static final int CENTRE = 0x80;
    private static final int SWING = 0x60;
    private static final int SILENCE_FROM = 20 * Tape.T_STATES_PER_MILLI;

    /** Takes the file piece by piece, since an hour of it does not fit a small heap. */
    @FunctionalInterface
    public interface Sink<E extends Exception> {
        void write(byte[] bytes, int offset, int length) throws E;
    }

    private Wav() {}

    /** How long the tape plays. */
    public static long seconds(Tape tape) {
        return length(tape) / T_STATES_PER_SECOND;
    }

    public static <E extends Exception> void write(Tape tape, Sink<E> out) throws E {
        long length = length(tape);
        if (length > MAX_MINUTES * 60 * T_STATES_PER_SECOND) {
            throw new InputException("this tape plays for more than " + MAX_MINUTES + " minutes; split it");
        }
        int samples = (int) (length * RATE / T_STATES_PER_SECOND) & ~1;
        out.write(header(samples), 0, HEADER_BYTES);

        // Each sample is the mean level over its span, which keeps an edge's place between two samples.
        TapeHead head = new TapeHead(tape);
        byte[] chunk = new byte[CHUNK_BYTES];
        long left = 0;
        for (int sample = 0; sample < samples; sample++) {
            long sum = 0;
            for (long span = T_STATES_PER_SECOND; span > 0; ) {
                if (left == 0) {
                    head.next();
                    left = (long) head.length() * RATE;
                }
                long part = Math.min(span, left);
                sum += head.length() >= SILENCE_FROM ? 0 : head.level() ? part : -part;
                span -= part;
                left -= part;
            }
            int place = sample % CHUNK_BYTES;
            chunk[place] = (byte) (CENTRE + SWING * sum / T_STATES_PER_SECOND);
            if (place == CHUNK_BYTES - 1 || sample == samples - 1) {
                out.write(chunk, 0, place + 1);
            }
        }
    }

    private static long length(Tape tape) {
        long length = 0;
        for (TapeHead head = new TapeHead(tape); head.next(); ) {
            length += head.length();
        }
        return length;
    }

    private static byte[] header(int samples) {
        return ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(Bytes.of("RIFF"))
                .putInt(HEADER_BYTES - 8 + samples)
                .put(Bytes.of("WAVEfmt "))
                .putInt(16)
                .putShort((short) 1) // PCM
                .putShort((short) 1) // channels
                .putInt(RATE)
                .putInt(RATE) // bytes a second
                .putShort((short) 1) // bytes a sample
                .putShort((short) 8) // bits a sample
                .put(Bytes.of("data"))
                .putInt(samples)
                .array();
    }
}
