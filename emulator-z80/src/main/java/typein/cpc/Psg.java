package typein.cpc;

import java.util.Arrays;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * The AY-3-8912 sound generator: three tones, noise and an envelope, each behind a divider of a clock that ticks every
 * 8 microseconds. Its I/O port reads the keyboard. Source: General Instrument's data sheet.
 */
public final class Psg implements Stateful {
    public static final int REGISTERS = 16;

    static final int CHANNELS = 3;
    static final int MICROS_PER_TICK = 8;

    private static final int NOISE_PERIOD = 6;
    private static final int MIXER = 7;
    private static final int VOLUME_A = 8;
    private static final int ENVELOPE_PERIOD = 11;
    private static final int ENVELOPE_SHAPE = 13;
    private static final int PORT_A = 14;
    private static final int PORT_B = 15;
    private static final int[] KEPT_BITS = {
        0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF
    };
    /** The output for each volume, out of 65535: the published measurements that established emulators use. */
    private static final int[] LEVELS = {
        0, 836, 1212, 1773, 2619, 3875, 5397, 8823, 10392, 16706, 23339, 29292, 36969, 46421, 55195, 65535
    };

    private static final int USE_ENVELOPE = 0x10;
    private static final int HOLD = 1;
    private static final int ALTERNATE = 2;
    private static final int ATTACK = 4;
    private static final int CONTINUE = 8;
    private static final int RAMP_STEPS = 16;

    // The dividers after those of the three tones.
    private static final int NOISE = 3;
    private static final int ENVELOPE = 4;
    private static final int ALL_DIVIDERS = 0x1F;

    private static final int NOISE_CYCLE = (1 << 17) - 1;

    private final int[] registers = new int[REGISTERS];
    private final int[] counts = new int[ENVELOPE + 1];
    /** In ticks. They follow from the registers. */
    private final int[] periods = new int[ENVELOPE + 1];

    // A divider that nobody hears is left behind, and counted up when it matters.
    private final long[] countedUntil = new long[ENVELOPE + 1];
    private long tick;
    /** A bit for each divider that bears on the output. */
    private int heard;
    /** The tick at which the first of those reaches its period. */
    private long nextChange;

    private int selected;
    /** One bit a channel. */
    private int tones;

    private int noise;
    /** Counts through two ramps, after which every shape repeats or rests. */
    private int envelopeStep;

    Psg() {}

    void reset() {
        Arrays.fill(registers, 0);
        Arrays.fill(counts, 0);
        Arrays.fill(countedUntil, tick);
        selected = tones = envelopeStep = 0;
        noise = 1;
        setPeriods();
    }

    public int register(int number) {
        return registers[number];
    }

    public int selected() {
        return selected;
    }

    public void select(int number) {
        selected = number & 0xFF;
    }

    /** Writes the selected register. */
    public void write(int value) {
        if (selected >= VOLUME_A && selected < ENVELOPE_PERIOD) {
            registers[selected] = value & KEPT_BITS[selected];
            if (heardDividers() != heard) {
                count(ALL_DIVIDERS);
                lookAhead();
            }
        } else if (selected < REGISTERS) {
            count(ALL_DIVIDERS);
            registers[selected] = value & KEPT_BITS[selected];
            if (selected == ENVELOPE_SHAPE) {
                envelopeStep = counts[ENVELOPE] = 0;
            }
            setPeriods();
        }
    }

    /** Reads the selected register, given what is pulling the port's pins low. */
    int read(int portPins) {
        return switch (selected) {
            case PORT_A -> portPins & ((registers[MIXER] & 0x40) == 0 ? 0xFF : registers[PORT_A]);
            case PORT_B -> (registers[MIXER] & 0x80) == 0 ? 0xFF : registers[PORT_B];
            default -> selected < REGISTERS ? registers[selected] : 0xFF;
        };
    }

    /** A channel's output, from 0 to 65535. */
    int level(int channel) {
        int gates = (tones | registers[MIXER]) & (-(noise & 1) | registers[MIXER] >> CHANNELS);
        int volume = registers[VOLUME_A + channel];
        return (gates >> channel & 1) * LEVELS[volume >= USE_ENVELOPE ? envelopeVolume() : volume];
    }

