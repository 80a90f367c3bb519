package typein.runner.scan;

import boofcv.alg.misc.ImageMiscOps;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How the print lies on a picture, found from the stripes that its rows make. The picture is taken in upright strips,
 * so that columns need not agree and rows need not be quite straight.
 *
 * @param angle by which the rows fall to the right, in radians; a page on its side has a quarter turn more
 * @param rowPitch in pixels
 */
record Lie(double angle, double rowPitch) {
    private static final double MOST_DEGREES = 20;
    private static final int LONGEST_SIDE = 1400;
    private static final int STRIP = 160;
    private static final int MOST_POINTS = 40_000;

    /** Supposing that the picture is upright once it has been turned clockwise by so many quarters. */
    static Lie of(Ink ink, int turns) {
        int factor = (Math.max(ink.width(), ink.height()) + LONGEST_SIDE - 1) / LONGEST_SIDE;
        Ink small = turned(ink.shrunk(factor), turns);
        double threshold = Math.max(0.04, small.quantile(0.998) * 0.4);
        int[] all = IntStream.range(0, small.width() * small.height())
                .filter(i -> small.get(i) > threshold)
                .toArray();
        int step = all.length / MOST_POINTS + 1;
        int[] some =
                IntStream.range(0, all.length / step).map(i -> all[i * step]).toArray();
        double best = 0;
        for (double stride : new double[] {1, 0.2}) {
            double centre = best;
            double clearest = 0;
            double reach = stride == 1 ? MOST_DEGREES : 0.8;
            for (double by = -reach; by < reach + stride / 2; by += stride) {
                double clarity = clarity(profiles(small, some, Math.toRadians(centre + by)));
                if (clarity > clearest) {
                    clearest = clarity;
                    best = centre + by;
                }
            }
        }
        double angle = Math.toRadians(best);
        float[][] profiles = profiles(small, all, angle);
        return new Lie(angle - turns * Math.PI / 2, period(profiles) * factor * Math.cos(angle));
    }

    private static Ink turned(Ink ink, int turns) {
        return turns == 0 ? ink : turned(new Ink(ImageMiscOps.rotateCW(ink.pixels(), null)), turns - 1);
    }

    private static float[][] profiles(Ink image, int[] points, double angle) {
        float[][] profiles = new float[image.width() / STRIP + 1][image.height() + STRIP];
        double slope = Math.tan(angle);
        for (int point : points) {
            int x = point % image.width();
            int y = point / image.width();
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
