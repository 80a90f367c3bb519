package typein.runner.record;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import typein.machine.Sound;

/** 16-bit stereo PCM, written four times a second. */
final class WavRecording implements Recording {
    private static final AudioFormat FORMAT = new AudioFormat(Sound.SAMPLES_PER_SECOND, Short.SIZE, 2, true, false);

    private final FileChannel file;
    private final ByteBuffer held = ByteBuffer.allocate(Sound.SAMPLES_PER_SECOND / 4 * FORMAT.getFrameSize())
            .order(ByteOrder.LITTLE_ENDIAN);
    private long frames;

    /** {@code file} holds {@link #header}. */
    WavRecording(FileChannel file) throws IOException {
        this.file = file.position(file.size());
    }

    /** What comes before so many frames. */
    static byte[] header(long frames) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(InputStream.nullInputStream(), FORMAT, frames), AudioFileFormat.Type.WAVE, out);
        return out.toByteArray();
    }

    @Override
    public void add(long micros, short[] samples, int count) throws IOException {
        for (int i = 0; i < count; i++) {
            if (!held.putShort(samples[i]).hasRemaining()) {
                finish();
            }
        }
    }

    @Override
    public void finish() throws IOException {
        frames += held.flip().remaining() / FORMAT.getFrameSize();
        while (held.hasRemaining()) {
            file.write(held);
        }
        held.clear();
        file.write(ByteBuffer.wrap(header(frames)), 0);
    }
}
