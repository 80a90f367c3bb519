package typein.cpc;

import java.util.Arrays;
import java.util.Map;
import java.util.zip.CRC32;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * RAM, the ROMs, and the logic that maps them into the Z80's four 16K pages. All lie in one array, RAM first, so a
 * change of mapping moves no byte. Left out: RAM expansions beyond the 6128's second 64K.
 */
public final class Memory implements Stateful {
    static final int BLOCK_BYTES = 0x4000;
    static final int ROM_SLOTS = 256;
    static final int BASE_RAM_BYTES = 0x10000;

    /** The RAM block in each page, for each RAM configuration. */
    private static final int[][] BLOCKS = {
        {0, 1, 2, 3}, {0, 1, 2, 7}, {4, 5, 6, 7}, {0, 3, 2, 7}, {0, 4, 2, 3}, {0, 5, 2, 3}, {0, 6, 2, 3}, {0, 7, 2, 3}
    };

    private final byte[] bytes;
    private final int ramBytes;
    private final int[] slotStarts = new int[ROM_SLOTS];
    // What to add to an address in each page to find its byte.
    private final int[] readOffsets = new int[4];
    private final int[] writeOffsets = new int[4];

    private boolean lowerRomOn;
    private boolean upperRomOn;
    private int upperRom;
    private int ramConfiguration;

    Memory(CpcConfig config) {
        ramBytes = config.model().ramBytes();
        bytes = new byte[ramBytes + (2 + config.upperRoms().size()) * BLOCK_BYTES];
        Arrays.fill(bytes, ramBytes, bytes.length, (byte) 0xFF);
        System.arraycopy(config.systemRom(), 0, bytes, ramBytes, 2 * BLOCK_BYTES);
        int start = ramBytes + BLOCK_BYTES;
        Arrays.fill(slotStarts, start);
        for (Map.Entry<Integer, byte[]> rom : config.upperRoms().entrySet()) {
            start += BLOCK_BYTES;
            slotStarts[rom.getKey()] = start;
            System.arraycopy(rom.getValue(), 0, bytes, start, rom.getValue().length);
        }
    }

    void reset() {
        Arrays.fill(bytes, 0, ramBytes, (byte) 0);
        lowerRomOn = upperRomOn = true;
        upperRom = 0;
        configureRam(0);
    }

    /** The byte that the CPU would read. */
    public int read(int address) {
        return bytes[(address & 0xFFFF) + readOffsets[address >> 14 & 3]] & 0xFF;
    }

    /** Writes as the CPU would: to the RAM that is mapped there, even under a ROM. */
    public void write(int address, int value) {
        bytes[locate(address & 0xFFFF)] = (byte) value;
    }

    /** Where in RAM a write to this address lands. */
    int locate(int address) {
        return address + writeOffsets[address >> 14 & 3];
    }

    /** A byte of the first 64K, whatever is mapped. */
    public int ram(int address) {
        return bytes[address & 0xFFFF] & 0xFF;
    }

    public void setRam(int address, int value) {
        bytes[address & 0xFFFF] = (byte) value;
    }

    /** A byte of the lower ROM, whether it is on or not. */
    public int lowerRom(int address) {
        return bytes[ramBytes + (address & BLOCK_BYTES - 1)] & 0xFF;
    }

    /** The CRC-32 of the system ROM, which tells one firmware from another. */
    public int systemRomCrc() {
        CRC32 crc = new CRC32();
        crc.update(bytes, ramBytes, 2 * BLOCK_BYTES);
        return (int) crc.getValue();
    }

    /** A copy of all the RAM, its blocks in order. */
    public byte[] copyRam() {
        return Arrays.copyOf(bytes, ramBytes);
    }

    /** Overwrites RAM from its start with as much as fits. */
    public void loadRam(byte[] ram) {
        System.arraycopy(ram, 0, bytes, 0, Math.min(ram.length, ramBytes));
    }

    /** For the video, which reads the first 64K directly. */
    byte[] bytes() {
        return bytes;
    }

    public boolean isLowerRomOn() {
        return lowerRomOn;
    }

    public boolean isUpperRomOn() {
        return upperRomOn;
    }

    /** The selected slot, which may be empty. */
    public int upperRom() {
        return upperRom;
    }

    public int ramConfiguration() {
        return ramConfiguration;
    }

    void enableRoms(boolean lower, boolean upper) {
        lowerRomOn = lower;
        upperRomOn = upper;
        mapRoms();
    }

    public void selectUpperRom(int slot) {
        upperRom = slot & 0xFF;
        mapRoms();
    }

    /** Has no effect on a machine with 64K. */
    public void configureRam(int value) {
        ramConfiguration = ramBytes > BASE_RAM_BYTES ? value & 7 : 0;
        for (int page = 0; page < 4; page++) {
            writeOffsets[page] = (BLOCKS[ramConfiguration][page] - page) * BLOCK_BYTES;
            readOffsets[page] = writeOffsets[page];
        }
        mapRoms();
    }

    private void mapRoms() {
        readOffsets[0] = lowerRomOn ? ramBytes : writeOffsets[0];
        readOffsets[3] = upperRomOn ? slotStarts[upperRom] - 3 * BLOCK_BYTES : writeOffsets[3];
    }

    @Override
    public void exchange(State state) {
        byte[] ram = copyRam();
        state.exchange(ram);
        loadRam(ram);
        lowerRomOn = state.exchange(lowerRomOn);
        upperRomOn = state.exchange(upperRomOn);
        upperRom = state.exchange(upperRom) & 0xFF;
        configureRam(state.exchange(ramConfiguration));
    }
}
