package typein.runner.scan;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * How well the ink along a row keeps time with a character grid: one term of its Fourier series.
 *
 * @param weight the ink that was looked at
 */
record Beat(double real, double imaginary, double weight) {
    static final Beat NONE = new Beat(0, 0, 0);

    private static final int STEPS = 256;
    private static final double[] COSINES = new double[STEPS];

    static {
        Arrays.setAll(COSINES, i -> Math.cos(2 * Math.PI * (i + 0.5) / STEPS));
    }

    /** For each x along a row, whether there is ink above the baseline: 1 in a character, 0 between two. */
    record Profile(int left, float[] ink) {
        static Profile of(Ink image, int from, int to, DoubleUnaryOperator baseline, double height) {
            int left = Math.max(0, from);
            float[] ink = new float[Math.max(0, Math.min(image.width(), to) - left)];
            for (int i = 0; i < ink.length; i++) {
                double foot = baseline.applyAsDouble(left + i);
                float peak = 0;
                float sum = 0;
                for (int y = Math.max(0, (int) (foot - height)); y < Math.min(image.height(), foot); y++) {
                    float value = image.get(y * image.width() + left + i);
                    peak = value > peak ? value : peak;
                    sum += value;
                }
                // Serifs may touch, but they are thinner than the letters that they join.
                ink[i] = (float) (peak * peak + Math.min(1, sum / (0.45 * height))) / 2;
            }
            return new Profile(left, ink);
        }

        int right() {
            return left + ink.length;
        }

        /** Over a stretch, tapered at its ends, against a grid that counts cells from x. */
        Beat beat(double from, double to, DoubleUnaryOperator cells) {
            double real = 0;
            double imaginary = 0;
            double weight = 0;
            for (int x = Math.max(left, (int) from + 1); x < Math.min(right(), to - 1); x++) {
                double value = ink[x - left] * (1 - cosine((x + 0.5 - from) / (to - from)));
                double turns = cells.applyAsDouble(x + 0.5);
                real += value * cosine(turns);
                imaginary += value * cosine(turns - 0.25);
                weight += value;
            }
            return new Beat(real, imaginary, weight);
        }

        /** Over stretches of four cells, each half over the one before. */
        Beat[] beats(double pitch, DoubleUnaryOperator cells) {
            Beat[] beats = new Beat[(int) (ink.length / (2 * pitch)) + 2];
            for (int i = 0; i < beats.length; i++) {
                beats[i] = beat(middle(i, pitch) - 2 * pitch, middle(i, pitch) + 2 * pitch, cells);
            }
            return beats;
        }

        double middle(int stretch, double pitch) {
            return left + 2 * pitch * stretch;
        }
    }

    private static double cosine(double turns) {
        return COSINES[(int) ((turns + 4096) * STEPS) & STEPS - 1];
    }

    static Beat sum(Beat[] beats) {
        Beat sum = NONE;
        for (Beat beat : beats) {
            sum = new Beat(sum.real + beat.real, sum.imaginary + beat.imaginary, sum.weight + beat.weight);
        }
        return sum;
    }

    /** Near 1 if all the stretches keep the same time, and much less for proportional type. */
    static double agreement(Beat[] beats) {
        double apart = 1e-9;
        for (Beat beat : beats) {
            apart += beat.strength();
        }
        return sum(beats).strength() / apart;
    }

    /** To the nearest whole cell: from -0.5 to 0.5. */
    static double wrapped(double cells) {
        return cells - Math.rint(cells);
    }

    double strength() {
        return Math.sqrt(real * real + imaginary * imaginary);
    }

    /** Where on the grid the middles of the characters fall, in cells. */
    double phase() {
        return Math.atan2(imaginary, real) / (2 * Math.PI);
    }
}
