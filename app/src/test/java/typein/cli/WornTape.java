package typein.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeAudio;

/** One of our tapes as a cassette player and a sound card would give it back. Amounts are parts of the signal's peak. */
final class WornTape {
    int rate = 44_100;
    int bits = 16;
    AudioFormat.Encoding encoding = AudioFormat.Encoding.PCM_SIGNED;
    /** Each channel's peak, as a part of full scale. */
    double[] gains = {0.4};

    double offset;
    double hum;
    double hiss;
    double wow;
    /** The corners of the player's response, in Hz. */
    double bass = 20;

    double treble = 20_000;
    /** The gain at each second. */
    DoubleUnaryOperator fading = seconds -> 1;

    void write(Tape tape, long seed, Path file) throws IOException {
        float[] played = play(new TapeAudio(tape).readAllBytes());
        Random random = new Random(seed);
        double phase = random.nextDouble() * 2 * Math.PI;
        double peak = Math.abs(gains[gains.length - 1]);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteBuffer frame = ByteBuffer.allocate(Float.BYTES * gains.length).order(ByteOrder.LITTLE_ENDIAN);
        double place = 0;
        for (int i = 0; place < played.length - 1; i++) {
            double seconds = (double) i / rate;
            int before = (int) place;
            double signal = played[before] + (place - before) * (played[before + 1] - played[before]);
            double mains = 2 * Math.PI * 50 * seconds;
            double noise = offset + hum * (Math.sin(mains) + Math.sin(3 * mains) / 4);
            for (double gain : gains) {
                double level =
                        gain * fading.applyAsDouble(seconds) * signal + peak * (noise + hiss * random.nextGaussian());
                frame.putFloat((float) Math.max(-0.99, Math.min(level, 0.99)));
            }
            out.write(frame.array());
            frame.clear();
            place += (1 + wow * Math.sin(2 * Math.PI * 0.7 * seconds + phase)) * TapeAudio.SAMPLES_PER_SECOND / rate;
        }
        AudioInputStream floats = new AudioInputStream(
                new ByteArrayInputStream(out.toByteArray()),
                format(AudioFormat.Encoding.PCM_FLOAT, Float.SIZE),
                out.size() / frame.capacity());
        AudioInputStream source = encoding.equals(AudioFormat.Encoding.ULAW)
                ? AudioSystem.getAudioInputStream(format(AudioFormat.Encoding.PCM_SIGNED, Short.SIZE), floats)
                : floats;
        AudioSystem.write(
                AudioSystem.getAudioInputStream(format(encoding, bits), source),
                AudioFileFormat.Type.WAVE,
                file.toFile());
    }

    /** Two poles take off the treble, and one the bass. */
    private float[] play(byte[] samples) {
        double fast = 1 - Math.exp(-2 * Math.PI * Math.min(treble, rate / 2.0) / TapeAudio.SAMPLES_PER_SECOND);
        double slow = 1 - Math.exp(-2 * Math.PI * bass / TapeAudio.SAMPLES_PER_SECOND);
        float[] played = new float[samples.length];
        double once = 0;
        double twice = 0;
        double low = 0;
        for (int i = 0; i < samples.length; i++) {
            once += fast * (((samples[i] & 0xFF) - 0x80) / 96.0 - once);
            twice += fast * (once - twice);
            low += slow * (twice - low);
            played[i] = (float) (twice - low);
        }
        return played;
    }

    private AudioFormat format(AudioFormat.Encoding kind, int size) {
        return new AudioFormat(kind, rate, size, gains.length, size / Byte.SIZE * gains.length, rate, false);
    }
}
