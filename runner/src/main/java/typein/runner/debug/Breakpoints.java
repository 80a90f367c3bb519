package typein.runner.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import typein.cpc.Watches;
import typein.machine.InputException;
import typein.roms.Symbols.Symbol;
import typein.runner.script.Arguments;

/** The user's breakpoints, by number. Each is a watch on the board, so with none set there is nothing to pay. */
final class Breakpoints {
    private record Breakpoint(String description, List<Watches.Handle> watches) {}

    private final Target target;
    private final Stepper stepper;
    private final Map<Integer, Breakpoint> byNumber = new TreeMap<>();
    private int lastNumber;

    Breakpoints(Target target, Stepper stepper) {
        this.target = target;
        this.stepper = stepper;
    }

    /** A decimal number is a BASIC line; an address is written in hexadecimal, or as a symbol. */
    void addBreak(Arguments args) {
        String word = args.word();
        if (word.matches("\\d{1,5}")) {
            int line = Integer.parseInt(word);
            if (target.lacksLine(line)) {
                target.session.note("the program has no line " + line + " now; for an address, write it as in &8000");
            }
            add("line " + line, List.of(target.basic().onNewLine(() -> {
                if (target.basic().line().orElse(0) == line) {
                    stepper.stopAtLine();
                }
            })));
        } else {
            Symbol symbol = target.resolve(word);
            add(symbol.name(), List.of(target.cpc.watches().onExecute(symbol.value(), () -> {
                if (target.isMapped(symbol)) {
                    stepper.stopAtInstruction();
                }
            })));
        }
    }

    void addWatch(Arguments args) {
        String access = args.word().toLowerCase(Locale.ROOT);
        int first = target.address(args.word());
        int count = args.hasNext() ? args.number(1, 0x10000 - first) : 1;
        Watches watches = target.cpc.watches();
        Watches.MemoryListener onMemory = (address, value) -> hit(access, address, value);
        List<Watches.Handle> handles = new ArrayList<>();
        switch (access) {
            case "read", "write" -> {
                for (int at = first; at < first + count; at++) {
                    handles.add(access.equals("read") ? watches.onRead(at, onMemory) : watches.onWrite(at, onMemory));
                }
            }
            case "in", "out" ->
                handles.add(watches.onPort((port, value, write) -> {
                    // Most devices ignore the low byte, and programs leave anything in it.
                    int decoded = (first & 0xFF) == 0 ? port & 0xFF00 : port;
                    if (write == access.equals("out") && decoded >= first && decoded < first + count) {
                        hit(access, port, value);
                    }
                }));
            default -> throw new InputException(access + " is no kind of access; write read, write, in or out");
        }
        add(access + " " + Target.hex(first) + (count > 1 ? " " + count : ""), handles);
    }

    private void hit(String access, int address, int value) {
        stepper.stopAfterAccess(String.format(Locale.ROOT, "%s of &%02X at %s", access, value, Target.hex(address)));
    }

    private void add(String description, List<Watches.Handle> watches) {
        byNumber.put(++lastNumber, new Breakpoint(description, watches));
    }

    String list() {
        return byNumber.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue().description() + "\n")
                .collect(Collectors.joining());
    }

    void delete(Arguments args) {
        List<Integer> numbers = args.hasNext() ? List.of(args.number(1, 0xFFFF)) : List.copyOf(byNumber.keySet());
        for (int number : numbers) {
            Breakpoint gone = byNumber.remove(number);
            if (gone == null) {
                throw new InputException("there is no breakpoint " + number + "; the step breaks lists them");
            }
            gone.watches().forEach(Watches.Handle::remove);
        }
    }
}
