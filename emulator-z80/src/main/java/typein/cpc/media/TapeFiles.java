package typein.cpc.media;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import typein.machine.InputException;

/** Files in the firmware's tape format: blocks of up to 2K, each a header record and a data record. */
public final class TapeFiles {
    public static final int NAME_LENGTH = 16;
    public static final int BLOCK_BYTES = 2048;

    static final int HEADER_SYNC = 0x2C;
    static final int DATA_SYNC = 0x16;
    static final int SEGMENT_BYTES = 256;
    private static final int TRAILER_BYTES = 4;
    private static final int LEADER_PULSES = 4096;
    private static final int HEADER_PAUSE_MILLIS = 16;
    private static final int MAX_BLOCKS = 255;

    /** 130 microseconds, the shortest that the firmware guide allows for half a zero bit. */
    private static final int FASTEST_ZERO_PULSE = 455;

    /** Twice the 256 cycles from which a firmware learns the speed. */
    private static final int SHORT_LEADER_PULSES = 1024;

    static final int NUMBER = 16;
    static final int LAST = 17;
    static final int TYPE = 18;
    static final int BLOCK_LENGTH = 19;
    static final int LOAD = 21;
    static final int FIRST = 23;
    static final int LENGTH = 24;
    static final int ENTRY = 26;

    /** The two speeds of SPEED WRITE. */
    public enum Speed {
        BAUD_1000(1167),
        BAUD_2000(583);

        private final int zeroPulse;

        Speed(int zeroPulse) {
            this.zeroPulse = zeroPulse;
        }
    }

    /** A file on a tape. It holds only bytes whose checksum was right. */
    public record Found(CpcFile file, List<Hole> holes) {
        public boolean whole() {
            return holes.isEmpty();
        }
    }

    /**
     * Bytes of a file that could not be read.
     *
     * @param at where they belong among those that could
     * @param length how many; 0 if that is not known
     * @param fault the block and its time on the tape, in words
     */
    public record Hole(int at, int length, String fault) {}

    private record Timing(int zeroPulse, int leaderPulses, int gapMillis) {
        static final Timing DECK = new Timing(FASTEST_ZERO_PULSE, SHORT_LEADER_PULSES, HEADER_PAUSE_MILLIS);

        static Timing standard(Speed speed) {
            return new Timing(speed.zeroPulse, LEADER_PULSES, CdtWriter.LEAD_IN_MILLIS);
        }
    }

    private TapeFiles() {}

    /** A tape that any firmware reads. */
    public static Tape write(List<CpcFile> files, Speed speed) {
        CdtWriter out = new CdtWriter().pause(CdtWriter.LEAD_IN_MILLIS);
        files.forEach(file -> writeFile(out, file, Timing.standard(speed)));
        return out.tape();
    }

    /**
     * A tape for the emulated deck alone. It moves only while the machine listens, so it needs no gaps and little
     * leader, however long a firmware waits for the motor.
     */
    public static Tape writeForDeck(List<CpcFile> files) {
        CdtWriter out = new CdtWriter().pause(HEADER_PAUSE_MILLIS);
        files.forEach(file -> writeFile(out, file, Timing.DECK));
        return out.tape().patient();
    }

    /**
     * A tape with one host file, which may have an AMSDOS header. What that holds beyond a tape header goes into a
     * custom block, so that {@link #stored} gives the same bytes back.
     */
    public static Tape writeStored(String name, byte[] stored, Speed speed) {
        CpcFile file = Amsdos.parse(name(name), stored).orElseGet(() -> CpcFile.ascii(name(name), stored));
        CdtWriter out = new CdtWriter().pause(CdtWriter.LEAD_IN_MILLIS);
        if (!Arrays.equals(Amsdos.store(file), stored)) {
            int end = Amsdos.statedLength(stored);
            out.note(ByteBuffer.allocate(Integer.BYTES + stored.length - file.data().length)
                    .putInt(key(file))
                    .put(stored, 0, Amsdos.HEADER_BYTES)
                    .put(stored, end, stored.length - end)
                    .array());
        }
        writeFile(out, file, Timing.standard(speed));
        return out.tape();
    }

