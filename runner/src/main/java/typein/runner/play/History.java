package typein.runner.play;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** The last states of a machine. The newest is kept whole, and each other as its packed difference from the next. */
final class History {
    private final int maxStates;
    private final long maxBytes;
    private final Deque<byte[]> differences = new ArrayDeque<>();
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private final byte[] chunk = new byte[1 << 14];
    private byte @Nullable [] newest;
    private long bytes;

    History(int maxStates, long maxBytes) {
        this.maxStates = maxStates;
        this.maxBytes = maxBytes;
    }

    void push(byte[] state) {
        if (newest != null) {
            differences.addLast(pack(xor(newest, state)));
            bytes += differences.getLast().length;
        }
        newest = state.clone();
        while (differences.size() >= maxStates || bytes > maxBytes) {
            bytes -= differences.removeFirst().length;
        }
    }

    /** Drops the newest state, and returns the one before it. The oldest is never dropped. */
    Optional<byte[]> back() {
        if (newest == null || differences.isEmpty()) {
            return Optional.empty();
        }
        bytes -= differences.getLast().length;
        newest = xor(unpack(differences.removeLast()), newest);
        return Optional.of(newest.clone());
    }

    void clear() {
        differences.clear();
        newest = null;
        bytes = 0;
    }

    long bytes() {
        return bytes;
    }

    /** Changes {@code into}, whose length may differ from the other's. */
    private static byte[] xor(byte[] into, byte[] other) {
        for (int i = Math.min(into.length, other.length) - 1; i >= 0; i--) {
            into[i] ^= other[i];
        }
        return into;
    }

    private byte[] pack(byte[] plain) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        deflater.reset();
        deflater.setInput(plain);
        deflater.finish();
        while (!deflater.finished()) {
            out.write(chunk, 0, deflater.deflate(chunk));
        }
        return out.toByteArray();
    }

    private static byte[] unpack(byte[] packed) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
