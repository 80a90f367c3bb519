package typein.cpc.media;

/**
 * Keeps what a cassette's signal is made of, from about 400 Hz to 5 kHz: a short mean takes off hiss, and a long one is
 * subtracted with any offset and hum. Means delay all frequencies alike, so edges keep their places.
 */
final class BandPass {
    private static final double SHORT_SECONDS = 110e-6;
    private static final double LONG_SECONDS = 2e-3;

    private final Window smooth;
    // Two means in a row weigh the samples as a triangle, which lets far less of the signal itself through.
    private final Window once;
    private final Window twice;
    private final Window delay;
    private final double longScale;

    /** The last so many values. */
    private static final class Window {
        private final long[] values;
        private int next;
        private long sum;

        Window(int length) {
            values = new long[length];
        }

        /** Gives the value that drops out. */
        long shift(long value) {
            long oldest = values[next];
            values[next] = value;
            next = next + 1 == values.length ? 0 : next + 1;
            sum += value - oldest;
            return oldest;
        }

        long sumWith(long value) {
            shift(value);
            return sum;
        }
    }

    BandPass(double rate) {
        int length = (int) Math.round(rate * LONG_SECONDS);
        smooth = new Window((int) Math.max(1, Math.round(rate * SHORT_SECONDS)));
        once = new Window(length);
        twice = new Window(length);
        delay = new Window(length - 1);
        longScale = 1.0 / length / length;
    }

    /** Filters one channel of frames of 16-bit samples, low byte first. Gives the sum of the result's magnitudes. */
    double run(byte[] frames, int first, int frameBytes, float[] into, int count) {
        double loudness = 0;
        for (int i = 0, at = first; i < count; i++, at += frameBytes) {
            long smoothed = smooth.sumWith(frames[at + 1] << 8 | frames[at] & 0xFF);
            into[i] = (float) (delay.shift(smoothed) - twice.sumWith(once.sumWith(smoothed)) * longScale);
            loudness += Math.abs(into[i]);
        }
        return loudness;
    }
}
