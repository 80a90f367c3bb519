package typein.runner.record;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import typein.machine.Sound;

/** 16-bit stereo PCM in a RIFF file. */
final class WavRecording implements Recording {
    private static final int HEADER_BYTES = 44;
    private static final short PCM = 1;
    private static final short CHANNELS = 2;
    private static final short FRAME_BYTES = CHANNELS * Short.BYTES;

    private final ByteArrayOutputStream data = new ByteArrayOutputStream();

    @Override
    public void add(long micros, short[] samples, int count) {
        ByteBuffer bytes = ByteBuffer.allocate(count * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(samples, 0, count);
        data.writeBytes(bytes.array());
    }

    @Override
    public int size() {
        return data.size();
    }

    @Override
    public byte[] finish() {
        return ByteBuffer.allocate(HEADER_BYTES + size())
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(ascii("RIFF"))
                .putInt(HEADER_BYTES - 8 + size())
                .put(ascii("WAVEfmt "))
                .putInt(16)
                .putShort(PCM)
                .putShort(CHANNELS)
                .putInt(Sound.SAMPLES_PER_SECOND)
                .putInt(Sound.SAMPLES_PER_SECOND * FRAME_BYTES)
                .putShort(FRAME_BYTES)
                .putShort((short) Short.SIZE)
                .put(ascii("data"))
                .putInt(size())
                .put(data.toByteArray())
                .array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
