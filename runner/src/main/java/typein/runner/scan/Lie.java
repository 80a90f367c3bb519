package typein.runner.scan;

import boofcv.struct.image.GrayF32;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How the print lies on a picture, found from the stripes that its rows make. The picture is taken in upright strips,
 * so that columns need not agree and rows need not be quite straight.
 *
 * @param angle by which the rows fall to the right, in radians
 * @param rowPitch in pixels
 */
record Lie(double angle, double rowPitch) {
    private static final double MOST_DEGREES = 20;
    private static final int LONGEST_SIDE = 1400;
    private static final int STRIP = 160;
    private static final int MOST_POINTS = 40_000;

    static Lie of(GrayF32 ink) {
        int factor = (Math.max(ink.width, ink.height) + LONGEST_SIDE - 1) / LONGEST_SIDE;
        GrayF32 small = Light.shrunk(ink, factor);
        double threshold = Math.max(0.04, Light.quantile(small, 0.998) * 0.4);
        int[] all = IntStream.range(0, small.data.length)
                .filter(i -> small.data[i] > threshold)
                .toArray();
        int step = all.length / MOST_POINTS + 1;
        int[] some =
                IntStream.range(0, all.length / step).map(i -> all[i * step]).toArray();
        double best = 0;
        for (double stride : new double[] {1, 0.2}) {
            double centre = best;
            double clearest = 0;
            for (double by = stride == 1 ? -MOST_DEGREES : -0.8;
                    by <= (stride == 1 ? MOST_DEGREES : 0.9);
                    by += stride) {
                double clarity = clarity(profiles(small, some, Math.toRadians(centre + by)));
                if (clarity > clearest) {
                    clearest = clarity;
                    best = centre + by;
                }
            }
        }
        double angle = Math.toRadians(best);
        float[][] profiles = profiles(small, all, angle);
        return new Lie(angle, period(profiles) * factor * Math.cos(angle));
    }

    private static float[][] profiles(GrayF32 image, int[] points, double angle) {
        float[][] profiles = new float[image.width / STRIP + 1][image.height + STRIP];
        double slope = Math.tan(angle);
        for (int point : points) {
            int x = point % image.width;
            int y = point / image.width;
            profiles[x / STRIP][(int) (y + (STRIP + 1) / 2.0 - (x % STRIP - STRIP / 2.0) * slope)]++;
        }
        return profiles;
    }

    /** Roots keep a ruled line or the edge of the page from outweighing the text. */
    private static double clarity(float[][] profiles) {
        double sum = 0;
        for (float[] profile : profiles) {
            for (int y = 4; y < profile.length; y++) {
                double rise =
                        Math.sqrt(profile[y] + profile[y - 1] + 4) - Math.sqrt(profile[y - 3] + profile[y - 4] + 4);
                sum += rise * rise;
            }
        }
        return sum;
    }

    /** The shift at which the profiles are most like themselves again. */
    private static double period(float[][] profiles) {
        double[] likeness = new double[Math.min(200, profiles[0].length / 2)];
        for (float[] profile : profiles) {
            double[] roots = new double[profile.length];
            Arrays.setAll(roots, y -> Math.sqrt(profile[y]));
            for (int shift = 0; shift < likeness.length; shift++) {
                for (int y = shift; y < roots.length; y++) {
                    likeness[shift] += roots[y] * roots[y - shift];
                }
            }
        }
        double[] rise = new double[likeness.length];
        double lowest = likeness[0];
        for (int shift = 1; shift < likeness.length; shift++) {
            lowest = Math.min(lowest, likeness[shift]);
            rise[shift] = likeness[shift] - lowest;
        }
        double highest = Arrays.stream(rise).max().orElse(0);
        for (int shift = 4; shift + 1 < rise.length; shift++) {
            if (rise[shift] > 0.6 * highest && rise[shift] >= rise[shift + 1]) {
                return shift;
            }
        }
        return InkSheet.ROW_PITCH;
    }
}
