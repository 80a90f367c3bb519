package typein.cpc.media;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import typein.machine.InputException;

/**
 * Turns the sound of a cassette into its pulses, as the amplifier in a CPC's deck does, and knows nothing of what they
 * mean. Reading it gives them as the runs of a {@link Csw}.
 */
public final class Demodulator extends InputStream {
    private static final int LOWEST_RATE = 4000;
    private static final int HIGHEST_RATE = 768_000;
    private static final int MOST_CHANNELS = 32;
    private static final int MOST_HOURS = 3;

    /** Fine enough for any loader, and a pulse of up to 2 ms takes one byte. */
    private static final int RUNS_RATE = 125_000;

    private static final int LONGEST_RUN = 60 * RUNS_RATE;

    /** 64 microseconds, half of the firmware's shortest pulse. */
    private static final int GLITCH = 8;

    private static final int FRAMES = 4096;

    /** A swing counts if it gets this far past zero, as a part of the mean magnitude over the last few cycles. */
    private static final float HYSTERESIS = 0.3f;

    private static final double MAGNITUDE_SECONDS = 3e-3;

    /**
     * Sound as frames of 16-bit samples, low byte first.
     *
     * @param rate in frames a second
     */
    public record Samples(double rate, int channels, InputStream bytes) {}

    private final Samples samples;
    private final byte[] frames;
    private final BandPass[] filters;
    private final float[][] filtered;
    private final double[] loudness;
    private final ByteArrayOutputStream made = new ByteArrayOutputStream();
    private ByteArrayInputStream unread = new ByteArrayInputStream(new byte[0]);
    private boolean ended;
    private int channel;
    private long frame;

    /** 1 while the level is low and -1 while it is high, so that the next edge is always a rise. */
    private float sign = 1;

    private float magnitude;
    private float before;
    private double crossedAt;
    // In runs. The last edge is held back, in case the next one shows it to be a glitch.
    private long writtenEdge;
    private long heldEdge = -1;

    private Demodulator(Samples samples) {
        this.samples = samples;
        frames = new byte[FRAMES * samples.channels() * Short.BYTES];
        filters = new BandPass[samples.channels()];
        Arrays.setAll(filters, i -> new BandPass(samples.rate()));
        filtered = new float[samples.channels()][FRAMES];
        loudness = new double[samples.channels()];
    }

    /** The CDT image of a recording, which is read as a stream. */
    public static byte[] toCdt(Samples samples) throws IOException {
        if (!(LOWEST_RATE <= samples.rate() && samples.rate() <= HIGHEST_RATE) || samples.channels() > MOST_CHANNELS) {
            throw new InputException("this recording's sample rate or number of channels cannot be used;"
                    + " convert it to 44,100 Hz, mono or stereo");
        }
        try (InputStream runs = new Demodulator(samples)) {
            return Csw.toCdt(RUNS_RATE, false, runs);
        }
    }

    @Override
    public void close() throws IOException {
        samples.bytes().close();
    }

    @Override
    public int read() throws IOException {
        return waiting().read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return waiting().read(into, offset, length);
    }

    private InputStream waiting() throws IOException {
        while (unread.available() == 0 && !ended) {
            listen();
            unread = new ByteArrayInputStream(made.toByteArray());
            made.reset();
        }
        return unread;
    }

    private void listen() throws IOException {
        int frameBytes = frames.length / FRAMES;
        int count = samples.bytes().readNBytes(frames, 0, frames.length) / frameBytes;
        ended = count < FRAMES;
        if (ended && count > 0) {
            // The filters are still holding the last 2 ms.
            for (int at = count * frameBytes; at < frames.length; at++) {
                frames[at] = frames[at - frameBytes];
            }
            count = FRAMES;
        }
        for (int i = 0; i < filters.length; i++) {
            loudness[i] = loudness[i] / 2 + filters[i].run(frames, i * Short.BYTES, frameBytes, filtered[i], count);
        }
        // Channels are not mixed: one may be dead, or the other's opposite.
        for (int i = 0; i < filters.length; i++) {
            channel = loudness[i] > 2 * loudness[channel] ? i : channel;
        }
        findEdges(filtered[channel], count);
        frame += count;
        if (frame > samples.rate() * MOST_HOURS * 3600) {
            throw new InputException(
                    "this recording is longer than " + MOST_HOURS + " hours; cut it into shorter ones");
        }
        if (ended && heldEdge >= 0) {
            write(heldEdge);
            write(Math.max(heldEdge + 1, toRuns((double) frame)));
        }
    }

    /** An edge is timed where the wave last crossed zero, between two samples. */
    private void findEdges(float[] wave, int count) {
        float pace = (float) (1 / (samples.rate() * MAGNITUDE_SECONDS));
        for (int i = 0; i < count; i++) {
            float now = sign * wave[i];
            // The 1 keeps it from fading to where floating point is slow.
            magnitude += pace * (Math.abs(now) + 1 - magnitude);
            if (now > 0 && before <= 0) {
                crossedAt = frame + i - (double) (now / (now - before));
            }
            before = now;
            if (now > HYSTERESIS * magnitude) {
                sign = -sign;
                before = -now;
                onEdge(Math.max(toRuns(crossedAt), writtenEdge + 1));
            }
        }
    }

    private long toRuns(double frames) {
        return Math.round(frames * RUNS_RATE / samples.rate());
    }

    private void onEdge(long at) {
        if (heldEdge >= 0 && at - heldEdge < GLITCH) {
            heldEdge = -1;
            return;
        }
        if (heldEdge >= 0) {
            write(heldEdge);
        }
        heldEdge = at;
    }

    /** A silence that no one pulse can hold is broken by the shortest there is. */
    private void write(long edge) {
        while (edge - writtenEdge > 2 * LONGEST_RUN) {
            write(writtenEdge + LONGEST_RUN);
            write(writtenEdge + 1);
        }
        int run = (int) (edge - writtenEdge);
        made.write(run > 0xFF ? 0 : run);
        Bytes.write(made, run > 0xFF ? Integer.BYTES : 0, run);
        writtenEdge = edge;
    }
}
