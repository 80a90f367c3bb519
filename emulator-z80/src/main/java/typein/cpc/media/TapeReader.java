package typein.cpc.media;

import static typein.cpc.media.TapeFiles.BLOCK_BYTES;
import static typein.cpc.media.TapeFiles.BLOCK_LENGTH;
import static typein.cpc.media.TapeFiles.DATA_SYNC;
import static typein.cpc.media.TapeFiles.ENTRY;
import static typein.cpc.media.TapeFiles.FIRST;
import static typein.cpc.media.TapeFiles.HEADER_SYNC;
import static typein.cpc.media.TapeFiles.LAST;
import static typein.cpc.media.TapeFiles.LOAD;
import static typein.cpc.media.TapeFiles.NAME_LENGTH;
import static typein.cpc.media.TapeFiles.NUMBER;
import static typein.cpc.media.TapeFiles.SEGMENT_BYTES;
import static typein.cpc.media.TapeFiles.TYPE;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import typein.cpc.media.TapeFiles.Found;
import typein.cpc.media.TapeFiles.Hole;

/** Gathers the records of a tape into files, and notes where it failed. */
public final class TapeReader {
    private static final long NO_TIME = -1;

    /**
     * What has been read of a block.
     *
     * @param data as far as the checksums held
     * @param heard whether its data record has come
     * @param seconds when the reading of it ended
     * @param lostAt when something was lost before it, if it was
     */
    private record Block(byte[] header, byte[] data, boolean heard, long seconds, long lostAt) {
        int length() {
            return Bytes.u16(header, BLOCK_LENGTH);
        }

        boolean isWhole() {
            return heard && data.length == length();
        }
    }

    private final RecordReader records;
    private final List<Found> files = new ArrayList<>();
    /** Those of the file that is being read, by number. */
    private final NavigableMap<Integer, Block> blocks = new TreeMap<>();

    private boolean dataDue;
    private long badHeaderAt = NO_TIME;

    private TapeReader(TapeHead head) {
        records = new RecordReader(head);
    }

    /** The files on a tape, in order. Custom loaders' data is not among them. */
    public static List<Found> read(Tape tape) {
        TapeReader reader = readUntil(tape, any -> false);
        reader.endFile();
        return reader.files;
    }

    /** Whether any part of a file is on it. It is read no further than that. */
    public static boolean findsFile(Tape tape) {
        return !readUntil(tape, reader -> !reader.blocks.isEmpty()).blocks.isEmpty();
    }

    /** Whether its last block is the last of a file. */
    public static boolean endsFile(Tape tape) {
        TapeReader reader = readUntil(tape, any -> false);
        return !reader.blocks.isEmpty()
                && !reader.isUnfinished()
                && reader.lastBlock().isWhole();
    }

    private static TapeReader readUntil(Tape tape, Predicate<TapeReader> enough) {
        TapeReader reader = new TapeReader(new TapeHead(tape));
        while (!enough.test(reader) && reader.records.findRecord()) {
            reader.readRecord();
        }
        return reader;
    }

    /** Whether the next record is the first of a BASIC program, as tokens or as text. */
    static boolean isAtProgram(TapeHead head) {
        TapeReader reader = new TapeReader(head);
        if (reader.records.findRecord()) {
            reader.readRecord();
        }
        return reader.blocks.values().stream()
                .map(Block::header)
                .filter(header -> header[FIRST] != 0)
                .map(header -> file(header, new byte[0]))
                .anyMatch(file -> file.isBasic() || file.isAscii());
    }

    private void readRecord() {
        int sync = records.readByte();
        if (sync == HEADER_SYNC) {
            readHeader();
        } else if (sync == DATA_SYNC && dataDue) {
            dataDue = false;
            Block block = lastBlock();
            byte[] data = readSegments(block.length());
            blocks.put(blocks.lastKey(), new Block(block.header(), data, true, records.seconds(), block.lostAt()));
        }
    }

