package typein.firmware;

import java.nio.charset.StandardCharsets;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;
import typein.roms.Symbols;
import typein.z80.Bus;
import typein.z80.Z80;

/**
 * A Z80 with our system ROM and no operating system, to call one routine at a time. It fails on a write outside the RAM that
 * the routines own, and on a stack deeper than they promise.
 */
final class MathsBench extends Bus {
    static final int X = 0x8000;
    static final int Y = 0x8010;
    static final int TEXT = 0x9000;
    static final Symbols SYMBOLS = CpcRom.DEFAULT.symbols();

    private static final byte[] SYSTEM = FreeRoms.cpcSystem();
    private static final int STACK = 0xC000;
    private static final int STACK_BYTES = 50;
    private static final int RETURN = 0x7000;
    private static final int RST_FIRM_JUMP = 0xEF;
    private static final int MAX_STEPS = 200_000;

    final Z80 cpu = new Z80(this);

    private final byte[] ram = new byte[0x10000];

    MathsBench() {
        put(SYMBOLS.value("MATHS_SCALE_DECIMAL"), 0xC3 | SYMBOLS.value("real_scale_decimal") << 8, 3);
    }

    /** Calls a real_ routine on x and y, and gives the new x. */
    Real apply(String routine, Real x, Real y) {
        put(X, x.bits(), 5);
        put(Y, y.bits(), 5);
        cpu.setHl(X);
        cpu.setDe(Y);
        call(routine);
        return real(X);
    }

    Real apply(String routine, Real x) {
        return apply(routine, x, Real.ZERO);
    }

    void call(String routine) {
        cpu.setSp(STACK - 2);
        put(cpu.sp(), RETURN, 2);
        cpu.setPc(SYMBOLS.value(routine));
        for (int steps = 0; cpu.pc() != RETURN; steps++) {
            int opcode = cpu.isAtInstruction() ? read(cpu.pc(), 0) : 0;
            if (steps == MAX_STEPS) {
                throw new AssertionError("the routine does not return");
            } else if (opcode == RST_FIRM_JUMP) {
                cpu.setPc((int) get(cpu.pc() + 1, 2));
            } else {
                cpu.step();
            }
        }
    }

    int a() {
        return cpu.af() >> 8;
    }

    int b() {
        return cpu.bc() >> 8;
    }

    void setA(int value) {
        cpu.setAf((value & 0xFF) << 8);
    }

    boolean carry() {
        return (cpu.af() & 1) != 0;
    }

    Real real(int address) {
        return new Real(get(address, 5));
    }

    long get(int address, int length) {
        long value = 0;
        for (int i = length - 1; i >= 0; i--) {
            value = value << 8 | read(address + i, 0);
        }
        return value;
    }

    void put(int address, long value, int length) {
        for (int i = 0; i < length; i++) {
            ram[address + i] = (byte) (value >> 8 * i);
        }
    }

    /** Points HL and B at a text, which has digits after its end for a careless routine to run into. */
    void giveText(String text) {
        byte[] bytes = (text + "77").getBytes(StandardCharsets.ISO_8859_1);
        System.arraycopy(bytes, 0, ram, TEXT, bytes.length);
        cpu.setHl(TEXT);
        cpu.setBc(text.length() << 8);
    }

    /** The text that HL and B point at. */
    String text() {
        return new String(ram, cpu.hl(), b(), StandardCharsets.ISO_8859_1);
    }

    /** As on a CPC, where the gate array lets the CPU through once a microsecond. */
    @Override
    public long ready(long tState) {
        return tState + (-tState & 3);
    }

    @Override
    public int fetch(int address, long tState) {
        return read(address, tState);
    }

    @Override
    public int read(int address, long tState) {
        if (address < 0x4000) {
            return SYSTEM[address] & 0xFF;
        }
        return (address < 0xC000 ? ram[address] : SYSTEM[address - 0x8000]) & 0xFF;
    }

    @Override
    public void write(int address, int value, long tState) {
        boolean isAllowed = (address >= X && address < X + 5)
                || (address >= SYMBOLS.value("num_value") && address < 0xB11E)
                || (address >= STACK - STACK_BYTES && address < STACK);
        if (!isAllowed) {
            throw new AssertionError("a write to &%04X at &%04X".formatted(address, cpu.pc()));
        }
        ram[address] = (byte) value;
    }

    @Override
    public int input(int port, long tState) {
        throw new AssertionError("a port is read");
    }

    @Override
    public void output(int port, int value, long tState) {
        throw new AssertionError("a port is written");
    }

    @Override
    public int acknowledge(long tState) {
        throw new AssertionError("there are no interrupts here");
    }
}
