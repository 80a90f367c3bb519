package typein.runner.debug;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.roms.Symbols.Symbol;
import typein.runner.debug.Breakpoint.Condition;
import typein.runner.debug.Breakpoint.Kind;
import typein.runner.script.Arguments;
import typein.runner.script.Clockwork;
import typein.runner.script.StepTable;

/** The debugger's script steps. They only read arguments and put results into words. */
public final class DebugSteps {
    private static final int MOST_STEPS = 100_000;
    private static final int ELEMENTS_IN_SUMMARY = 12;

    private final Clockwork session;
    private final Debugger debugger;
    private final Target target;
    private final Consumer<String> notes;

    public DebugSteps(Clockwork session, Debugger debugger, Consumer<String> notes) {
        this.notes = notes;
        this.session = session;
        this.debugger = debugger;
        this.target = debugger.target();
    }

    public void addTo(StepTable table) {
        table.action(
                "break WHERE [CONDITION...]", "stop at a line, address or symbol: break 120 if x>5", this::addBreak);
        table.query(
                "breaks",
                "list the breakpoints",
                args -> lines(debugger.breakpoints().entrySet().stream()
                        .map(each -> each.getKey() + ": " + describe(each.getValue()))));
        table.action(
                "delete [NUMBER]",
                "remove a breakpoint, or all",
                args -> (args.hasNext()
                                ? List.of(args.number(1, Integer.MAX_VALUE))
                                : List.copyOf(debugger.breakpoints().keySet()))
                        .forEach(debugger::delete));
        table.action("continue", "run to a breakpoint, or until the machine waits for a key", args -> {
            debugger.proceed();
            session.ready(session.limitMicros());
        });
        table.query("step [COUNT]", "run a line, or in machine code an instruction", args -> step(args, false));
        table.query("next [COUNT]", "as step, but over subroutines", args -> step(args, true));
        table.query("where", "print the line under way, its callers and the instruction", args -> whereabouts());
        table.query("vars [NAME]", "print the variables, or all of one", args -> variables(args.word()));
        table.action("set NAME [VALUE...]", "change a variable or a register: set x=5", args -> set(args.rest()));
        table.query("registers", "print the registers", args -> target.registersText());
        table.query(
                "profile [SECONDS]",
                "run, and print emulated time by line",
                args -> profile(args.hasNext() ? args.micros() : session.limitMicros()));
        target.code().ifPresent(code -> {
            table.query(
                    "stepi [COUNT]",
                    "run one instruction",
                    args -> repeat(args, () -> debugger.stepInstruction(code, false)));
            table.action(
                    "watch " + accesses(code) + " ADDRESS [LENGTH] [CONDITION...]",
                    "stop after such an access",
                    args -> addWatch(code, args));
            new MemorySteps(code).addTo(table);
        });
    }

    /** As the step that it ended prints it. */
    public static String describe(Stop stop) {
        return switch (stop.cause()) {
            case LINE -> "stopped at " + line(stop.what());
            case CODE -> "stopped at " + stop.what();
            case ACCESS -> "stopped after the " + stop.what();
            case PAUSE -> stop.line().isEmpty() ? "paused" : "paused in " + line(stop.what());
        };
    }

    /** A bare number needs the word before it; the calculator's A07 does not. */
    private static String line(String text) {
        return Character.isDigit(text.charAt(0)) ? "line " + text : text;
    }

    private static String describe(Breakpoint point) {
        String place = switch (point.kind()) {
            case LINE -> point.name().isEmpty() ? "every line" : line(point.name());
            case CODE -> point.name();
            default -> point.kind().word() + " " + point.name() + (point.count() > 1 ? " " + point.count() : "");
        };
        return place
                + point.condition()
                        .map(test -> " if " + test.name() + test.signs()
                                + test.value().text())
                        .orElse("");
    }

    private void addBreak(Arguments args) {
        String word = args.word();
        if (word.equalsIgnoreCase("if")) {
            debugger.add(Breakpoint.atLine("", condition(word, args)));
            return;
        }
        Optional<Condition> condition = condition(args.word(), args);
        Optional<String> line = target.lineNamed(word);
        if (line.isPresent()) {
            debugger.add(Breakpoint.atLine(line.get(), condition));
            Map<String, String> lines = target.lines();
            if (!lines.isEmpty() && !lines.containsKey(line.get())) {
                notes.accept("the program has no line " + line.get() + " now; the step listing shows its lines");
            }
        } else {
            Symbol symbol = target.code()
                    .orElseThrow(() -> new InputException(word + " is no line; write one such as A07, or a label"))
                    .resolve(word);
            debugger.add(new Breakpoint(Kind.CODE, symbol.name(), symbol.value(), 1, condition));
        }
    }

