package typein.cpc.snapshot;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;
import typein.cpc.Cpc;
import typein.cpc.Crtc;
import typein.cpc.GateArray;
import typein.cpc.Model;
import typein.cpc.Ppi;
import typein.cpc.Psg;
import typein.cpc.media.Bytes;
import typein.z80.Z80;

/** A snapshot's first 256 bytes: the registers of every chip. Each chip is read and written side by side here. */
record Header(byte[] bytes) {
    static final int BYTES = 0x100;
    static final String SIGNATURE = "MV - SNA";
    /** By their numbers in the header. */
    static final List<Model> MODELS = List.of(Model.CPC464, Model.CPC664, Model.CPC6128);

    static final int VERSION = 0x10;
    static final int PC = 0x23;
    static final int MODE_AND_ROMS = 0x40;
    static final int RAM_CONFIGURATION = 0x41;
    static final int DUMP_KILOBYTES = 0x6B;
    static final int MACHINE = 0x6D;
    static final int CRTC_TYPE = 0xA4;
    static final int LOWER_ROM_OFF = 0x04;
    static final int UPPER_ROM_OFF = 0x08;

    private static final int IFF1 = 0x1B;
    private static final int IFF2 = 0x1C;
    private static final int INTERRUPT_MODE = 0x25;
    private static final int PEN = 0x2E;
    private static final int INKS = 0x2F;
    private static final int CRTC_SELECTED = 0x42;
    private static final int CRTC_REGISTERS = 0x43;
    private static final int UPPER_ROM = 0x55;
    private static final int PPI_REGISTERS = 0x56;
    private static final int PSG_SELECTED = 0x5A;
    private static final int PSG_REGISTERS = 0x5B;
    private static final int DISC_MOTOR = 0x9C;
    private static final int PRINTER = 0xA1;
    private static final int CHARACTER = 0xA9;
    private static final int ROW = 0xAB;
    private static final int RASTER = 0xAC;
    private static final int ADJUST_LINE = 0xAD;
    private static final int HSYNC_COUNT = 0xAE;
    private static final int VSYNC_COUNT = 0xAF;
    private static final int CRTC_FLAGS = 0xB0;
    private static final int VSYNC_DELAY = 0xB2;
    private static final int INTERRUPT_LINES = 0xB3;
    private static final int INTERRUPT_REQUESTED = 0xB4;
    private static final int CREATOR = 0xE0;

    private static final int IN_VSYNC = 0x01;
    private static final int IN_HSYNC = 0x02;
    private static final int ADJUSTING = 0x80;
    /** For a file that holds a command to change one bit, or nothing, where the mode belongs. */
    private static final int USUAL_PPI_MODE = 0x82;

    private static final int PPI_PORT = 0xF400;
    private static final int DISC_MOTOR_PORT = 0xFA7E;

    private record Word(int offset, ToIntFunction<Z80> get, ObjIntConsumer<Z80> set) {}

    private static final List<Word> WORDS = List.of(
            new Word(0x11, Z80::af, Z80::setAf),
            new Word(0x13, Z80::bc, Z80::setBc),
            new Word(0x15, Z80::de, Z80::setDe),
            new Word(0x17, Z80::hl, Z80::setHl),
            new Word(0x19, cpu -> cpu.i() << 8 | cpu.r(), (cpu, value) -> {
                cpu.setI(value >> 8);
                cpu.setR(value);
            }),
            new Word(0x1D, Z80::ix, Z80::setIx),
            new Word(0x1F, Z80::iy, Z80::setIy),
            new Word(0x21, Z80::sp, Z80::setSp),
            new Word(PC, Z80::restartAddress, Z80::setPc),
            new Word(0x26, Z80::altAf, Z80::setAltAf),
            new Word(0x28, Z80::altBc, Z80::setAltBc),
            new Word(0x2A, Z80::altDe, Z80::setAltDe),
            new Word(0x2C, Z80::altHl, Z80::setAltHl));

    /** Version 3. */
    static Header of(Cpc cpc) {
        Header header = new Header(new byte[BYTES]);
        Bytes.put(header.bytes, 0, SIGNATURE);
        header.put(VERSION, 3);
        header.put(MACHINE, MODELS.indexOf(cpc.model()));
        Bytes.put(header.bytes, DUMP_KILOBYTES, 2, cpc.model().ramBytes() / 1024);
        Bytes.put(header.bytes, CREATOR, creator(cpc.memory().systemRomCrc()));
        header.saveCpu(cpc.cpu());
        header.saveGateArray(cpc);
        header.saveCrtc(cpc);
        header.savePorts(cpc);
        return header;
    }

    /** Ours names the system ROM, which the snapshot itself does not hold. */
    private static String creator(int crc) {
        return "Typein, ROM %08X".formatted(crc);
    }

    boolean namesRom(int crc) {
        return Bytes.has(bytes, CREATOR, creator(crc));
    }

    /** To a machine that has just been switched on. */
    void applyTo(Cpc cpc) {
        loadCpu(cpc.cpu());
        loadGateArray(cpc);
        loadCrtc(cpc);
        loadPorts(cpc);
    }

    private void saveCpu(Z80 cpu) {
        WORDS.forEach(word -> Bytes.put(bytes, word.offset, 2, word.get.applyAsInt(cpu)));
        put(IFF1, cpu.iff1() ? 1 : 0);
        put(IFF2, cpu.iff2() ? 1 : 0);
        put(INTERRUPT_MODE, cpu.im());
    }

    private void loadCpu(Z80 cpu) {
        WORDS.forEach(word -> word.set.accept(cpu, word(word.offset)));
        cpu.setIff1((get(IFF1) & 1) != 0);
        cpu.setIff2((get(IFF2) & 1) != 0);
        cpu.setIm(get(INTERRUPT_MODE));
    }

