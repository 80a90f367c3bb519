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

    private static final int PENDING_SHORTS = 1 << 8;
    /** About two thirds of a second; older samples are dropped. */
    private static final int QUEUED_SHORTS = 1 << 16;

    // Both are rings, indexed by twice the sample's number, plus one on the right.
    private final long[] differences = new long[PENDING_SHORTS];
    private final short[] queue = new short[QUEUED_SHORTS];
    private final int[] levels = new int[2];
    private final long[] sums = new long[2];
    private long made;
    private long taken;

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
        Arrays.fill(levels, 0);
        Arrays.fill(sums, 0);
        made = taken = 2 * (micros * SAMPLES / PHASES);
    }

    /** Times must not go backwards. */
    void setLevels(long micros, int left, int right) {
        if (left != levels[0] || right != levels[1]) {
            makeSamples(micros);
            int[] step = STEPS[(int) (micros * SAMPLES % PHASES)];
            addStep(0, left, step);
            addStep(1, right, step);
        }
    }

    private void addStep(int side, int level, int[] step) {
        long height = (long) level - levels[side];
        levels[side] = level;
        int first = (int) made + side;
        for (int tap = 0; height != 0 && tap < step.length; tap++) {
            differences[first + 2 * tap & PENDING_SHORTS - 1] += height * step[tap];
        }
    }

    /** Finishes the samples that no later change can alter. */
    private void makeSamples(long micros) {
        for (long end = 2 * (micros * SAMPLES / PHASES); made < end; made++) {
            int side = (int) made & 1;
            int slot = (int) made & PENDING_SHORTS - 1;
            long sum = sums[side] + differences[slot];
            differences[slot] = 0;
            sums[side] = sum - (sum >> LEAK_BITS);
            long sample = Math.max(Short.MIN_VALUE, Math.min(sum >> UNIT_BITS, Short.MAX_VALUE));
            queue[(int) made & QUEUED_SHORTS - 1] = (short) sample;
        }
    }

    /** Takes the oldest samples from before this time, and returns how many shorts that was. */
    int read(long micros, short[] into) {
        makeSamples(micros);
        taken = Math.max(taken, made - QUEUED_SHORTS);
        int count = (int) Math.min(made - taken, into.length & ~1);
        for (int i = 0; i < count; i++) {
            into[i] = queue[(int) taken + i & QUEUED_SHORTS - 1];
        }
        taken += count;
        return count;
    }
}
