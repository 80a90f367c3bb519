package typein.cpc.snapshot;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import typein.cpc.Cpc;
import typein.cpc.Model;
import typein.cpc.media.Bytes;
import typein.machine.InputException;

/**
 * An SNA snapshot: versions 1 to 3 are read, and 3 is written. It holds RAM and the chips' registers, but no ROM, disc
 * or tape. Left out: the state of the disc controller, apart from starting its motor.
 */
public final class Sna {
    private static final int BANK_BYTES = 0x10000;
    private static final int RUN_MARK = 0xE5;
    private static final int HIGHEST_CRTC_TYPE = 2;
    private static final int FIRST_PLUS_MACHINE = 4;
    private static final int LAST_PLUS_MACHINE = 6;
    private static final int INTERRUPT_ENTRY = 0x38;
    private static final int JP = 0xC3;
    /** The page of RAM that the firmware keeps its interrupt routine in. */
    private static final int KERNEL_PAGE = 0xB9;

    private static final int HANDLER_OF_464 = 0x39;
    /** The high byte of the pointer that a disc ROM leaves to its workspace. */
    private static final int DISC_WORKSPACE = 0xBE7E;

    private final Header header;
    private final byte[] ram = new byte[2 * BANK_BYTES];
    private boolean hasMoreRam;

    private Sna(Header header) {
        this.header = header;
    }

    public static boolean isSnapshot(byte[] bytes) {
        return Bytes.has(bytes, 0, Header.SIGNATURE);
    }

    /**
     * Reads a file's bytes, trusting none of its lengths.
     *
     * @throws InputException if they are no whole snapshot
     */
    public static Sna parse(byte[] bytes) {
        if (!isSnapshot(bytes)) {
            throw new InputException("not a CPC snapshot, which starts with MV - SNA; check that it is for the CPC");
        }
        if (bytes.length < Header.BYTES) {
            throw damaged("it ends at byte " + bytes.length + ", inside its header");
        }
        Sna sna = new Sna(new Header(Arrays.copyOf(bytes, Header.BYTES)));
        if (sna.version() < 1 || sna.version() > 3) {
            throw new InputException("a snapshot of version " + sna.version() + "; save it as version 1, 2 or 3");
        }
        ByteBuffer rest = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(Header.BYTES);
        boolean hasDump = sna.readDump(rest);
        boolean hasChunks = sna.version() == 3 && sna.readChunks(rest, hasDump);
        if (!hasDump && !hasChunks) {
            throw damaged("it holds no memory");
        }
        return sna;
    }

    private boolean readDump(ByteBuffer rest) {
        int length = header.word(Header.DUMP_KILOBYTES) * 1024;
        if (length > rest.remaining()) {
            throw damaged("it promises " + length + " bytes of memory and has " + rest.remaining());
        }
        if (length != 0 && length < BANK_BYTES) {
            throw damaged("its header gives the memory as " + length / 1024 + "K, less than any CPC has");
        }
        byte[] dump = new byte[length];
        rest.get(dump);
        keep(dump, 0);
        return length != 0;
    }

    /** Returns whether any held memory. */
    private boolean readChunks(ByteBuffer rest, boolean hasDump) {
        boolean found = false;
        while (rest.hasRemaining()) {
            int start = rest.position();
            byte[] tag = new byte[4];
            rest.get(tag, 0, Math.min(tag.length, rest.remaining()));
            String name = Bytes.text(tag, 0, tag.length);
            long length = rest.remaining() < Integer.BYTES ? Long.MAX_VALUE : Integer.toUnsignedLong(rest.getInt());
            int bank = name.startsWith("MEM") ? Character.digit(name.charAt(3), 10) : -1;
            if (length > rest.remaining()) {
                if (bank < 0 && (hasDump || found)) {
                    break; // padding or a signature after the last chunk
                }
                throw damaged("the chunk at byte " + start + " runs past the end of the file");
            }
            if (bank >= 0) {
                keep(expand(rest.slice(rest.position(), (int) length), name), bank * BANK_BYTES);
                found = true;
            }
            rest.position(rest.position() + (int) length);
        }
        return found;
    }

    private void keep(byte[] memory, int address) {
        int at = Math.min(address, ram.length);
        int fitting = Math.min(memory.length, ram.length - at);
        System.arraycopy(memory, 0, ram, at, fitting);
        hasMoreRam |= isUsed(memory, fitting);
    }

    private static byte[] expand(ByteBuffer packed, String name) {
        byte[] bank = new byte[BANK_BYTES];
        if (packed.remaining() == BANK_BYTES) {
            packed.get(bank);
            return bank;
        }
        int filled = 0;
        while (packed.hasRemaining()) {
            int value = next(packed, name);
            int count = value == RUN_MARK ? next(packed, name) : 1;
            if (count == 0) {
                count = 1;
            } else if (value == RUN_MARK) {
                value = next(packed, name);
            }
            if (filled + count > BANK_BYTES) {
                throw damaged("its chunk " + name + " holds more than 64K");
            }
            Arrays.fill(bank, filled, filled + count, (byte) value);
            filled += count;
        }
        if (filled < BANK_BYTES) {
            throw damaged("its chunk " + name + " holds less than 64K");
        }
        return bank;
    }

