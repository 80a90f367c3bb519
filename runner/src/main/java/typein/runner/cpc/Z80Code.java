package typein.runner.cpc;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import typein.cpc.Cpc;
import typein.cpc.CpcConfig;
import typein.cpc.Memory;
import typein.cpc.Watches;
import typein.roms.Symbols;
import typein.roms.Symbols.Symbol;
import typein.runner.debug.Breakpoint;
import typein.runner.debug.Debugger;
import typein.runner.debug.MachineCode;
import typein.runner.debug.Settable;
import typein.z80.Disassembler;
import typein.z80.Z80;

/** The CPC's Z80 for the debugger. Each breakpoint is a watch on the board, so with none set there is nothing to pay. */
final class Z80Code implements MachineCode {
    private static final int USER_RAM = 0x40;
    private static final int SYSTEM_RAM = 0xA700;
    private static final String FLAGS = "SZ-H-PNC";

    /** The firmware's RST 1, 2, 3 and 5 are followed by an address, which is no code. */
    private static final List<Integer> RESTARTS_WITH_WORD = List.of(0xCF, 0xD7, 0xDF, 0xEF);

    final Map<String, Settable> registers = new LinkedHashMap<>();
    private final CpcSession session;
    private final Cpc cpc;
    private final Z80 cpu;
    private final Memory memory;
    private final List<Watches.Handle> watches = new ArrayList<>();

    Z80Code(CpcSession session) {
        this.session = session;
        cpc = session.machine();
        cpu = cpc.cpu();
        memory = cpc.memory();
        addPair("AF", cpu::af, cpu::setAf);
        addPair("BC", cpu::bc, cpu::setBc);
        addPair("DE", cpu::de, cpu::setDe);
        addPair("HL", cpu::hl, cpu::setHl);
        add("IX", 16, cpu::ix, cpu::setIx);
        add("IY", 16, cpu::iy, cpu::setIy);
        add("SP", 16, cpu::sp, cpu::setSp);
        add("PC", 16, cpu::pc, cpu::setPc);
    }

    private void addPair(String name, IntSupplier pair, IntConsumer set) {
        add(name, 16, pair, set);
        add(
                name.substring(0, 1),
                8,
                () -> pair.getAsInt() >> 8,
                high -> set.accept(high << 8 | pair.getAsInt() & 0xFF));
        add(name.substring(1), 8, () -> pair.getAsInt() & 0xFF, low -> set.accept(pair.getAsInt() & 0xFF00 | low));
    }

    private void add(String name, int bits, IntSupplier get, IntConsumer set) {
        registers.put(name, Settable.ofBits(bits, get::getAsInt, value -> set.accept((int) value)));
    }

    String registersText() {
        StringBuilder flags = new StringBuilder();
        for (int i = 0; i < FLAGS.length(); i++) {
            flags.append((cpu.af() & 0x80 >> i) == 0 ? '-' : FLAGS.charAt(i));
        }
        return String.format(Locale.ROOT, "AF=%04X BC=%04X DE=%04X HL=%04X ", cpu.af(), cpu.bc(), cpu.de(), cpu.hl())
                + String.format(Locale.ROOT, "IX=%04X IY=%04X SP=%04X PC=%04X ", cpu.ix(), cpu.iy(), cpu.sp(), cpu.pc())
                + flags
                + String.format(
                        Locale.ROOT,
                        "\nAF'=%04X BC'=%04X DE'=%04X HL'=%04X ",
                        cpu.altAf(),
                        cpu.altBc(),
                        cpu.altDe(),
                        cpu.altHl())
                + String.format(
                        Locale.ROOT, "I=%02X R=%02X IM=%d %s\n", cpu.i(), cpu.r(), cpu.im(), cpu.iff1() ? "EI" : "DI");
    }

    @Override
    public Widths widths() {
        return new Widths(4, 2, true);
    }

    @Override
    public int pc() {
        return cpu.pc();
    }

    @Override
    public Collection<Symbol> symbols() {
        return known().map(Symbols::all).orElse(List.of());
    }

    private Optional<Symbols> known() {
        return RomSet.symbols(session.console().firmware());
    }

