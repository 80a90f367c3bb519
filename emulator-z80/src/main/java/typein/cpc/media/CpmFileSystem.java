package typein.cpc.media;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import typein.machine.InputException;

/**
 * The CP/M 2.2 files of an AMSDOS disc.
 *
 * <p>CP/M counts whole records of 128 bytes; a header or an end mark tells the rest. Where neither would, {@link #write}
 * notes the bytes used in the last record in byte 13 of the last directory entry, as CP/M 3 does. The CPC leaves it 0.
 */
public final class CpmFileSystem {
    private static final int RECORD_BYTES = 128;
    private static final int BLOCK_BYTES = 1024;
    private static final int EXTENT_BYTES = 16 * BLOCK_BYTES;
    private static final int DIRECTORY_BLOCKS = 2;
    private static final int ENTRY_BYTES = 32;
    private static final int FREE = 0xE5;

    private static final int NAME = 1;
    private static final int READ_ONLY = 9;
    private static final int HIDDEN = 10;
    private static final int EXTENT = 12;
    private static final int LAST_BYTES = 13;
    private static final int RECORDS = 15;
    private static final int BLOCKS = 16;

    private final Disc disc;
    private final DiscFormat format;
    private final byte[] directory = new byte[DIRECTORY_BLOCKS * BLOCK_BYTES];

    /** Each file's directory entries, as offsets, in the order of its extents. */
    private final Map<DiscName, List<Integer>> extents = new LinkedHashMap<>();

    private final List<Integer> freeEntries = new ArrayList<>();

    /** A file as the directory lists it. */
    public record Entry(DiscName name, boolean readOnly, boolean hidden) {}

    /**
     * Reads the directory as it is now.
     *
     * @throws InputException if the disc has none
     */
    public CpmFileSystem(Disc disc) {
        this.disc = disc;
        format = DiscFormat.of(disc)
                .orElseThrow(() -> new InputException(
                        "this disc is not in DATA, SYSTEM or IBM format, so it has no files to name"));
        for (int block = 0; block < DIRECTORY_BLOCKS; block++) {
            System.arraycopy(readBlock(block), 0, directory, block * BLOCK_BYTES, BLOCK_BYTES);
        }
        index();
    }

    public DiscFormat format() {
        return format;
    }

    /** The files of all users, in directory order. */
    public List<Entry> list() {
        return extents.keySet().stream()
                .map(name -> new Entry(name, hasFlag(name, READ_ONLY), hasFlag(name, HIDDEN)))
                .toList();
    }

    private boolean hasFlag(DiscName name, int flag) {
        return directory[entriesOf(name).get(0) + flag] < 0;
    }

    /** The file that the CPC would open for this name. */
    public Optional<DiscName> find(DiscName name) {
        return name.meanings().filter(extents::containsKey).findFirst();
    }

    public int freeKilobytes() {
        return freeBlocks(List.of()).cardinality();
    }

    /** How many of the 64 directory entries are unused. A file takes one for each 16K. */
    public int freeEntryCount() {
        return freeEntries.size();
    }

    /** The file with its header, if it has one, and without the padding of its last record. */
    public byte[] read(DiscName name) {
        List<Integer> entries = entriesOf(name);
        if (entries.isEmpty()) {
            throw new InputException("there is no file " + name + " on this disc; typein media ls shows the names");
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int i = 0; i < entries.size(); i++) {
            int entry = entries.get(i);
            int length = Math.min(Bytes.u8(directory, entry + RECORDS) * RECORD_BYTES, EXTENT_BYTES);
            for (int at = 0; at < length; at += BLOCK_BYTES) {
                int block = Bytes.u8(directory, entry + BLOCKS + at / BLOCK_BYTES);
                if (block < DIRECTORY_BLOCKS || Bytes.u8(directory, entry + EXTENT) != i) {
                    throw new InputException("the directory entry of " + name + " is damaged; use another copy");
                }
                out.write(readBlock(block), 0, Math.min(BLOCK_BYTES, length - at));
            }
        }
        byte[] records = out.toByteArray();
        int lastBytes = Bytes.u8(directory, entries.get(entries.size() - 1) + LAST_BYTES);
        return Arrays.copyOf(records, lengthOf(records, lastBytes));
    }

