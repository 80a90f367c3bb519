package typein.runner.scan;

import static typein.runner.scan.Templates.HEIGHT;
import static typein.runner.scan.Templates.WIDTH;

/** A raster made ready for comparing with others from the same page. */
final class Look {
    private static final int SIZE = WIDTH * HEIGHT;
    private static final int COARSE = 4;

    /** So that a full stop's noise does not count as much as a letter's strokes. */
    private static final float LEAST_INK = 8;

    private final float[] ink = new float[SIZE];
    private final float[] coarse = new float[SIZE / (COARSE * COARSE)];
    private final float energy;

    /** What a shift right, a shift down, a thicker stroke and a darker one add to the ink: at right angles, of length 1. */
    private float[][] changes = {};

    /** The edges, where the neighbours show, count less. */
    Look(float[] raster) {
        for (int y = 1; y < HEIGHT; y++) {
            float upright = y < 3 || y == HEIGHT - 1 ? 0.4f : 1;
            for (int x = 1; x < WIDTH - 1; x++) {
                ink[y * WIDTH + x] = raster[y * WIDTH + x] * upright * (x == 1 || x == WIDTH - 2 ? 0.5f : 1);
                coarse[y / COARSE * (WIDTH / COARSE) + x / COARSE] += ink[y * WIDTH + x];
            }
        }
        energy = dot(ink, ink);
    }

    /** From 0 for the same character to about 1 for unlike ones, whatever a small shift or more ink would explain. */
    double distance(Look other) {
        if (changes.length == 0) {
            changes = changes();
        }
        double rest = energy + other.energy - 2 * dot(ink, other.ink);
        float[] difference = other.ink.clone();
        Templates.addTo(difference, ink, -1);
        for (float[] change : changes) {
            double along = Math.abs(dot(difference, change));
            double explained = Math.min(along, 0.25 * Math.sqrt(energy));
            rest -= 0.9 * explained * (2 * along - explained);
        }
        return Math.max(0, rest) / Math.sqrt((energy + LEAST_INK) * (other.energy + LEAST_INK));
    }

    /** Whether it has about as little ink as a comma. */
    boolean isSlight() {
        return energy < LEAST_INK;
    }

    /** Whether the two are so unlike at a glance that their distance is not worth finding. */
    boolean isFarFrom(Look other) {
        float product = dot(coarse, other.coarse);
        return product * product < 0.8 * dot(coarse, coarse) * dot(other.coarse, other.coarse);
    }

    /** How far right and down this one would have to be cut to cover the other. */
    double[] shiftTo(Look other) {
        double[] shift = new double[2];
        for (int axis = 0; axis < 2; axis++) {
            float[] slope = other.slope(axis == 0 ? 1 : WIDTH);
            double gain = Math.sqrt((other.energy + 1) / (energy + 1));
            shift[axis] = (dot(other.ink, slope) - gain * dot(ink, slope)) / (dot(slope, slope) + 0.1);
        }
        return shift;
    }

    private float[] slope(int step) {
        float[] slope = new float[SIZE];
        for (int i = step; i < SIZE - step; i++) {
            slope[i] = (ink[i + step] - ink[i - step]) / 2;
        }
        return slope;
    }

    private float[][] changes() {
        float[][] all = {slope(1), slope(WIDTH), new float[SIZE], ink.clone()};
        for (int i = 0; i < SIZE; i++) {
            all[2][i] = (float) Math.sqrt(all[0][i] * all[0][i] + all[1][i] * all[1][i]);
        }
        for (int n = 0; n < all.length; n++) {
            for (int before = 0; before < n; before++) {
                Templates.addTo(all[n], all[before], -dot(all[n], all[before]));
            }
            float length = (float) Math.sqrt(dot(all[n], all[n])) + 1e-6f;
            for (int i = 0; i < SIZE; i++) {
                all[n][i] /= length;
            }
        }
        return all;
    }

    /** Four sums, so that the processor need not wait for each addition. */
    private static float dot(float[] a, float[] b) {
        float first = 0;
        float second = 0;
        float third = 0;
        float fourth = 0;
        for (int i = 0; i < a.length; i += 4) {
            first += a[i] * b[i];
            second += a[i + 1] * b[i + 1];
            third += a[i + 2] * b[i + 2];
            fourth += a[i + 3] * b[i + 3];
        }
        return first + second + third + fourth;
    }
}