    /** Of the constants only the jumpblock's entries count: the others are not addresses. */
    @Override
    public Optional<String> labelAt(int address) {
        String section = sectionAt(address);
        boolean entry = address >= 0xB900 && address < 0xBE00;
        return known().stream()
                .flatMap(all -> all.withValue(address).stream())
                .filter(symbol -> symbol.section().equals(section)
                        || (entry && symbol.section().equals("-")))
                .map(Symbol::name)
                .findFirst();
    }

    private String sectionAt(int address) {
        if (address >= 0xC000 && memory.isUpperRomOn()) {
            return memory.upperRom() == CpcConfig.DISC_ROM_SLOT ? "rom7" : "basic";
        }
        return address < 0x4000 && memory.isLowerRomOn() ? "lower" : "ram";
    }

    @Override
    public List<Instruction> instructionAt(int address) {
        Disassembler.Line line = Disassembler.disassemble(memory::read, address, this::labelAt);
        Instruction instruction = new Instruction(line.length(), line.text());
        return RESTARTS_WITH_WORD.contains(memory.read(address))
                ? List.of(instruction, new Instruction(2, "dw " + hex(memory.readWord(address + 1))))
                : List.of(instruction);
    }

    @Override
    public int peek(int address, boolean asCode) {
        return asCode ? memory.read(address) : memory.ram(address);
    }

    @Override
    public void poke(int address, List<Integer> values) {
        for (int i = 0; i < values.size(); i++) {
            memory.setRam(address + i, values.get(i));
        }
    }

    @Override
    public boolean isInOwnCode() {
        return (pc() >= USER_RAM && pc() < SYSTEM_RAM && sectionAt(pc()).equals("ram"))
                || session.console().program().isEmpty();
    }

    @Override
    public void arm(Debugger debugger, List<Breakpoint> breakpoints) {
        watches.forEach(Watches.Handle::remove);
        watches.clear();
        for (Breakpoint point : breakpoints) {
            watch(point, (address, value) -> {
                if (debugger.reach(point, address, value)) {
                    cpc.stop();
                }
            });
        }
    }

    private void watch(Breakpoint point, Watches.MemoryListener hit) {
        Watches board = cpc.watches();
        switch (point.kind()) {
            case READ, WRITE -> {
                for (int at = point.first(); point.covers(at); at++) {
                    watches.add(point.kind() == Breakpoint.Kind.READ ? board.onRead(at, hit) : board.onWrite(at, hit));
                }
            }
            case IN, OUT ->
                watches.add(board.onPort((port, value, write) -> {
                    // Most devices ignore the low byte, and programs leave anything in it.
                    if (write == (point.kind() == Breakpoint.Kind.OUT)
                            && point.covers((point.first() & 0xFF) == 0 ? port & 0xFF00 : port)) {
                        hit.onAccess(port, value);
                    }
                }));
            default -> {
                String section = known().flatMap(all -> all.find(point.name()))
                        .map(Symbol::section)
                        .orElse("-");
                watches.add(board.onExecute(point.first(), () -> {
                    if (section.equals("-") || section.equals(sectionAt(point.first()))) {
                        hit.onAccess(point.first(), 0);
                    }
                }));
            }
        }
    }

    @Override
    public boolean step(boolean over) {
        Instruction instruction = instructionAt(pc()).get(0);
        int after = pc() + instruction.length() & 0xFFFF;
        int stack = cpu.sp();
        boolean calls = over && instruction.text().matches("(?i)(call|rst) .*");
        boolean repeats = over && instruction.text().matches("(?i)(ld|cp|in|ot)[id]r|halt");
        cpc.stepInstruction();
        if (!(calls && cpu.sp() != stack) && !(repeats && (pc() != after || cpu.isHalted()))) {
            return true;
        }
        // By the stack, not the address: a restart returns past its operands, or to its caller's caller.
        Watches.Handle watch = cpc.watches().onEveryInstruction(() -> {
            if (calls ? (short) (cpu.sp() - stack) >= 0 : pc() == after) {
                cpc.stop();
                session.interrupt();
            }
        });
        try {
            session.ready(session.limitMicros());
        } finally {
            watch.remove();
        }
        return session.isInterrupted();
    }
}
