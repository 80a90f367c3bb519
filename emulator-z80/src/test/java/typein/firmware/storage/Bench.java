package typein.firmware.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import typein.cpc.Cpc;
import typein.cpc.CpcConfig;
import typein.cpc.Model;
import typein.cpc.Watches;
import typein.cpc.media.CpcFile;
import typein.cpc.storage.TapeDeck;
import typein.cpc.storage.Upd765;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;
import typein.roms.Symbols;
import typein.z80.Z80;

/** A 6128 with a deck and two drives, and the test in BASIC's place as the foreground program. */
final class Bench {
    static final int BUFFER = 0x9000;
    static final int OUT_BUFFER = 0x9800;

    private static final Symbols SYMBOLS = CpcRom.DEFAULT.symbols();
    private static final int IDLE = 0xA000;
    private static final int NAME = 0xA010;
    private static final int BASIC_ENTRY = 0xC006;
    private static final long LIMIT_MICROS = 200_000_000;

    final TapeDeck deck = new TapeDeck();
    final Upd765 controller = new Upd765();
    final Cpc cpc = new Cpc(
            new CpcConfig(Model.CPC6128, 0, FreeRoms.cpcSystem(), Map.of(7, FreeRoms.cpcDisc())),
            deck,
            List.of(controller));
    final Z80 cpu = cpc.cpu();
    final StringBuilder printed = new StringBuilder();

    Bench() {
        runTo(BASIC_ENTRY);
        poke(IDLE, new byte[] {0x18, -2});
        cpu.setSp(0xC000);
        call("KL_U_ROM_DISABLE");
        cpc.watches().onExecute(SYMBOLS.value("TXT_OUT_ACTION"), () -> printed.append((char) a()));
    }

    /** Starts the disc ROM with its workspace below this address. */
    void startDiscRom(int top) {
        call("KL_INIT_BACK", 0, 7, 0x40, top);
    }

    void enter(String entry, int a, int bc, int de, int hl) {
        cpu.setAf(a << 8);
        cpu.setBc(bc);
        cpu.setDe(de);
        cpu.setHl(hl);
        enter(entry);
    }

    private void enter(String entry) {
        cpu.setSp(cpu.sp() - 2);
        poke(cpu.sp(), new byte[] {(byte) IDLE, (byte) (IDLE >> 8)});
        cpu.setPc(SYMBOLS.value(entry));
    }

    /** Runs until the call returns, and gives its carry. */
    boolean finish() {
        if (cpu.pc() != IDLE) {
            runTo(IDLE);
        }
        return (cpu.af() & 1) != 0;
    }

    boolean call(String entry) {
        enter(entry);
        return finish();
    }

    boolean call(String entry, int a, int bc, int de, int hl) {
        enter(entry, a, bc, de, hl);
        return finish();
    }

    /** Starts a command by its name, which may be one byte, with these registers. */
    void enterCommand(String name, int a, int bc, int de, int hl) {
        byte[] text = name.getBytes(StandardCharsets.ISO_8859_1);
        text[text.length - 1] |= (byte) 0x80;
        poke(NAME, text);
        assertThat(call("KL_FIND_COMMAND", 0, 0, 0, NAME)).as(name).isTrue();
        byte low = (byte) NAME;
        byte high = (byte) (NAME >> 8);
        poke(NAME, new byte[] {
            (byte) cpu.hl(), (byte) (cpu.hl() >> 8), (byte) cpu.bc(), (byte) 0xDF, low, high, (byte) 0xC9
        });
        enter("PCHL_INSTRUCTION", a, bc, de, hl);
        cpu.setPc(NAME + 3);
    }

    boolean command(String name, int a, int bc, int de, int hl) {
        enterCommand(name, a, bc, de, hl);
        return finish();
    }

    void enterOpen(String entry, String name, int buffer) {
        poke(NAME, name.getBytes(StandardCharsets.ISO_8859_1));
        enter(entry, 0, name.length() << 8, buffer, NAME);
    }

    boolean openIn(String name) {
        enterOpen("CAS_IN_OPEN", name, BUFFER);
        return finish();
    }

    boolean openOut(String name) {
        enterOpen("CAS_OUT_OPEN", name, OUT_BUFFER);
        return finish();
    }

    CpcFile load(String name) {
        assertThat(openIn(name)).as(printed::toString).isTrue();
        int type = a();
        int address = cpu.de();
        int length = cpu.bc();
        assertThat(call("CAS_IN_DIRECT", 0, 0, 0, address))
                .as(printed::toString)
                .isTrue();
        int entry = cpu.hl();
        assertThat(call("CAS_IN_CLOSE")).isTrue();
        return new CpcFile(name, type, address, entry, peek(address, length));
    }

    /** Saves the file from its load address, and then wipes it from memory. */
    boolean save(CpcFile file) {
        poke(file.load(), file.data());
        boolean saved = openOut(file.name())
                && call("CAS_OUT_DIRECT", file.type(), file.entry(), file.data().length, file.load())
                && call("CAS_OUT_CLOSE");
        poke(file.load(), new byte[file.data().length]);
        return saved;
    }

    boolean write(byte[] bytes) {
        for (byte value : bytes) {
            if (!call("CAS_OUT_CHAR", value & 0xFF, 0, 0, 0)) {
                return false;
            }
        }
        return true;
    }

    /** Reads by character to the real end, past any end mark. */
    byte[] readToEnd() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (call("CAS_IN_CHAR") || a() == CpcFile.END_OF_TEXT) {
            bytes.write(a());
        }
        assertThat(a()).isEqualTo(0x0F);
        return bytes.toByteArray();
    }

    /** Lets the call in progress run for a while, and then taps a key. */
    void press(String key, int afterSeconds) {
        cpc.run(afterSeconds * 1_000_000L);
        cpc.keyboard().hold(key);
        cpc.run(60_000);
        cpc.keyboard().release(key);
    }

    int a() {
        return cpu.af() >> 8;
    }

    boolean zero() {
        return (cpu.af() & 0x40) != 0;
    }

    void poke(int address, byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            cpc.memory().setRam(address + i, bytes[i] & 0xFF);
        }
    }

    byte[] peek(int address, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) cpc.memory().ram(address + i);
        }
        return bytes;
    }

    void runTo(int address) {
        Watches.Handle watch = cpc.watches().onExecute(address, cpc::stop);
        cpc.run(LIMIT_MICROS);
        watch.remove();
        if (cpu.pc() != address) {
            throw new AssertionError(String.format("stuck at &%04X after printing: %s", cpu.pc(), printed));
        }
    }
}