    private void addWatch(MachineCode code, Arguments args) {
        String access = args.word();
        if (!access.matches("(?i)" + accesses(code))) {
            throw new InputException(
                    access + " is no kind of access; write " + accesses(code).replace("|", " or "));
        }
        int first = code.resolve(args.word()).value();
        int count =
                args.hasNext() && !args.peek().equalsIgnoreCase("if") ? MemorySteps.length(code, first, 1, args) : 1;
        debugger.add(new Breakpoint(
                Kind.valueOf(access.toUpperCase(Locale.ROOT)),
                code.hex(first),
                first,
                count,
                condition(args.word(), args)));
    }

    private static String accesses(MachineCode code) {
        return code.widths().hasPorts() ? "read|write|in|out" : "read|write";
    }

    private static Optional<Condition> condition(String word, Arguments args) {
        return word.isEmpty()
                ? Optional.empty()
                : Optional.of(Condition.parse(word.equalsIgnoreCase("if") ? args.rest() : ""));
    }

    private String step(Arguments args, boolean over) {
        return repeat(
                args,
                () -> debugger.stepsByInstruction()
                        ? debugger.stepInstruction(target.code().orElseThrow(), over)
                        : debugger.stepLine(over));
    }

    private String repeat(Arguments args, Supplier<Optional<Stop>> step) {
        StringBuilder text = new StringBuilder();
        for (int left = args.hasNext() ? args.number(1, MOST_STEPS) : 1; left > 0; left--) {
            Optional<Stop> stop = step.get();
            debugger.takeUntoldStop();
            text.append(stop.map(DebugSteps::describe).orElse("the machine waits for a key"))
                    .append('\n');
            left = stop.isEmpty() || stop.get().cause() == Stop.Cause.PAUSE ? 0 : left;
        }
        return text.toString();
    }

    private String whereabouts() {
        StringBuilder text = new StringBuilder();
        Map<String, String> listed = target.lines();
        for (String name : target.callChain()) {
            // A line that has been deleted since has only its name.
            text.append(text.isEmpty() ? "in " : "called from ")
                    .append(line(listed.getOrDefault(name, name)))
                    .append('\n');
        }
        return text + lines(target.code().stream().map(code -> "at " + code.describePc()));
    }

    /** A name may come without its type's suffix, or with an array's brackets. */
    private String variables(String word) {
        String wanted = word.replaceAll("[(!].*", "");
        List<Variable> all = target.variables(wanted.isEmpty() ? ELEMENTS_IN_SUMMARY : Integer.MAX_VALUE);
        String text = lines(all.stream()
                .filter(each -> wanted.isEmpty()
                        || each.name().equalsIgnoreCase(wanted)
                        || each.name().replaceAll("[%$]", "").equalsIgnoreCase(wanted))
                .map(each -> each.heading() + " = " + each.text()));
        return text.isEmpty() && !wanted.isEmpty() ? wanted.toUpperCase(Locale.ROOT) + " has not been set\n" : text;
    }

    /** Takes {@code a 5}, and {@code a=5} as BASIC has it. */
    private void set(String words) {
        String[] parts = words.strip().split("\\s*=\\s*|\\s+", 2);
        if (parts.length < 2) {
            throw new InputException("set needs a value; write: set NAME VALUE");
        }
        debugger.cell(parts[0]).writer().accept(Value.parse(parts[1]));
    }

    private String profile(long micros) {
        Map<String, Long> microsByLine = debugger.profile(micros);
        Map<String, String> listed = target.lines();
        double total = microsByLine.values().stream().mapToLong(Long::longValue).sum();
        return total == 0
                ? "no program line ran\n"
                : " seconds  share  line\n"
                        + lines(microsByLine.entrySet().stream()
                                .sorted(Map.Entry.<String, Long>comparingByValue()
                                        .reversed()
                                        .thenComparing(Map.Entry.comparingByKey()))
                                .map(line -> String.format(
                                        Locale.ROOT,
                                        "%8.3f %5.1f%%  %s",
                                        (double) line.getValue() / Machine.MICROS_PER_SECOND,
                                        100 * line.getValue() / total,
                                        listed.getOrDefault(line.getKey(), line.getKey())
                                                .replaceFirst("^(.{60}).+", "$1..."))));
    }

    private static String lines(Stream<String> lines) {
        return lines.map(line -> line + "\n").collect(Collectors.joining());
    }
}
