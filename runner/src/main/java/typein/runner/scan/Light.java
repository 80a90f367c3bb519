package typein.runner.scan;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.alg.misc.ImageStatistics;
import boofcv.alg.misc.PixelMath;
import boofcv.struct.image.GrayU8;
import java.util.stream.IntStream;

/** Evens out the light: whatever the lamp, the paper and the ribbon, paper becomes 0 and ink about 1. */
final class Light {
    private static final int BLOCKS_ALONG = 160;
    private static final double FAINTEST_INK = 0.45;

    /** No pixel counts for more than this, when 1 is {@link Ink#FULL}. */
    private static final int MOST = 220;

    private Light() {}

    /** How much of the light that falls on each pixel is taken by ink. The picture's pixels are used for it. */
    static Ink ink(GrayU8 grey) {
        int block = Math.max(8, Math.max(grey.width, grey.height) / BLOCKS_ALONG);
        if (isLightOnDark(shrunk(grey, block / 4))) {
            subtractFrom(255, grey);
        }
        // A closing takes out the print, and keeps the edges of shadows and tinted panels where they are.
        GrayU8 paper = spread(spread(blockPeaks(shrunk(grey, block / 4), 4), 1), -1);
        PixelMath.boundImage(paper, Math.max(1, ImageStatistics.max(paper) / 6), 255);
        divide(grey, paper, block / 4 * 4, 0);
        subtractFrom(Ink.PAPER + quantile(grey, 0.6), grey);
        return new Ink(grey);
    }

    private static void subtractFrom(int level, GrayU8 image) {
        for (int i = 0; i < image.data.length; i++) {
            image.data[i] = (byte) Math.max(0, Math.min(255, level - (image.data[i] & 0xFF)));
        }
    }

    /** Brings faded print up to the strength of the rest, in place. A block is about a letter high. */
    static void evenInk(Ink ink, int block) {
        GrayU8 peaks = blockPeaks(ink.pixels(), block);
        double noise = new Ink(peaks).quantile(0.995) / 3;
        double usual = Fit.quantile(
                IntStream.range(0, peaks.data.length)
                        .mapToDouble(new Ink(peaks)::get)
                        .filter(peak -> peak > noise)
                        .toArray(),
                0.5);
        GrayU8 strength = spread(peaks, 1);
        PixelMath.boundImage(strength, level(FAINTEST_INK * usual), level(1.15 * usual));
        divide(ink.pixels(), strength, block, Ink.PAPER);
    }

    private static int level(double ink) {
        return (int) Math.min(255, Math.round(Ink.PAPER + Ink.FULL * Math.max(0.05, ink)));
    }

    static GrayU8 shrunk(GrayU8 image, int factor) {
        if (factor <= 1) {
            return image;
        }
        GrayU8 small = new GrayU8((image.width + factor - 1) / factor, (image.height + factor - 1) / factor);
        AverageDownSampleOps.down(image, factor, small);
        return small;
    }

    static int quantile(GrayU8 image, double share) {
        int step = image.data.length / 20_000 | 1;
        return (int) Fit.quantile(
                IntStream.range(0, image.data.length / step)
                        .mapToDouble(i -> image.data[i * step] & 0xFF)
                        .toArray(),
                share);
    }

    /** Print is the minority, so the far departures from the local mean are on its side. */
    private static boolean isLightOnDark(GrayU8 grey) {
        GrayU8 mean = BlurImageOps.mean(grey, null, 8, null, null);
        double skewness = 0;
        for (int i = 0; i < grey.data.length; i++) {
            double departure = (grey.data[i] & 0xFF) - (mean.data[i] & 0xFF);
            skewness += departure * departure * departure;
        }
        return skewness > 0 && quantile(grey, 0.5) < (quantile(grey, 0.001) + quantile(grey, 0.999)) / 2.0;
    }

    private static GrayU8 blockPeaks(GrayU8 image, int block) {
        GrayU8 peaks = new GrayU8((image.width + block - 1) / block, (image.height + block - 1) / block);
        for (int y = 0; y < image.height; y++) {
            for (int column = 0; column < peaks.width; column++) {
                int peak = peaks.unsafe_get(column, y / block);
                int end = y * image.width + Math.min(image.width, (column + 1) * block);
                for (int i = y * image.width + column * block; i < end; i++) {
                    peak = Math.max(peak, image.data[i] & 0xFF);
                }
                peaks.unsafe_set(column, y / block, peak);
            }
        }
        return peaks;
    }

    /** The greatest of each block's neighbours, or with a sign of -1 the least. */
    private static GrayU8 spread(GrayU8 blocks, int sign) {
        GrayU8 result = blocks.createSameShape();
        for (int y = 0; y < blocks.height; y++) {
            for (int x = 0; x < blocks.width; x++) {
                int most = sign * blocks.unsafe_get(x, y);
                for (int n = 0; n < 9; n++) {
                    if (blocks.isInBounds(x + n % 3 - 1, y + n / 3 - 1)) {
                        most = Math.max(most, sign * blocks.unsafe_get(x + n % 3 - 1, y + n / 3 - 1));
                    }
                }
                result.unsafe_set(x, y, sign * most);
            }
        }
        return result;
    }

    /** Divides by the blocks' values, blended from the middle of one block to that of the next. Both count from {@code zero}. */
    private static void divide(GrayU8 image, GrayU8 blocks, int block, int zero) {
        float[] row = new float[blocks.width + 1];
        for (int y = 0; y < image.height; y++) {
            float down = Math.max(0, (y + 0.5f) / block - 0.5f);
            int above = Math.min(blocks.height - 1, (int) down);
            int below = Math.min(blocks.height - 1, above + 1);
            for (int x = 0; x < row.length; x++) {
                float upper = blocks.unsafe_get(Math.min(x, blocks.width - 1), above);
                float lower = blocks.unsafe_get(Math.min(x, blocks.width - 1), below);
                row[x] = Ink.FULL / (upper - zero + (lower - upper) * (down - above));
            }
            float step = 1f / block;
            for (int x = 0; x < image.width; x++) {
                float along = x < block / 2 ? 0 : (x + 0.5f) * step - 0.5f;
                int left = (int) along;
                float gain = row[left] + (row[left + 1] - row[left]) * (along - left);
                int value = (int) (((image.data[y * image.width + x] & 0xFF) - zero) * gain + 0.5f);
                image.data[y * image.width + x] = (byte) (zero + Math.max(0, Math.min(MOST, value)));
            }
        }
    }
}