    private int envelopeVolume() {
        int shape = registers[ENVELOPE_SHAPE];
        boolean secondRamp = envelopeStep >= RAMP_STEPS;
        if (secondRamp && (shape & CONTINUE) == 0) {
            return 0;
        }
        boolean rising = ((shape & ATTACK) != 0) != (secondRamp && (shape & ALTERNATE) != 0);
        int progress = secondRamp && (shape & HOLD) != 0 ? 15 : envelopeStep & 15;
        return rising ? progress : 15 - progress;
    }

    void advance(long ticks) {
        tick += ticks;
        if (tick >= nextChange) {
            count(heard);
            lookAhead();
        }
    }

    /** Brings some dividers, a bit each, and what they drive up to date. */
    private void count(int dividers) {
        for (int left = dividers; left != 0; left &= left - 1) {
            int divider = Integer.numberOfTrailingZeros(left);
            long pulses = divide(divider);
            if (divider < CHANNELS) {
                tones ^= ((int) pulses & 1) << divider;
            } else if (divider == NOISE) {
                shiftNoise((int) (pulses % NOISE_CYCLE));
            } else {
                long step = envelopeStep + pulses;
                envelopeStep = (int) (envelopeRepeats() ? step % (2 * RAMP_STEPS) : Math.min(step, RAMP_STEPS));
            }
        }
    }

    private boolean envelopeRepeats() {
        return (registers[ENVELOPE_SHAPE] & (CONTINUE | HOLD)) == CONTINUE;
    }

    /** The feedback is bit 0 xor bit 3 of 17, so up to 14 new bits depend on old ones only. */
    private void shiftNoise(int shifts) {
        for (int left = shifts; left > 0; left -= 14) {
            int bits = Math.min(left, 14);
            noise = (noise >> bits | (noise ^ noise >> 3) << 17 - bits) & 0x1FFFF;
        }
    }

    /** Runs a divider, and returns how often it reached its period. */
    private long divide(int divider) {
        long ticks = tick - countedUntil[divider];
        countedUntil[divider] = tick;
        int period = periods[divider];
        long count = Math.min(counts[divider], period - 1) + ticks;
        long pulses = count < period ? 0 : count == period ? 1 : count / period;
        if (ticks != 0) {
            counts[divider] = (int) (count - pulses * period);
        }
        return pulses;
    }

    private void setPeriods() {
        for (int channel = 0; channel < CHANNELS; channel++) {
            periods[channel] = wordPeriod(2 * channel);
        }
        periods[NOISE] = 2 * Math.max(registers[NOISE_PERIOD], 1);
        periods[ENVELOPE] = 2 * wordPeriod(ENVELOPE_PERIOD);
        lookAhead();
    }

    private int wordPeriod(int low) {
        return Math.max(registers[low + 1] << 8 | registers[low], 1);
    }

    /** No output changes in fewer ticks than this, unless a register is written. */
    long steadyTicks() {
        return nextChange - tick;
    }

    private void lookAhead() {
        heard = heardDividers();
        nextChange = Long.MAX_VALUE;
        for (int left = heard; left != 0; left &= left - 1) {
            int divider = Integer.numberOfTrailingZeros(left);
            nextChange = Math.min(nextChange, tick + Math.max(periods[divider] - counts[divider], 1));
        }
    }

    private int heardDividers() {
        int a = registers[VOLUME_A];
        int b = registers[VOLUME_A + 1];
        int c = registers[VOLUME_A + 2];
        int sounding = Math.min(a, 1) | Math.min(b, 1) << 1 | Math.min(c, 1) << 2;
        boolean noisy = (sounding & ~registers[MIXER] >> CHANNELS) != 0;
        boolean shaped = (a | b | c) >= USE_ENVELOPE && (envelopeStep < RAMP_STEPS || envelopeRepeats());
        return sounding & ~registers[MIXER] | (noisy ? 1 << NOISE : 0) | (shaped ? 1 << ENVELOPE : 0);
    }

    @Override
    public void exchange(State state) {
        count(ALL_DIVIDERS);
        for (int i = 0; i < REGISTERS; i++) {
            registers[i] = state.exchange(registers[i], 0, KEPT_BITS[i]);
        }
        for (int divider = 0; divider < counts.length; divider++) {
            counts[divider] = state.exchange(counts[divider], 0, 2 * 0xFFFF);
        }
        selected = state.exchange(selected, 0, 0xFF);
        tones = state.exchange(tones, 0, (1 << CHANNELS) - 1);
        noise = state.exchange(noise, 1, 0x1FFFF);
        envelopeStep = state.exchange(envelopeStep, 0, 2 * RAMP_STEPS - 1);
        setPeriods();
    }
}
