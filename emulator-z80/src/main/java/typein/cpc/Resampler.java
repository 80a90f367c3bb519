package typein.cpc;

import java.util.Arrays;

/**
 * Turns stereo levels that change at whole microseconds into samples at 48 kHz, without aliasing: each change is added
 * as a band-limited step. It works in integers, so equal input gives equal samples everywhere.
 */
final class Resampler {
    // Six samples last 125 microseconds, so a step can fall in only 125 places between two samples.
    private static final int SAMPLES = 6;
    private static final int PHASES = 125;

    private static final int TAPS = 32;
    /** 20 kHz, in cycles a sample. The filter is flat to 16 kHz, and shut from 24. */
    private static final double CUTOFF = 20.0 / 48;

    private static final int UNIT_BITS = 15;
    /** The output capacitor: a steady level fades by one part in 1024 a sample, which is a corner at 7 Hz. */
    private static final int LEAK_BITS = 10;

    /** For each phase, how much a unit step adds to each sample over the one before. */
    private static final int[][] STEPS = steps();

    /** So many samples are made before the unfinished ones are moved back to the start of their buffer. */
    private static final int SPAN = 1 << 9;
    /** About two thirds of a second; older samples are dropped. It is a whole number of spans. */
    private static final int QUEUED = 1 << 15;

    private static final short[] SILENCE = new short[2 * SPAN];

    /** The right side in the upper half and the left added to it, so that one multiplication serves both. */
    private final long[] differences = new long[SPAN + TAPS + 1];

    private final short[] queue = new short[2 * QUEUED];
    private long levels;
    private long leftSum;
    private long rightSum;
    // The numbers of samples.
    private long made;
    private long taken;
    private long stepsEnd;

    /** Integrates a sinc under a Blackman window. */
    private static int[][] steps() {
        int length = TAPS * PHASES;
        double[] step = new double[length + PHASES];
        for (int i = 1; i < step.length; i++) {
            double angle = 2 * Math.PI * (i - 0.5 - length / 2.0);
            double window = 0.42 + 0.5 * StrictMath.cos(angle / length) + 0.08 * StrictMath.cos(2 * angle / length);
            step[i] = step[i - 1] + (i > length ? 0 : window * StrictMath.sin(angle * CUTOFF / PHASES) / angle);
        }
        int[][] steps = new int[PHASES][TAPS + 1];
        for (int phase = 0; phase < PHASES; phase++) {
            int before = 0;
            for (int tap = 0; tap <= TAPS; tap++) {
                double height = step[(tap + 1) * PHASES - phase - 1] / step[length];
                int reached = (int) Math.round(height * (1 << UNIT_BITS));
                steps[phase][tap] = reached - before;
                before = reached;
            }
        }
        return steps;
    }

    /** Forgets all sound, and goes on in silence from this time. */
    void restart(long micros) {
        Arrays.fill(differences, 0);
        levels = leftSum = rightSum = 0;
        made = taken = stepsEnd = micros * SAMPLES / PHASES;
    }

    /** Times must not go backwards. */
    void setLevels(long micros, int left, int right) {
        long height = ((long) right << Integer.SIZE) + left - levels;
        if (height != 0) {
            levels += height;
            long sample = micros * SAMPLES / PHASES;
            makeSamples(sample & -SPAN);
            addStep(sample, height, STEPS[(int) (micros * SAMPLES - sample * PHASES)]);
        }
    }

    private void addStep(long sample, long height, int[] step) {
        long[] pending = differences;
        int first = (int) sample & SPAN - 1;
        for (int tap = 0; tap <= TAPS; tap++) {
            pending[first + tap] += height * step[tap];
        }
        stepsEnd = sample + TAPS + 1;
    }

    /** Finishes the samples before this one, which no later change can alter. */
    private void makeSamples(long end) {
        while (made < end) {
            int first = (int) made & SPAN - 1;
            int count = (int) Math.min(end - made, SPAN - first);
            int at = 2 * ((int) made & QUEUED - 1);
            if (made >= stepsEnd && (leftSum | rightSum) >> LEAK_BITS == 0) {
                System.arraycopy(SILENCE, 0, queue, at, 2 * count);
            } else {
                integrate(first, count, at);
            }
            made += count;
            if (first + count == SPAN) {
                System.arraycopy(differences, SPAN, differences, 0, TAPS + 1);
                Arrays.fill(differences, SPAN, differences.length, 0);
            }
        }
    }

    private void integrate(int first, int count, int at) {
        long left = leftSum;
        long right = rightSum;
        for (int i = 0; i < count; i++) {
            long both = differences[first + i];
            differences[first + i] = 0;
            left += (int) both;
            right += both - (int) both >> Integer.SIZE;
            queue[at + 2 * i] = clip((int) (left >> UNIT_BITS));
            queue[at + 2 * i + 1] = clip((int) (right >> UNIT_BITS));
            left -= left >> LEAK_BITS;
            right -= right >> LEAK_BITS;
        }
        leftSum = left;
        rightSum = right;
    }

    private static short clip(int sample) {
        return (short) ((short) sample == sample ? sample : sample >> 31 ^ Short.MAX_VALUE);
    }

    /** Takes the oldest samples from before this time, and returns how many shorts that was. */
    int read(long micros, short[] into) {
        makeSamples(micros * SAMPLES / PHASES);
        taken = Math.max(taken, made - QUEUED);
        int shorts = 2 * (int) Math.min(made - taken, into.length / 2);
        int from = 2 * ((int) taken & QUEUED - 1);
        int beforeWrap = Math.min(shorts, queue.length - from);
        System.arraycopy(queue, from, into, 0, beforeWrap);
        System.arraycopy(queue, 0, into, beforeWrap, shorts - beforeWrap);
        taken += shorts / 2;
        return shorts;
    }
}