    private static int next(ByteBuffer packed, String name) {
        if (!packed.hasRemaining()) {
            throw damaged("its chunk " + name + " ends in the middle of a run");
        }
        return packed.get() & 0xFF;
    }

    private static boolean isUsed(byte[] bytes, int from) {
        return IntStream.range(from, bytes.length).anyMatch(i -> bytes[i] != 0);
    }

    private static InputException damaged(String reason) {
        return new InputException("this snapshot is damaged: " + reason + "; use another copy");
    }

    /** Version 3, with the memory unpacked, which every reader takes. */
    public static byte[] write(Cpc cpc) {
        byte[] ram = cpc.memory().copyRam();
        return ByteBuffer.allocate(Header.BYTES + ram.length)
                .put(Header.of(cpc).bytes())
                .put(ram)
                .array();
    }

    private int version() {
        return header.get(Header.VERSION);
    }

    private boolean needs128K() {
        boolean hasSecondBank = header.word(Header.DUMP_KILOBYTES) != BANK_BYTES / 1024;
        return isUsed(ram, BANK_BYTES) || hasSecondBank && (header.get(Header.RAM_CONFIGURATION) & 7) != 0;
    }

    /** The model to run it on, if it says or shows. A 464 with 128K is run on a 6128. */
    public Optional<Model> model() {
        if (needs128K()) {
            return Optional.of(Model.CPC6128);
        }
        int machine = header.get(Header.MACHINE);
        return version() >= 2 && machine < Header.MODELS.size()
                ? Optional.of(Header.MODELS.get(machine))
                : Optional.empty();
    }

    /** The CRTC that it was taken on, if it says and we have that type. */
    public OptionalInt crtcType() {
        int type = header.get(Header.CRTC_TYPE);
        return version() == 3 && type <= HIGHEST_CRTC_TYPE ? OptionalInt.of(type) : OptionalInt.empty();
    }

    /** Whether the CPU was running code in a ROM. */
    public boolean isInsideRom() {
        int page = header.word(Header.PC) >> 14;
        int switches = header.get(Header.MODE_AND_ROMS);
        return page == 0 && (switches & Header.LOWER_ROM_OFF) == 0
                || page == 3 && (switches & Header.UPPER_ROM_OFF) == 0;
    }

    /**
     * Whether it will run into ROM code that this machine may not have: it was taken inside a ROM, or with interrupts
     * going to the firmware, and not by Typein with this machine's ROM.
     */
    public boolean mayNeedOtherRoms(Cpc cpc) {
        return (isInsideRom() || firmwareModel().isPresent())
                && !namesRom(cpc.memory().systemRomCrc());
    }

    /** Whether Typein took it, with the system ROM of this CRC. */
    public boolean namesRom(int crc) {
        return header.namesRom(crc);
    }

    /** If interrupts go to a firmware, whether that is the 464's or, as the 664's counts too, the 6128's. */
    public Optional<Model> firmwareModel() {
        boolean runs = (ram[INTERRUPT_ENTRY] & 0xFF) == JP && (ram[INTERRUPT_ENTRY + 2] & 0xFF) == KERNEL_PAGE;
        return Optional.of(ram[INTERRUPT_ENTRY + 1] == HANDLER_OF_464 ? Model.CPC464 : Model.CPC6128)
                .filter(any -> runs);
    }

    /** Whether a disc ROM has been started. */
    public boolean usesDiscRom() {
        return firmwareModel().isPresent() && ram[DISC_WORKSPACE] != 0;
    }

    /** What it asks for and will not get, a line each. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        int machine = header.get(Header.MACHINE);
        if (version() >= 2 && machine >= FIRST_PLUS_MACHINE && machine <= LAST_PLUS_MACHINE) {
            notes.add("taken on a CPC Plus or GX4000, whose extra hardware is not emulated");
        } else if (version() == 3 && crtcType().isEmpty()) {
            notes.add("taken with CRTC type " + header.get(Header.CRTC_TYPE) + "; only types 0, 1 and 2 are emulated");
        }
        if (hasMoreRam) {
            notes.add("holds more than 128K of RAM; only the first 128K is loaded");
        }
        return notes;
    }

    /**
     * Switches the machine off and on, and puts it in this state.
     *
     * @throws InputException if it has too little RAM, in which case it is unchanged
     */
    public void applyTo(Cpc cpc) {
        requireRamOf(cpc.model());
        cpc.powerCycle();
        cpc.memory().loadRam(ram);
        header.applyTo(cpc);
    }

    public void requireRamOf(Model model) {
        if (needs128K() && model.ramBytes() < ram.length) {
            throw new InputException("this snapshot uses 128K of RAM; start with --model 6128");
        }
    }
}
