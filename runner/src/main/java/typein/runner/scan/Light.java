package typein.runner.scan;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.alg.misc.ImageStatistics;
import boofcv.alg.misc.PixelMath;
import boofcv.core.image.ConvertImage;
import boofcv.struct.image.GrayF32;
import boofcv.struct.image.GrayU8;
import java.util.stream.IntStream;

/** Evens out the light: whatever the lamp, the paper and the ribbon, paper becomes 0 and ink about 1. */
final class Light {
    private static final int BLOCKS_ALONG = 160;
    private static final double FAINTEST_INK = 0.45;

    private Light() {}

    /** How much of the light that falls on each pixel is taken by ink. */
    static GrayF32 ink(GrayU8 picture) {
        GrayF32 grey = ConvertImage.convert(picture, (GrayF32) null);
        int block = Math.max(8, Math.max(grey.width, grey.height) / BLOCKS_ALONG);
        GrayF32 coarse = shrunk(grey, block / 4);
        if (isLightOnDark(coarse)) {
            PixelMath.minus(255, grey, grey);
            coarse = shrunk(grey, block / 4);
        }
        // A closing takes out the print, and keeps the edges of shadows and tinted panels where they are.
        GrayF32 paper = spread(spread(blockPeaks(coarse, 4), 1), -1);
        float darkest = Math.max(1, ImageStatistics.max(paper) / 6);
        PixelMath.boundImage(paper, darkest, 255);
        divide(grey, paper, block / 4 * 4);
        float level = (float) quantile(grey, 0.6);
        for (int i = 0; i < grey.data.length; i++) {
            grey.data[i] = level - grey.data[i];
        }
        return grey;
    }

    /** Brings faded print up to the strength of the rest, in place. A block is about a letter high. */
    static void evenInk(GrayF32 ink, int block) {
        GrayF32 peaks = blockPeaks(ink, block);
        double noise = quantile(peaks, 0.995) / 3;
        double usual = Fit.median(IntStream.range(0, peaks.data.length)
                .mapToDouble(i -> peaks.data[i])
                .filter(peak -> peak > noise)
                .toArray());
        GrayF32 strength = spread(peaks, 1);
        PixelMath.boundImage(
                strength, (float) Math.max(0.05, FAINTEST_INK * usual), (float) Math.max(0.05, 1.15 * usual));
        divide(ink, strength, block);
        PixelMath.boundImage(ink, 0, 1.1f);
    }

    static GrayF32 shrunk(GrayF32 image, int factor) {
        if (factor <= 1) {
            return image;
        }
        GrayF32 small = new GrayF32((image.width + factor - 1) / factor, (image.height + factor - 1) / factor);
        AverageDownSampleOps.down(image, factor, small);
        return small;
    }

    static double quantile(GrayF32 image, double share) {
        int step = image.data.length / 20_000 | 1;
        return Fit.quantile(
                IntStream.range(0, image.data.length / step)
                        .mapToDouble(i -> image.data[i * step])
                        .toArray(),
                share);
    }

    /** Print is the minority, so the far departures from the local mean are on its side. */
    private static boolean isLightOnDark(GrayF32 grey) {
        GrayF32 mean = BlurImageOps.mean(grey, null, 8, null, null);
        double skewness = 0;
        for (int i = 0; i < grey.data.length; i++) {
            double departure = grey.data[i] - mean.data[i];
            skewness += departure * departure * departure;
        }
        return skewness > 0 && quantile(grey, 0.5) < (quantile(grey, 0.001) + quantile(grey, 0.999)) / 2;
    }

    private static GrayF32 blockPeaks(GrayF32 image, int block) {
        GrayF32 peaks = new GrayF32((image.width + block - 1) / block, (image.height + block - 1) / block);
        for (int y = 0; y < image.height; y++) {
            for (int column = 0; column < peaks.width; column++) {
                float peak = peaks.unsafe_get(column, y / block);
                int end = y * image.width + Math.min(image.width, (column + 1) * block);
                for (int i = y * image.width + column * block; i < end; i++) {
                    peak = image.data[i] > peak ? image.data[i] : peak;
                }
                peaks.unsafe_set(column, y / block, peak);
            }
        }
        return peaks;
    }

    /** The greatest of each block's neighbours, or with a sign of -1 the least. */
    private static GrayF32 spread(GrayF32 blocks, int sign) {
        GrayF32 result = blocks.createSameShape();
        for (int y = 0; y < blocks.height; y++) {
            for (int x = 0; x < blocks.width; x++) {
                float most = sign * blocks.unsafe_get(x, y);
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

    /** Divides by the blocks' values, blended from the middle of one block to that of the next. */
    private static void divide(GrayF32 image, GrayF32 blocks, int block) {
        float[] row = new float[blocks.width + 1];
        for (int y = 0; y < image.height; y++) {
            float down = Math.max(0, (y + 0.5f) / block - 0.5f);
            int above = Math.min(blocks.height - 1, (int) down);
            int below = Math.min(blocks.height - 1, above + 1);
            for (int x = 0; x < row.length; x++) {
                float upper = blocks.unsafe_get(Math.min(x, blocks.width - 1), above);
                float lower = blocks.unsafe_get(Math.min(x, blocks.width - 1), below);
                row[x] = 1 / (upper + (lower - upper) * (down - above));
            }
            float step = 1f / block;
            for (int x = 0; x < image.width; x++) {
                float along = x < block / 2 ? 0 : (x + 0.5f) * step - 0.5f;
                int left = (int) along;
                image.data[y * image.width + x] *= row[left] + (row[left + 1] - row[left]) * (along - left);
            }
        }
    }
}