    private void saveGateArray(Cpc cpc) {
        GateArray gateArray = cpc.gateArray();
        for (int pen = 0; pen <= GateArray.BORDER; pen++) {
            put(INKS + pen, gateArray.ink(pen));
        }
        put(PEN, gateArray.selectedPen());
        int roms = (cpc.memory().isLowerRomOn() ? 0 : LOWER_ROM_OFF)
                | (cpc.memory().isUpperRomOn() ? 0 : UPPER_ROM_OFF);
        put(MODE_AND_ROMS, 0x80 | roms | gateArray.mode());
        put(RAM_CONFIGURATION, cpc.memory().ramConfiguration());
        put(UPPER_ROM, cpc.memory().upperRom());
        put(VSYNC_DELAY, gateArray.vsyncDelay());
        put(INTERRUPT_LINES, gateArray.interrupt().lines());
        put(INTERRUPT_REQUESTED, gateArray.interrupt().isRequested() ? 1 : 0);
    }

    private void loadGateArray(Cpc cpc) {
        GateArray gateArray = cpc.gateArray();
        for (int pen = 0; pen <= GateArray.BORDER; pen++) {
            gateArray.write(pen);
            gateArray.write(0x40 | get(INKS + pen) & 0x1F);
        }
        gateArray.write(get(PEN) & 0x1F);
        gateArray.write(0x80 | get(MODE_AND_ROMS) & 0x0F);
        cpc.memory().configureRam(get(RAM_CONFIGURATION));
        cpc.memory().selectUpperRom(get(UPPER_ROM));
        gateArray.interrupt().set(sinceVersion3(INTERRUPT_LINES), (sinceVersion3(INTERRUPT_REQUESTED) & 1) != 0);
    }

    private void saveCrtc(Cpc cpc) {
        Crtc crtc = cpc.crtc();
        for (int register = 0; register < Crtc.REGISTERS; register++) {
            put(CRTC_REGISTERS + register, crtc.register(register));
        }
        put(CRTC_SELECTED, crtc.selected());
        put(CRTC_TYPE, crtc.type());
        Crtc.Counters counters = crtc.counters();
        put(CHARACTER, counters.character());
        put(ROW, counters.row());
        put(RASTER, counters.raster());
        put(ADJUST_LINE, counters.adjustLine());
        put(HSYNC_COUNT, counters.hsyncCount());
        put(VSYNC_COUNT, counters.vsyncCount());
        int syncs = (counters.vsync() ? IN_VSYNC : 0) | (counters.hsync() ? IN_HSYNC : 0);
        put(CRTC_FLAGS, syncs | (counters.adjusting() ? ADJUSTING : 0));
    }

    private void loadCrtc(Cpc cpc) {
        Crtc crtc = cpc.crtc();
        for (int register = 0; register < Crtc.REGISTERS; register++) {
            crtc.select(register);
            crtc.write(get(CRTC_REGISTERS + register));
        }
        crtc.select(get(CRTC_SELECTED));
        int flags = sinceVersion3(CRTC_FLAGS);
        Crtc.Counters counters = new Crtc.Counters(
                sinceVersion3(CHARACTER),
                sinceVersion3(ROW),
                sinceVersion3(RASTER),
                sinceVersion3(ADJUST_LINE),
                sinceVersion3(HSYNC_COUNT),
                sinceVersion3(VSYNC_COUNT),
                (flags & IN_HSYNC) != 0,
                (flags & IN_VSYNC) != 0,
                (flags & ADJUSTING) != 0);
        crtc.setCounters(counters);
        // The shortest VSYNC outlasts one HSYNC, so a longer wait with no VSYNC is an idle value. Taken at its word, it
        // would lock the monitor in mid-frame and roll the picture.
        int vsyncDelay = sinceVersion3(VSYNC_DELAY);
        cpc.gateArray().resume(counters, counters.vsync() || vsyncDelay == 1 ? vsyncDelay : 0);
    }

    private void savePorts(Cpc cpc) {
        for (int register = 0; register <= Ppi.CONTROL; register++) {
            put(PPI_REGISTERS + register, cpc.ppi().register(register));
        }
        for (int register = 0; register < Psg.REGISTERS; register++) {
            put(PSG_REGISTERS + register, cpc.psg().register(register));
        }
        put(PSG_SELECTED, cpc.psg().selected());
        put(PRINTER, cpc.printer().latch());
    }

    private void loadPorts(Cpc cpc) {
        // The mode goes first, since setting it clears the ports; the sound chip last, since the ports can write to it.
        int control = get(PPI_REGISTERS + Ppi.CONTROL);
        cpc.output(PPI_PORT | Ppi.CONTROL << 8, (control & 0x80) != 0 ? control : USUAL_PPI_MODE);
        for (int port = 0; port < Ppi.CONTROL; port++) {
            cpc.output(PPI_PORT | port << 8, get(PPI_REGISTERS + port));
        }
        for (int register = 0; register < Psg.REGISTERS; register++) {
            cpc.psg().select(register);
            cpc.psg().write(get(PSG_REGISTERS + register));
        }
        cpc.psg().select(get(PSG_SELECTED));
        cpc.printer().setLatch(sinceVersion3(PRINTER));
        cpc.output(DISC_MOTOR_PORT, sinceVersion3(DISC_MOTOR) & 1);
    }

    int get(int offset) {
        return Bytes.u8(bytes, offset);
    }

    int word(int offset) {
        return Bytes.u16(bytes, offset);
    }

    private int sinceVersion3(int offset) {
        return get(VERSION) >= 3 ? get(offset) : 0;
    }

    private void put(int offset, int value) {
        bytes[offset] = (byte) value;
    }
}