    /** Whether the CPC would meet no bad sector in the file's blocks. */
    public boolean readsCleanly(DiscName name) {
        return entriesOf(name).stream()
                .flatMapToInt(entry -> blocksOf(entry).stream())
                .mapToObj(block -> List.of(sector(2 * block), sector(2 * block + 1)))
                .flatMap(List::stream)
                .noneMatch(sector -> sector.hasDataError() || sector.hasIdError() || sector.lacksData());
    }

    private static int lengthOf(byte[] records, int lastBytes) {
        int lastRecord = Math.max(0, records.length - RECORD_BYTES);
        if (records.length > 0 && lastBytes > 0 && lastBytes <= RECORD_BYTES) {
            return lastRecord + lastBytes;
        }
        if (Amsdos.hasHeader(records)) {
            return Math.min(records.length, Amsdos.statedLength(records));
        }
        for (int at = 0; at < records.length; at++) {
            if (records[at] == CpcFile.END_OF_TEXT) {
                // An earlier ^Z shows that this is not text, and then a later one is no end mark either.
                return at >= lastRecord ? at : records.length;
            }
        }
        return records.length;
    }

    /** Whether {@link #write} would find room. */
    public boolean fits(DiscName name, int length) {
        List<Integer> old = entriesOf(name);
        return freeBlocks(old).cardinality() * BLOCK_BYTES >= length
                && freeEntries.size() + old.size() >= Math.max(1, Bytes.roundUp(length, EXTENT_BYTES) / EXTENT_BYTES);
    }

    /** Stores the bytes as they are, in place of any file of that name. */
    public void write(DiscName name, byte[] bytes) {
        if (!fits(name, bytes.length)) {
            throw new InputException("there is no room for " + name + " (" + bytes.length + " bytes): the disc has "
                    + freeKilobytes() + "K and " + freeEntries.size() + " directory entries free; use another disc");
        }
        erase(name);
        byte[] padded = Arrays.copyOf(bytes, Bytes.roundUp(bytes.length, BLOCK_BYTES));
        Arrays.fill(padded, bytes.length, padded.length, CpcFile.END_OF_TEXT);
        boolean needsByteCount =
                lengthOf(Arrays.copyOf(padded, Bytes.roundUp(bytes.length, RECORD_BYTES)), 0) != bytes.length;
        BitSet free = freeBlocks(List.of());
        for (int start = 0; start == 0 || start < bytes.length; start += EXTENT_BYTES) {
            int length = Math.min(EXTENT_BYTES, bytes.length - start);
            int entry = freeEntries.remove(0);
            Arrays.fill(directory, entry, entry + ENTRY_BYTES, (byte) 0);
            directory[entry] = (byte) name.user();
            Bytes.put(directory, entry + NAME, name.padded());
            directory[entry + EXTENT] = (byte) (start / EXTENT_BYTES);
            directory[entry + RECORDS] = (byte) (Bytes.roundUp(length, RECORD_BYTES) / RECORD_BYTES);
            if (start + length == bytes.length && needsByteCount) {
                directory[entry + LAST_BYTES] = (byte) ((length - 1) % RECORD_BYTES + 1);
            }
            for (int at = 0; at < length; at += BLOCK_BYTES) {
                int block = free.nextSetBit(0);
                free.clear(block);
                directory[entry + BLOCKS + at / BLOCK_BYTES] = (byte) block;
                writeBlock(block, padded, start + at);
            }
        }
        writeDirectory();
    }

    public void erase(DiscName name) {
        entriesOf(name).forEach(entry -> directory[entry] = (byte) FREE);
        writeDirectory();
    }

