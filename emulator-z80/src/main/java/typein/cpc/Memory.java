package typein.cpc;

import java.util.Arrays;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * RAM, the ROMs, and the logic that maps their 16K blocks into the Z80's four pages. Left out: RAM expansions beyond
 * the 6128's second 64K.
 */
public final class Memory implements Stateful {
    static final int BLOCK_BYTES = 0x4000;
    static final int ROM_SLOTS = 256;
    static final int PAGES = 4;

    /** The RAM block in each page, for each RAM configuration. */
    private static final int[][] BLOCKS = {
        {0, 1, 2, 3}, {0, 1, 2, 7}, {4, 5, 6, 7}, {0, 3, 2, 7}, {0, 4, 2, 3}, {0, 5, 2, 3}, {0, 6, 2, 3}, {0, 7, 2, 3}
    };

    /** The block that the CPU reads in each page. */
    final byte[][] readPages = new byte[PAGES][];
    /** The block that it writes: always RAM, even under a ROM. */
    final byte[][] writePages = new byte[PAGES][];

    private final Runnable beforePoke;
    private byte[][] ram;
    private RomBank fitted;
    private RomBank roms;
    private boolean lowerRomOn;
    private boolean upperRomOn;
    private int upperRom;
    private int ramConfiguration;

    /** {@code beforePoke} runs before each write that does not come from the CPU. */
    Memory(CpcConfig config, Runnable beforePoke) {
        this.beforePoke = beforePoke;
        fit(config);
    }

    /** A reset must follow. */
    void fit(CpcConfig config) {
        ram = new byte[config.model().ramBytes() / BLOCK_BYTES][BLOCK_BYTES];
        fitted = RomBank.of(config);
        roms = fitted;
    }

    void reset() {
        for (byte[] block : ram) {
            Arrays.fill(block, (byte) 0);
        }
        roms = fitted;
        lowerRomOn = upperRomOn = true;
        upperRom = 0;
        configureRam(0);
    }

    static int get(byte[][] blocks, int address) {
        return blocks[address >> 14][address & BLOCK_BYTES - 1] & 0xFF;
    }

    static void put(byte[][] blocks, int address, int value) {
        blocks[address >> 14][address & BLOCK_BYTES - 1] = (byte) value;
    }

    /** The byte that the CPU would read. */
    public int read(int address) {
        return get(readPages, address & 0xFFFF);
    }

    /** The same for a word, low byte first. */
    public int readWord(int address) {
        return read(address) | read(address + 1) << 8;
    }

    /** Writes as the CPU would. */
    public void write(int address, int value) {
        beforePoke.run();
        put(writePages, address & 0xFFFF, value);
    }

    /** A byte of the first 64K, whatever is mapped. */
    public int ram(int address) {
        return get(ram, address & 0xFFFF);
    }

    public int ramWord(int address) {
        return ram(address) | ram(address + 1) << 8;
    }

    public void setRam(int address, int value) {
        beforePoke.run();
        put(ram, address & 0xFFFF, value);
    }

    /** A byte of the lower ROM, whether it is on or not. */
    public int lowerRom(int address) {
        return roms.lower[address & BLOCK_BYTES - 1] & 0xFF;
    }

    /** A copy of the lower ROM, and then of the one that answers for slot 0. */
    public byte[] systemRom() {
        return roms.system();
    }

    /** The CRC-32 of the system ROM, which tells one firmware from another. */
    public int systemRomCrc() {
        return roms.systemCrc();
    }

    /** A copy of all the RAM, its blocks in order. */
    public byte[] copyRam() {
        byte[] bytes = new byte[ram.length * BLOCK_BYTES];
        for (int block = 0; block < ram.length; block++) {
            System.arraycopy(ram[block], 0, bytes, block * BLOCK_BYTES, BLOCK_BYTES);
        }
        return bytes;
    }

    /** Overwrites RAM from its start with as many whole blocks as fit. */
    public void loadRam(byte[] bytes) {
        for (int block = 0; block < Math.min(ram.length, bytes.length / BLOCK_BYTES); block++) {
            System.arraycopy(bytes, block * BLOCK_BYTES, ram[block], 0, BLOCK_BYTES);
        }
    }

    /** For the video, which reads blocks 0 to 3 whatever is mapped. */
    byte[] block(int number) {
        return ram[number];
    }

    /** Given a bit for each of blocks 0 to 3, a bit for each page through which one of them may be written. */
    int pagesOf(int blocks) {
        return ramConfiguration == 3 ? blocks | blocks >> 2 & 2 : blocks;
    }

    public boolean isLowerRomOn() {
        return lowerRomOn;
    }

    public boolean isUpperRomOn() {
        return upperRomOn;
    }

    /** False while the ROMs are other ones, which came with a saved state. */
    public boolean hasFittedRoms() {
        return roms == fitted;
    }

    /** Whether the CPU sees the system ROM's upper half, and not RAM or a ROM in a slot of its own. */
    public boolean isBuiltInUpperRomOn() {
        return upperRomOn && roms.isEmpty(upperRom);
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
        ramConfiguration = ram.length > PAGES ? value & 7 : 0;
        for (int page = 0; page < PAGES; page++) {
            readPages[page] = writePages[page] = ram[BLOCKS[ramConfiguration][page]];
        }
        mapRoms();
    }

    private void mapRoms() {
        readPages[0] = lowerRomOn ? roms.lower : writePages[0];
        readPages[3] = upperRomOn ? roms.upper[upperRom] : writePages[3];
    }

    /**
     * RAM is full of addresses in the ROMs, which move from one release of a firmware to the next. So a state carries its
     * ROMs, and they stay in until the next power-on.
     */
    @Override
    public void exchange(State state) {
        RomBank saved = roms.exchange(state);
        roms = saved.holdsTheSameAs(fitted) ? fitted : saved;
        for (byte[] block : ram) {
            state.exchange(block);
        }
        lowerRomOn = state.exchange(lowerRomOn);
        upperRomOn = state.exchange(upperRomOn);
        upperRom = state.exchange(upperRom, 0, ROM_SLOTS - 1);
        configureRam(state.exchange(ramConfiguration, 0, ram.length > PAGES ? BLOCKS.length - 1 : 0));
    }
}