    /** A file of this tape as a host file: with an AMSDOS header, unless it is ASCII. */
    public static byte[] stored(Tape tape, CpcFile file) {
        byte[] result = Amsdos.store(file);
        int key = key(file);
        int rest = Integer.BYTES + Amsdos.HEADER_BYTES;
        for (byte[] note : tape.notes()) {
            if (note.length >= rest && ByteBuffer.wrap(note).getInt() == key) {
                result = ByteBuffer.allocate(note.length - Integer.BYTES + file.data().length)
                        .put(note, Integer.BYTES, Amsdos.HEADER_BYTES)
                        .put(file.isProtected() ? Amsdos.scramble(file.data()) : file.data())
                        .put(note, rest, note.length - rest)
                        .array();
            }
        }
        return result;
    }

    private static int key(CpcFile file) {
        CRC32 crc = new CRC32();
        crc.update(Bytes.of(file.name()));
        crc.update(Amsdos.store(file));
        return (int) crc.getValue();
    }

    /** A name as the firmware keeps it: in upper case, and cut to 16 characters. */
    public static String name(String text) {
        String name = text.replaceAll("[^ -~]", "_").toUpperCase(Locale.ROOT);
        return name.substring(0, Math.min(NAME_LENGTH, name.length())).stripTrailing();
    }

    /** How long a file of this type may be. */
    public static int mostBytes(CpcFile file) {
        return file.isAscii() ? MAX_BLOCKS * BLOCK_BYTES : CpcFile.MOST_BYTES;
    }

    private static void writeFile(CdtWriter out, CpcFile file, Timing timing) {
        byte[] data = file.data();
        int limit = mostBytes(file);
        if (data.length > limit) {
            throw new InputException(
                    "a file of this type on tape holds " + limit + " bytes, not " + data.length + "; split it");
        }
        for (int start = 0; start == 0 || start < data.length; start += BLOCK_BYTES) {
            int end = Math.min(data.length, start + BLOCK_BYTES);
            byte[] header = new byte[SEGMENT_BYTES];
            Bytes.put(header, 0, name(file.name()));
            header[NUMBER] = (byte) (start / BLOCK_BYTES + 1);
            header[LAST] = (byte) (end == data.length ? 0xFF : 0);
            header[TYPE] = (byte) file.type();
            Bytes.put(header, BLOCK_LENGTH, 2, end - start);
            Bytes.put(header, LOAD, 2, file.load() + start);
            header[FIRST] = (byte) (start == 0 ? 0xFF : 0);
            Bytes.put(header, LENGTH, 2, data.length);
            Bytes.put(header, ENTRY, 2, file.entry());
            for (byte[] record :
                    List.of(record(HEADER_SYNC, header), record(DATA_SYNC, Arrays.copyOfRange(data, start, end)))) {
                int pause = Math.min(timing.gapMillis(), pauseAfter(record));
                out.record(timing.zeroPulse(), timing.leaderPulses(), record, pause);
            }
        }
    }

    private static byte[] record(int sync, byte[] data) {
        byte[] padded = Arrays.copyOf(data, Bytes.roundUp(Math.max(1, data.length), SEGMENT_BYTES));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(sync);
        for (int at = 0; at < padded.length; at += SEGMENT_BYTES) {
            int crc = crc(padded, at);
            out.write(padded, at, SEGMENT_BYTES);
            out.write(crc >> 8);
            out.write(crc);
        }
        Bytes.write(out, TRAILER_BYTES, -1);
        return out.toByteArray();
    }

    static int pauseAfter(byte[] record) {
        return record[0] == HEADER_SYNC ? HEADER_PAUSE_MILLIS : CdtWriter.LEAD_IN_MILLIS;
    }

    /** Whether the bytes start with a sync byte and a segment whose CRC is right. */
    static boolean isRecord(byte[] bytes) {
        return bytes.length >= SEGMENT_BYTES + 3 && hasCrc(bytes, 1);
    }

    static boolean hasCrc(byte[] bytes, int at) {
        return crc(bytes, at) == (Bytes.u8(bytes, at + SEGMENT_BYTES) << 8 | Bytes.u8(bytes, at + SEGMENT_BYTES + 1));
    }

    private static int crc(byte[] bytes, int at) {
        return ~Crc16.of(bytes, at, at + SEGMENT_BYTES) & 0xFFFF;
    }
}
