package typein.machine.state;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import typein.machine.InputException;

/**
 * Saved state on its way out or in. A chip lists its fields once, for both directions, so that the two cannot drift
 * apart: when saving, {@code exchange} records its argument and returns it; when restoring, it returns what was saved.
 *
 * <p>Format, big-endian: the machine's name, the version of its layout, the fields in order, and a CRC-32 of all that.
 */
public final class State {
    private final boolean restoring;
    private ByteBuffer buffer;
    private int version;

    private State(boolean restoring, ByteBuffer buffer) {
        this.restoring = restoring;
        this.buffer = buffer;
    }

    public static byte[] save(String machine, int version, Stateful root) {
        State state = new State(false, ByteBuffer.allocate(1 << 12));
        state.exchange(machine);
        state.version = state.exchange(version);
        root.exchange(state);
        state.exchange(Crc32.of(state.buffer.array(), state.buffer.position()));
        return Arrays.copyOf(state.buffer.array(), state.buffer.position());
    }

    /** Restores {@code root} from any version up to {@code version}, or refuses and leaves it as it was. */
    public static void restore(String machine, int version, Stateful root, byte[] bytes) {
        byte[] before = save(machine, version, root);
        try {
            read(machine, version, root, bytes);
        } catch (InputException e) {
            read(machine, version, root, before);
            throw e;
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            read(machine, version, root, before);
            throw damaged();
        }
    }

    /** The name of the machine that saved it, unless it is damaged. */
    public static Optional<String> machineOf(byte[] bytes) {
        try {
            return Optional.of(opened(bytes).exchange(""));
        } catch (InputException | BufferUnderflowException e) {
            return Optional.empty();
        }
    }

    private static State opened(byte[] bytes) {
        int length = bytes.length - Integer.BYTES;
        if (length < 0 || ByteBuffer.wrap(bytes).getInt(length) != Crc32.of(bytes, length)) {
            throw damaged();
        }
        return new State(true, ByteBuffer.wrap(bytes, 0, length));
    }

    private static void read(String machine, int newest, Stateful root, byte[] bytes) {
        State state = opened(bytes);
        String saved = state.exchange("");
        if (!saved.equals(machine)) {
            throw new InputException("this state was saved on a " + saved + ", not a " + machine + "; start that one");
        }
        state.version = state.exchange(0);
        if (state.version > newest) {
            throw new InputException("this state comes from a newer Typein; upgrade to open it");
        }
        root.exchange(state);
        if (state.buffer.hasRemaining()) {
            throw damaged();
        }
    }

    public boolean isRestoring() {
        return restoring;
    }

    /** The layout being read or written: a field added later is exchanged only from its version on. */
    public int version() {
        return version;
    }

    public boolean exchange(boolean value) {
        if (restoring) {
            return buffer.get() != 0;
        }
        room(1).put((byte) (value ? 1 : 0));
        return value;
    }

    public int exchange(int value) {
        if (restoring) {
            return buffer.getInt();
        }
        room(Integer.BYTES).putInt(value);
        return value;
    }

    public long exchange(long value) {
        if (restoring) {
            return buffer.getLong();
        }
        room(Long.BYTES).putLong(value);
        return value;
    }

    /** A field that lies in this range, ends included, unless the state is damaged. */
    public int exchange(int value, int least, int most) {
        int result = exchange(value);
        require(least <= result && result <= most);
        return result;
    }

    /** As {@link #exchange(int, int, int)}. */
    public long exchange(long value, long least, long most) {
        long result = exchange(value);
        require(least <= result && result <= most);
        return result;
    }

    /** Refuses a state as damaged if what has been restored breaks a rule. A checksum is easily put right. */
    public void require(boolean holds) {
        if (restoring && !holds) {
            throw damaged();
        }
    }

    public String exchange(String value) {
        return new String(exchangeSized(value.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8);
    }

    /** By name, so that constants may be added and reordered. */
    public <E extends Enum<E>> E exchange(E value) {
        return Enum.valueOf(value.getDeclaringClass(), exchange(value.name()));
    }

    /** An array of fixed length, in place. */
    public void exchange(byte[] values) {
        if (restoring) {
            buffer.get(values);
        } else {
            room(values.length).put(values);
        }
    }

    /** An array of fixed length, in place. */
    public void exchange(int[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = exchange(values[i]);
        }
    }

    /** An array whose length is part of the state. */
    public byte[] exchangeSized(byte[] values) {
        int length = exchange(values.length);
        if (restoring && (length < 0 || length > buffer.remaining())) {
            throw damaged();
        }
        byte[] result = restoring ? new byte[length] : values;
        exchange(result);
        return result;
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(2 * buffer.capacity() + bytes).put(buffer.flip());
        }
        return buffer;
    }

    private static InputException damaged() {
        return new InputException("this saved state is damaged; use another copy");
    }
}