    private void readHeader() {
        byte[] header = readSegments(SEGMENT_BYTES);
        dataDue = false;
        if (header.length == 0) {
            badHeaderAt = badHeaderAt == NO_TIME ? records.seconds() : badHeaderAt;
            return;
        }
        int number = Bytes.u8(header, NUMBER);
        long lostAt = badHeaderAt;
        if (header[FIRST] != 0 || !continuesFile(header, number)) {
            // A bad header before a file's later block was that file's own.
            badHeaderAt = header[FIRST] != 0 ? badHeaderAt : NO_TIME;
            endFile();
        }
        // A block that is there twice has a second chance.
        if (!blocks.containsKey(number) || !lastBlock().isWhole()) {
            blocks.put(number, new Block(header, new byte[0], false, records.seconds(), lostAt));
            dataDue = true;
        }
        badHeaderAt = NO_TIME;
    }

    private boolean continuesFile(byte[] header, int number) {
        return !blocks.isEmpty()
                && Arrays.equals(header, 0, NAME_LENGTH, lastBlock().header(), 0, NAME_LENGTH)
                && (number == blocks.lastKey() || number > blocks.lastKey() && isUnfinished());
    }

    private Block lastBlock() {
        return blocks.lastEntry().getValue();
    }

    private boolean isUnfinished() {
        return !blocks.isEmpty() && lastBlock().header()[LAST] == 0;
    }

    private byte[] readSegments(int length) {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        byte[] segment = new byte[SEGMENT_BYTES + 2];
        while (data.size() < length && records.read(segment) && TapeFiles.hasCrc(segment, 0)) {
            data.write(segment, 0, Math.min(SEGMENT_BYTES, length - data.size()));
        }
        return data.toByteArray();
    }

    private void endFile() {
        if (!blocks.isEmpty()) {
            files.add(gather());
        }
        if (badHeaderAt != NO_TIME && !isUnfinished()) {
            Hole all = new Hole(0, 0, "a header has a bad checksum at " + TapeAudio.clock(badHeaderAt));
            files.add(new Found(CpcFile.ascii("", new byte[0]), List.of(all)));
        }
        badHeaderAt = NO_TIME;
        blocks.clear();
    }

    private Found gather() {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        List<Hole> holes = new ArrayList<>();
        byte[] first = blocks.firstEntry().getValue().header();
        int due = first[FIRST] != 0 ? blocks.firstKey() : Math.min(1, blocks.firstKey() - 1);
        for (Map.Entry<Integer, Block> entry : blocks.entrySet()) {
            int number = entry.getKey();
            Block block = entry.getValue();
            if (number > due) {
                holes.add(missing(data.size(), due, block.lostAt(), "before", block));
            }
            data.writeBytes(block.data());
            if (!block.isWhole()) {
                String fault = "block " + number + (block.heard() ? " has a bad checksum at " : " has no data after ")
                        + TapeAudio.clock(block.seconds());
                holes.add(new Hole(data.size(), block.length() - block.data().length, fault));
            }
            due = number + 1;
        }
        if (isUnfinished()) {
            holes.add(missing(data.size(), due, badHeaderAt, "after", lastBlock()));
        }
        return new Found(file(first, data.toByteArray()), holes);
    }

    private static Hole missing(int at, int number, long badHeaderAt, String side, Block neighbour) {
        String fault = badHeaderAt == NO_TIME
                ? " is missing " + side + " " + TapeAudio.clock(neighbour.seconds())
                : " has a bad checksum at " + TapeAudio.clock(badHeaderAt);
        int blocks = Math.max(0, Bytes.u8(neighbour.header(), NUMBER) - number);
        return new Hole(at, blocks * BLOCK_BYTES, "block " + number + fault);
    }

    private static CpcFile file(byte[] header, byte[] data) {
        String name = Bytes.text(header, 0, NAME_LENGTH).replaceFirst("[\\x00 ]+\\z", "");
        return new CpcFile(name, Bytes.u8(header, TYPE), Bytes.u16(header, LOAD), Bytes.u16(header, ENTRY), data);
    }
}
