package typein.firmware.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import typein.assembler.Assembler;
import typein.assembler.z80.Z80Set;
import typein.cpc.Cpc;
import typein.cpc.CpcConfig;
import typein.cpc.Model;
import typein.cpc.Watches;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;
import typein.roms.Symbols;
import typein.z80.Z80;

/** A 6128 whose operating system has started, with the test in BASIC's place as the foreground program. */
final class Os {
    static final Symbols SYMBOLS = CpcRom.DEFAULT.symbols();
    static final int FRAME_MICROS = 19_968;
    static final int STACK = 0xC000;

    /** Every call returns to a JR to itself here, so that time can pass between calls. */
    private static final int IDLE = 0xA000;

    private static final int ROM_ENTRY = 0xC006;
    private static final long LIMIT_MICROS = 20_000_000;
    private static final Pattern WORD = Pattern.compile("\\b[A-Za-z]+_\\w+");
    private static final byte[] STARTED = start(Map.of());

    final Cpc cpc;
    final Z80 cpu;

    Os() {
        this(Map.of());
    }

    Os(Map<Integer, byte[]> extraRoms) {
        cpc = board(extraRoms);
        cpu = cpc.cpu();
        cpc.restoreState(extraRoms.isEmpty() ? STARTED : start(extraRoms));
        poke(IDLE, 0x18, 0xFE);
        cpu.setSp(STACK);
        call("KL_U_ROM_DISABLE");
        // Counts of interrupts must not hang on how long starting took: begin just after a scan, mid-frame.
        load(IDLE + 2, "call MC_WAIT_FLYBACK / halt / halt / call KL_SCAN_NEEDED / halt / ret");
        enter(IDLE + 2);
        finish();
    }

    private static Cpc board(Map<Integer, byte[]> extraRoms) {
        Map<Integer, byte[]> roms = new HashMap<>(extraRoms);
        roms.put(7, FreeRoms.cpcDisc());
        return new Cpc(new CpcConfig(Model.CPC6128, 0, FreeRoms.cpcSystem(), roms));
    }

    private static byte[] start(Map<Integer, byte[]> extraRoms) {
        Cpc cpc = board(extraRoms);
        runTo(cpc, ROM_ENTRY);
        return cpc.saveState();
    }

    private static void runTo(Cpc cpc, int address) {
        Watches.Handle watch = cpc.watches().onExecute(address, cpc::stop);
        cpc.run(LIMIT_MICROS);
        watch.remove();
        assertThat(cpc.cpu().pc()).as("where the processor got to").isEqualTo(address);
    }

    /** Runs to an address, and takes the processor back from there with the ROMs as they then are. */
    void reach(int address) {
        runTo(cpc, address);
        cpu.setPc(IDLE);
    }

    /** Starts a call, and leaves the machine to be run. */
    void enter(int address) {
        cpu.setSp(cpu.sp() - 2);
        poke(cpu.sp(), IDLE, IDLE >> 8);
        cpu.setPc(address);
    }

    /** Runs until a call has returned, or an interrupt is over. */
    void finish() {
        if (cpu.pc() != IDLE) {
            runTo(cpc, IDLE);
        }
    }

    /** Calls an entry with the registers as they are, and gives the microseconds that it took. */
    long call(String entry) {
        long start = cpc.timeMicros();
        enter(SYMBOLS.value(entry));
        finish();
        return cpc.timeMicros() - start;
    }

    long call(String entry, int a) {
        cpu.setAf(a << 8);
        return call(entry);
    }

    long call(String entry, int de, int hl) {
        cpu.setDe(de & 0xFFFF);
        cpu.setHl(hl & 0xFFFF);
        return call(entry);
    }

    void print(String text) {
        text.chars().forEach(c -> call("TXT_OUTPUT", c));
    }

    void frames(int count) {
        cpc.run((long) count * FRAME_MICROS);
    }

    /** Holds keys for three frames, then lets go for three. */
    void press(String... keys) {
        for (String key : keys) {
            cpc.keyboard().hold(key);
        }
        frames(3);
        cpc.keyboard().releaseAll();
        frames(3);
    }

    void poke(int address, int... bytes) {
        for (int i = 0; i < bytes.length; i++) {
            cpc.memory().setRam(address + i, bytes[i] & 0xFF);
        }
    }

    int[] peek(int address, int length) {
        return IntStream.range(address, address + length).map(cpc.memory()::ram).toArray();
    }

    /** Assembles instructions that are separated by " / " and may name the firmware's symbols. */
    static byte[] assemble(int address, String code) {
        String names = WORD.matcher(code)
                .results()
                .map(match -> match.group())
                .distinct()
                .map(name -> name + " equ " + SYMBOLS.value(name) + "\n")
                .collect(Collectors.joining());
        String source = names + " phase " + address + "\n " + code.replace(" / ", "\n ") + "\n dephase\n";
        return new Assembler(new Z80Set()).assemble("test", source).bytes();
    }

    void load(int address, String code) {
        byte[] bytes = assemble(address, code);
        poke(address, IntStream.range(0, bytes.length).map(i -> bytes[i]).toArray());
    }

    /** Every pixel's ink, as [y][x] from the bottom left, read from screen memory without the firmware's routines. */
    int[][] pixels() {
        int mode = cpc.gateArray().mode();
        int[] inkBits = new int[][] {{7, 3, 5, 1}, {7, 3}, {7}}[mode];
        int perByte = 2 << mode;
        int offset = (cpc.crtc().register(12) << 8 | cpc.crtc().register(13)) * 2;
        int[][] inks = new int[200][80 * perByte];
        for (int line = 0; line < 200; line++) {
            for (int x = 0; x < 80 * perByte; x++) {
                int value =
                        cpc.memory().ram(0xC000 + line % 8 * 0x800 + (offset + line / 8 * 80 + x / perByte) % 0x800);
                for (int bit = 0; bit < inkBits.length; bit++) {
                    inks[199 - line][x] |= (value >> inkBits[bit] - x % perByte & 1) << bit;
                }
            }
        }
        return inks;
    }
}