    public void makeReadOnly(DiscName name) {
        for (int entry : entriesOf(name)) {
            directory[entry + READ_ONLY] |= (byte) 0x80;
        }
        writeDirectory();
    }

    private void writeDirectory() {
        for (int block = 0; block < DIRECTORY_BLOCKS; block++) {
            writeBlock(block, directory, block * BLOCK_BYTES);
        }
        index();
    }

    private List<Integer> entriesOf(DiscName name) {
        return extents.getOrDefault(name, List.of());
    }

    private void index() {
        extents.clear();
        freeEntries.clear();
        for (int entry = 0; entry < directory.length; entry += ENTRY_BYTES) {
            int user = Bytes.u8(directory, entry);
            if (user == FREE) {
                freeEntries.add(entry);
            } else {
                String stem = field(entry + NAME, DiscName.STEM_LENGTH);
                String extension = field(entry + NAME + DiscName.STEM_LENGTH, DiscName.EXTENSION_LENGTH);
                extents.computeIfAbsent(new DiscName(user, stem, extension), key -> new ArrayList<>())
                        .add(entry);
            }
        }
        extents.values().forEach(list -> list.sort(Comparator.comparingInt(at -> Bytes.u8(directory, at + EXTENT))));
    }

    /** Without the flags in bit 7, and the blanks at its end. */
    private String field(int at, int length) {
        StringBuilder text = new StringBuilder();
        for (int i = length - 1; i >= 0; i--) {
            char character = (char) (directory[at + i] & 0x7F);
            if (character != ' ' || !text.isEmpty()) {
                text.insert(0, character);
            }
        }
        return text.toString();
    }

    private BitSet freeBlocks(List<Integer> leavingEntries) {
        BitSet free = new BitSet();
        free.set(DIRECTORY_BLOCKS, format.blocks());
        for (int entry = 0; entry < directory.length; entry += ENTRY_BYTES) {
            if (Bytes.u8(directory, entry) != FREE && !leavingEntries.contains(entry)) {
                free.andNot(blocksOf(entry));
            }
        }
        return free;
    }

    private BitSet blocksOf(int entry) {
        BitSet blocks = new BitSet();
        for (int at = entry + BLOCKS; at < entry + ENTRY_BYTES; at++) {
            blocks.set(Bytes.u8(directory, at));
        }
        blocks.clear(0);
        return blocks;
    }

    private byte[] readBlock(int block) {
        byte[] bytes = new byte[BLOCK_BYTES];
        Arrays.fill(bytes, (byte) DiscFormat.FILLER);
        for (int half = 0; half < 2; half++) {
            byte[] data = sector(2 * block + half).data();
            System.arraycopy(
                    data, 0, bytes, half * DiscFormat.SECTOR_BYTES, Math.min(data.length, DiscFormat.SECTOR_BYTES));
        }
        return bytes;
    }

    private void writeBlock(int block, byte[] source, int from) {
        for (int half = 0; half < 2; half++) {
            int logical = 2 * block + half;
            int start = from + half * DiscFormat.SECTOR_BYTES;
            byte[] data = Arrays.copyOfRange(source, start, start + DiscFormat.SECTOR_BYTES);
            Sector written = new Sector(sector(logical).id(), 0, 0, data);
            disc.writeSector(format.cylinderOf(logical), 0, indexOf(logical), written);
        }
    }

    private Sector sector(int logical) {
        return disc.track(format.cylinderOf(logical), 0).sectors().get(indexOf(logical));
    }

    private int indexOf(int logical) {
        int index = disc.track(format.cylinderOf(logical), 0).indexOf(format.recordOf(logical));
        if (index < 0) {
            throw new InputException(String.format(
                    "sector &%02X is missing from track %d: the disc is damaged or copy-protected",
                    format.recordOf(logical), format.cylinderOf(logical)));
        }
        return index;
    }
}
