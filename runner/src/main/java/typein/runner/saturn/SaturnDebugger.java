package typein.runner.saturn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.hp.saturn.Debugger;
import typein.hp.saturn.Debugger.Cause;
import typein.hp.saturn.Disassembler;
import typein.machine.InputException;
import typein.machine.text.Spelling;
import typein.roms.Symbols;
import typein.runner.script.Arguments;
import typein.runner.script.StepTable;

/** The Saturn's debugging steps. Addresses and lengths count nibbles. */
final class SaturnDebugger {
    private static final int USUAL_INSTRUCTIONS = 10;
    private static final int NIBBLES_A_LINE = 16;
    private static final int MAX_COUNT = 0x10000;
    private static final String WAITING = "the machine waits for a key\n";

    private record Breakpoint(String description, Cause cause, int first, int count) {}

    private final SaturnSession session;
    private final Debugger debugger;
    private final Optional<Symbols> symbols;
    private final Map<Integer, String> labels = new HashMap<>();
    private final Map<Integer, Breakpoint> breakpoints = new TreeMap<>();
    private int lastNumber;

    /** With the user's own ROM there are no symbols. */
    SaturnDebugger(SaturnSession session, Optional<Symbols> symbols) {
        this.session = session;
        this.symbols = symbols;
        debugger = session.machine().debugger();
        debugger.onStop(this::stop);
    }

    void addTo(StepTable table) {
        table.action("break WHERE", "stop at an address (&0000F) or a symbol", this::addBreak);
        table.action("watch read|write ADDRESS [LENGTH]", "stop after an access to memory", this::addWatch);
        table.query("breaks", "list the breakpoints", args -> list());
        table.action("delete [NUMBER]", "remove a breakpoint, or all", this::delete);
        table.action(
                "continue",
                "run to a breakpoint, or until the machine waits for a key",
                args -> session.ready(session.limitMicros()));
        table.query("step [COUNT]", "run one Saturn instruction", args -> step(args, false));
        table.query("next [COUNT]", "as step, but over GOSUB", args -> step(args, true));
        table.query("registers", "print the Saturn's registers", args -> debugger.registers());
        table.query(
                "disassemble [ADDRESS] [COUNT]", "print instructions, with the firmware's symbols", this::disassemble);
        table.query("dump ADDRESS LENGTH", "print nibbles, in address order", this::dump);
        table.action("poke ADDRESS NIBBLE...", "write to RAM or the chip's registers", this::poke);
    }

    private void addBreak(Arguments args) {
        String word = args.word();
        int address = address(word);
        add(new Breakpoint(
                Arguments.parseNumber(word).isPresent() ? hex(address) : word, Cause.BREAKPOINT, address, 1));
    }

    private void addWatch(Arguments args) {
        String access = args.word().toLowerCase(Locale.ROOT);
        if (!access.equals("read") && !access.equals("write")) {
            throw new InputException(access + " is no kind of access; write read or write");
        }
        int first = address(args.word());
        int count = args.hasNext() ? length(args, first) : 1;
        String description = access + " " + hex(first) + (count > 1 ? " " + count : "");
        add(new Breakpoint(description, access.equals("read") ? Cause.READ : Cause.WRITE, first, count));
    }

    private void add(Breakpoint breakpoint) {
        breakpoints.put(++lastNumber, breakpoint);
        arm();
    }

