package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.machine.Sound;

/** The sound chip by its data sheet, and the samples by their spectrum. */
class SoundTest {
    private static final int LEFT = 0;
    private static final int RIGHT = 1;
    private static final int WINDOW = 4800;
    private static final String TONE = "psg 7,&3E : psg 8,%d : psg 0,lo(%d) : psg 1,hi(%<d)";

    /** A tenth of a second, after the sound has settled. */
    private static short[] play(String program) {
        Cpc cpc = new Rig(0).start(program).cpc;
        cpc.setRendering(true);
        cpc.run(100_000);
        FastPathTest.samples(cpc.sound());
        cpc.run(101_000);
        return FastPathTest.samples(cpc.sound());
    }

    /** The amplitude at one frequency, under a Blackman window. */
    private static double amplitude(short[] samples, int side, double hertz) {
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < WINDOW; i++) {
            double turn = 2 * Math.PI * i / WINDOW;
            double value = samples[2 * i + side] * (0.42 - 0.5 * Math.cos(turn) + 0.08 * Math.cos(2 * turn));
            real += value * Math.cos(2 * Math.PI * hertz * i / Sound.SAMPLES_PER_SECOND);
            imaginary += value * Math.sin(2 * Math.PI * hertz * i / Sound.SAMPLES_PER_SECOND);
        }
        return Math.hypot(real, imaginary) * 2 / (0.42 * WINDOW);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 30, 142, 956})
    void aToneHasItsPitchAndStrength(int period) {
        short[] samples = play(TONE.formatted(15, period));
        double hertz = 62_500.0 / period;
        double peak = amplitude(samples, LEFT, hertz);
        assertThat(peak).isCloseTo(16_384 * 2 / Math.PI, within(150.0)); // a square wave's fundamental
        assertThat(peak)
                .isGreaterThan(amplitude(samples, LEFT, hertz - 0.5))
                .isGreaterThan(amplitude(samples, LEFT, hertz + 0.5));
    }

    /** Plain sampling would fold the third harmonic back at -10 dB. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 7, 11, 23})
    void harmonicsAboveTheBandDoNotFoldBack(int period) {
        short[] samples = play(TONE.formatted(15, period));
        for (int harmonic = 1; harmonic <= 25; harmonic += 2) {
            double hertz = harmonic * 62_500.0 / period;
            if (hertz > 24_500) {
                double alias = Math.abs(Math.IEEEremainder(hertz, Sound.SAMPLES_PER_SECOND));
                assertThat(20 * Math.log10(amplitude(samples, LEFT, alias) / 10_430))
                        .as("harmonic %d in dB", harmonic)
                        .isLessThan(-70);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 0", "1, 0.5, 0.5", "2, 0, 1"})
    void channelsLieLeftMiddleAndRight(int channel, double left, double right) {
        short[] samples = play("psg 7,&38 : psg %d,125 : psg %d,15".formatted(2 * channel, 8 + channel));
        assertThat(amplitude(samples, LEFT, 500) / 10_430).isCloseTo(left, within(0.01));
        assertThat(amplitude(samples, RIGHT, 500) / 10_430).isCloseTo(right, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 836", "7, 8823", "12, 36969"})
    void volumesFollowTheChipsCurve(int volume, int level) {
        assertThat(amplitude(play(TONE.formatted(volume, 125)), LEFT, 500) / 10_430)
                .isCloseTo(level / 65_535.0, within(0.002));
    }

    /** The loop takes 101 microseconds, which is no whole number of the chip's ticks. */
    @Test
    void rapidVolumeWritesPlayASampleWithoutJitter() {
        short[] samples = play("""
                    psg 7,&3F : psg 8,0 : send &F600,&80 : ld b,&F4 : xor a
                loop:
                    xor 15 : out (c),a : pause 92 : jp loop
                """);
        double hertz = 1e6 / 202;
        assertThat(amplitude(samples, LEFT, hertz)).isCloseTo(10_430, within(100.0));
        assertThat(IntStream.range(1, 45).mapToDouble(i -> amplitude(samples, LEFT, i * 100)))
                .allMatch(a -> a < 3);
    }

    @Test
    void samplesComeAtFortyEightKilohertzAndOnlyWhileRendering() {
        Cpc cpc = new Rig(0).cpc;
        cpc.run(1001);
        assertThat(FastPathTest.samples(cpc.sound())).isEmpty();
        cpc.setRendering(true);
        cpc.run(500_000);
        assertThat(FastPathTest.samples(cpc.sound())).hasSize(48_000).containsOnly(0);
    }

    /** Four ramps of each shape, a digit for each fifth step. */
    @ParameterizedTest
    @CsvSource({
        "0, FA50 0000 0000 0000", "3, FA50 0000 0000 0000", "4, 05AF 0000 0000 0000", "7, 05AF 0000 0000 0000",
        "8, FA50 FA50 FA50 FA50", "9, FA50 0000 0000 0000", "10, FA50 05AF FA50 05AF", "11, FA50 FFFF FFFF FFFF",
        "12, 05AF 05AF 05AF 05AF", "13, 05AF FFFF FFFF FFFF", "14, 05AF FA50 05AF FA50", "15, 05AF 0000 0000 0000"
    })
    void envelopesHaveTheirShapes(int shape, String volumes) {
        Psg enveloped = psg(7, 0x3F, 8, 0x10, 11, 3, 13, shape);
        int ticksPerStep = 3 * 16 / Psg.MICROS_PER_TICK;
        for (String ramp : volumes.split(" ")) {
            for (int i = 0; i < 4; i++) {
                Psg fixed = psg(7, 0x3F, 8, Character.digit(ramp.charAt(i), 16));
                assertThat(enveloped.level(0)).isEqualTo(fixed.level(0));
                enveloped.advance((i < 3 ? 5 : 1) * ticksPerStep);
            }
        }
    }

    /** A "hard envelope": ramps of 16 steps of 160 microseconds, heard as a sawtooth or a triangle. */
    @ParameterizedTest
    @CsvSource({"8, 390.625", "12, 390.625", "10, 195.3125", "14, 195.3125"})
    void aFastEnvelopeIsANote(int shape, double hertz) {
        short[] samples = play("psg 7,&3F : psg 8,&10 : psg 11,10 : psg 13," + shape);
        assertThat(amplitude(samples, LEFT, hertz))
                .isGreaterThan(amplitude(samples, LEFT, 2 * hertz))
                .isGreaterThan(100 * amplitude(samples, LEFT, hertz / 2));
    }

    @Test
    void noiseIsASeventeenBitShiftRegister() {
        Psg psg = psg(7, 0x37, 8, 15, 6, 2);
        int bits = 1;
        for (int shifts = 1; shifts < 400; shifts++) {
            psg.advance(4 * shifts);
            for (int i = 0; i < shifts; i++) {
                bits = bits >> 1 | ((bits ^ bits >> 3) & 1) << 16;
            }
            assertThat(psg.level(0)).isEqualTo((bits & 1) * 65_535);
        }
    }

    private static Psg psg(int... registersAndValues) {
        Psg psg = new Psg();
        psg.reset();
        for (int i = 0; i < registersAndValues.length; i += 2) {
            psg.select(registersAndValues[i]);
            psg.write(registersAndValues[i + 1]);
        }
        return psg;
    }
}
