package typein.runner.record;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import typein.machine.Sound;
import typein.runner.files.HostWriter;

/** 16-bit stereo PCM, written four times a second. */
final class WavRecording extends Recording {
    private static final AudioFormat FORMAT = new AudioFormat(Sound.SAMPLES_PER_SECOND, Short.SIZE, 2, true, false);

    private final ByteBuffer held = ByteBuffer.allocate(Sound.SAMPLES_PER_SECOND / 4 * FORMAT.getFrameSize())
            .order(ByteOrder.LITTLE_ENDIAN);
    private long frames;

    WavRecording(Path path, HostWriter writer) throws IOException {
        super(path, header(0), writer);
        file.position(file.size());
    }

    /** What comes before so many frames. */
    private static byte[] header(long frames) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(InputStream.nullInputStream(), FORMAT, frames), AudioFileFormat.Type.WAVE, out);
        return out.toByteArray();
    }

    @Override
    void add(long micros, short[] samples, int count) throws IOException {
        for (int i = 0; i < count; i++) {
            if (!held.putShort(samples[i]).hasRemaining()) {
                finish();
            }
        }
    }

    @Override
    void finish() throws IOException {
        frames += held.flip().remaining() / FORMAT.getFrameSize();
        while (held.hasRemaining()) {
            file.write(held);
        }
        held.clear();
        file.write(ByteBuffer.wrap(header(frames)), 0);
    }
}