    private String list() {
        return breakpoints.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue().description() + "\n")
                .collect(Collectors.joining());
    }

    private void delete(Arguments args) {
        if (args.hasNext()) {
            int number = args.number(1, MAX_COUNT);
            if (breakpoints.remove(number) == null) {
                throw new InputException("there is no breakpoint " + number + "; the step breaks lists them");
            }
        } else {
            breakpoints.clear();
        }
        arm();
    }

    /** Afresh each time, since watches may overlap. */
    private void arm() {
        for (Cause cause : Cause.values()) {
            debugger.addresses(cause).clear();
        }
        for (Breakpoint each : breakpoints.values()) {
            IntStream.range(each.first(), each.first() + each.count()).forEach(debugger.addresses(each.cause())::add);
        }
    }

    private void stop(Debugger.Stop stop) {
        session.interrupt(
                stop.cause() == Cause.BREAKPOINT
                        ? whereabouts()
                        : "stopped after the " + stop.cause().name().toLowerCase(Locale.ROOT) + " at "
                                + hex(stop.address()));
    }

    private String step(Arguments args, boolean overCalls) {
        StringBuilder reports = new StringBuilder();
        for (int left = args.hasNext() ? args.number(1, MAX_COUNT) : 1; left > 0; left--) {
            session.resume();
            Disassembler.Line line = instruction(debugger.pc());
            int after = debugger.pc() + line.length() & Debugger.LAST_ADDRESS;
            if (!debugger.step()) {
                return reports + WAITING;
            }
            if (overCalls && line.isCall()) {
                runTo(after);
            } else {
                session.interrupt(whereabouts());
            }
            if (!session.isInterrupted()) {
                return reports + WAITING;
            }
            reports.append(session.takeStopReport());
        }
        return reports.toString();
    }

    private void runTo(int address) {
        debugger.addresses(Cause.BREAKPOINT).add(address);
        try {
            session.ready(session.limitMicros());
        } finally {
            arm();
        }
    }

    private String whereabouts() {
        String label = labelAt(debugger.pc()).map(name -> name + ": ").orElse("");
        return "stopped at " + hex(debugger.pc()) + " " + label
                + instruction(debugger.pc()).text();
    }

    private String disassemble(Arguments args) {
        int address = args.hasNext() ? address(args.word()) : debugger.pc();
        StringBuilder text = new StringBuilder();
        for (int left = args.hasNext() ? args.number(1, MAX_COUNT) : USUAL_INSTRUCTIONS; left > 0; left--) {
            Disassembler.Line line = instruction(address);
            labelAt(address).ifPresent(name -> text.append(name).append(":\n"));
            text.append(String.format(
                    Locale.ROOT, "%05X: %-8s %s\n", address, nibbles(address, line.length()), line.text()));
            address = address + line.length() & Debugger.LAST_ADDRESS;
        }
        return text.toString();
    }

    private String dump(Arguments args) {
        int first = address(args.word());
        int end = first + length(args, first);
        StringBuilder text = new StringBuilder();
        for (int start = first; start < end; start += NIBBLES_A_LINE) {
            text.append(String.format(
                    Locale.ROOT, "%05X: %s\n", start, nibbles(start, Math.min(NIBBLES_A_LINE, end - start))));
        }
        return text.toString();
    }

    private void poke(Arguments args) {
        int first = address(args.word());
        List<Integer> values = new ArrayList<>();
        while (args.hasNext()) {
            if (!Debugger.isWritable(first + values.size())) {
                throw new InputException(hex(first + values.size())
                        + " cannot be written; RAM is &20000 to &203FF, and the registers &24000 to &243FF");
            }
            values.add(args.number(0, 15));
        }
        for (int i = 0; i < values.size(); i++) {
            debugger.poke(first + i, values.get(i));
        }
    }

    private String nibbles(int start, int count) {
        return IntStream.range(start, start + count)
                .mapToObj(address -> String.format(Locale.ROOT, "%X", debugger.peek(address)))
                .collect(Collectors.joining());
    }

    private Disassembler.Line instruction(int address) {
        return Disassembler.disassemble(debugger::peek, address, this::labelAt);
    }

    /** Of several names for an address, the last defined: the routine's own, not the end of the one before. */
    private Optional<String> labelAt(int address) {
        if (labels.isEmpty()) {
            allLabels().forEach(symbol -> labels.put(symbol.value(), symbol.name()));
        }
        return Optional.ofNullable(labels.get(address));
    }

    private Stream<Symbols.Symbol> allLabels() {
        return symbols.stream()
                .flatMap(all -> all.all().stream())
                .filter(symbol -> !symbol.section().equals("-"));
    }

    private int address(String word) {
        OptionalInt number = Arguments.parseNumber(word);
        if (number.isPresent() && number.getAsInt() <= Debugger.LAST_ADDRESS) {
            return number.getAsInt();
        }
        List<String> names = allLabels().map(Symbols.Symbol::name).toList();
        return symbols.flatMap(all -> all.find(word))
                .map(symbol -> symbol.value() & Debugger.LAST_ADDRESS)
                .orElseThrow(() -> new InputException(word + " is no address or symbol; "
                        + Spelling.nearest(word, names)
                                .map(near -> "did you mean " + near + "?")
                                .orElse("give one from &00000 to &FFFFF")));
    }

    private static int length(Arguments args, int first) {
        return args.number(1, Math.min(MAX_COUNT, Debugger.LAST_ADDRESS + 1 - first));
    }

    private static String hex(int address) {
        return String.format(Locale.ROOT, "&%05X", address);
    }
}
