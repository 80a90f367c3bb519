package typein.runner.saturn;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import typein.hp.model.Instruction;
import typein.hp.saturn.Disassembler;
import typein.hp.saturn.Probe;
import typein.hp.saturn.Probe.Cause;
import typein.machine.InputException;
import typein.roms.Symbols;
import typein.roms.Symbols.Symbol;
import typein.runner.debug.Breakpoint;
import typein.runner.debug.Debugger;
import typein.runner.debug.MachineCode;
import typein.runner.debug.Settable;
import typein.runner.hp.CalculatorTarget;

/** The Saturn for the debugger. Addresses count nibbles. With the user's own ROM there are no symbols and no lines. */
final class SaturnTarget extends CalculatorTarget implements MachineCode, Probe.Watcher {
    private static final int NOWHERE = -1;

    private final SaturnSession session;
    private final Probe probe;
    private final Optional<Symbols> symbols;
    private final FreeFirmware.LineFinder lineFinder = new FreeFirmware.LineFinder();
    private List<Breakpoint> breakpoints = List.of();
    private int lineLoop = NOWHERE;
    private int returnAddress = NOWHERE;
    private boolean halting;

    SaturnTarget(SaturnSession session, Optional<Symbols> symbols) {
        super(session);
        this.session = session;
        this.symbols = symbols;
        probe = session.machine().probe();

        session.addObserver(this::finishHalting);
    }

    @Override
    protected void watchLines(Debugger debugger, boolean on) {
        lineLoop = on ? symbols.map(all -> all.value("run_line")).orElse(NOWHERE) : NOWHERE;
        setProbe();
    }

    @Override
    public void arm(Debugger debugger, List<Breakpoint> all) {
        breakpoints = all;
        setProbe();
    }

    private void setProbe() {
        probe.setWatcher(breakpoints.isEmpty() && lineLoop == NOWHERE && returnAddress == NOWHERE ? null : this);
    }

    @Override
    public boolean watches(Cause cause, int address) {
        for (Breakpoint point : breakpoints) {
            if (isAt(point, cause, address)) {
                return true;
            }
        }
        return cause == Cause.BREAKPOINT && (address == lineLoop || address == returnAddress);
    }

    private boolean isAt(Breakpoint point, Cause cause, int address) {
        Breakpoint.Kind kind = switch (cause) {
            case BREAKPOINT -> Breakpoint.Kind.CODE;
            case READ -> Breakpoint.Kind.READ;
            case WRITE -> Breakpoint.Kind.WRITE;
        };
        return point.kind() == kind && point.covers(address) && !halting;
    }

    @Override
    public void reached(Cause cause, int address) {
        boolean stopped = breakpoints.stream()
                .anyMatch(point ->
                        isAt(point, cause, address) && session.debugger().reach(point, address, probe.peek(address)));
        if (stopped || cause != Cause.BREAKPOINT) {
            return;
        }
        if (address == returnAddress) {
            session.interrupt();
        } else if (address == lineLoop
                && lineFinder.test(
                        session.machine().ram(), (program, line) -> stopsBefore(session.debugger(), program, line))) {
            probe.jump(resolve("run_line.stop").value());
            halting = true;
        }
    }

    /** The firmware has been sent where R/S would send it, and has yet to draw the display and fall asleep. */
    private void finishHalting() {
        if (halting) {
            session.runToRest(() -> false);
            halting = false;
        }
    }

    /** The firmware's own count, since memory as a value leaves out the levels of a SOLVE or an integration. */
    @Override
    public int depth() {
        return symbols.map(all -> 1 + probe.peek(all.value("depth"))).orElse(0);
    }

    @Override
    public Map<String, Settable> registers() {
        Map<String, Settable> registers = super.registers();
        probe.registers()
                .forEach(
                        each -> registers.put(each.name(), Settable.ofBits(each.bits(), each.reader(), each.writer())));
        return registers;
    }

    @Override
    public String registersText() {
        return probe.registersText() + (session.memory().isPresent() ? super.registersText() : "");
    }

    @Override
    public Optional<MachineCode> code() {
        return Optional.of(this);
    }

    @Override
    public Widths widths() {
        return new Widths(5, 1, false);
    }

    @Override
    public int pc() {
        return probe.pc();
    }

    /** Labels come first: many constants differ from one only by their case. */
    @Override
    public Collection<Symbol> symbols() {
        return symbols.stream()
                .flatMap(all -> all.all().stream())
                .sorted(Comparator.comparing(symbol -> symbol.section().equals("-")))
                .toList();
    }

    /** Of several names for an address, the last defined: the routine's own, not the end of the one before. */
    @Override
    public Optional<String> labelAt(int address) {
        return symbols.stream()
                .flatMap(all -> all.withValue(address).stream())
                .filter(symbol -> !symbol.section().equals("-"))
                .map(Symbol::name)
                .reduce((one, other) -> other);
    }

    @Override
    public List<Instruction> instructionAt(int address) {
        Disassembler.Line line = Disassembler.disassemble(probe::peek, address, this::labelAt);
        return List.of(new Instruction(line.length(), line.text()));
    }

    @Override
    public int peek(int address, boolean asCode) {
        return probe.peek(address);
    }

    @Override
    public void poke(int address, List<Integer> values) {
        for (int at = address; at < address + values.size(); at++) {
            if (!Probe.isWritable(at)) {
                throw new InputException(
                        hex(at) + " cannot be written; RAM is &20000 to &203FF, and the registers &24000 to &243FF");
            }
        }
        IntStream.range(0, values.size()).forEach(i -> probe.poke(address + i, values.get(i)));
    }

    @Override
    public boolean isInOwnCode() {
        return lines().isEmpty();
    }

    @Override
    public boolean step(boolean over) {
        Disassembler.Line line = Disassembler.disassemble(probe::peek, pc(), this::labelAt);
        int after = pc() + line.length() & Probe.LAST_ADDRESS;
        boolean ran = probe.step();
        if (!ran || !over || !line.isCall()) {
            return ran;
        }
        try {
            returnAddress = after;
            setProbe();
            session.ready(session.limitMicros());
        } finally {
            returnAddress = NOWHERE;
            setProbe();
        }
        return session.isInterrupted();
    }
}
