package typein.runner.cpc;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import typein.cpc.basic.Real;
import typein.cpc.drive.BasicMonitor;
import typein.cpc.drive.BasicVariables;
import typein.cpc.drive.BasicVariables.Entry;
import typein.machine.InputException;
import typein.runner.debug.Debugger;
import typein.runner.debug.MachineCode;
import typein.runner.debug.Settable;
import typein.runner.debug.Stop;
import typein.runner.debug.Target;
import typein.runner.debug.Value;
import typein.runner.debug.Variable;

/** The CPC for the debugger: BASIC's lines and variables, in any ROM. */
final class CpcTarget implements Target {
    private static final Pattern NAME =
            Pattern.compile("([A-Z][A-Z0-9.]*)([%$!]?)(?:\\((\\d{1,5}(?:,\\d{1,5}){0,9})\\))?");
    private static final MathContext PRINTED_DIGITS = new MathContext(9);

    private final CpcSession session;
    private final BasicMonitor basic;
    private final Z80Code code;
    private @Nullable Debugger follower;

    CpcTarget(CpcSession session) {
        this.session = session;
        basic = session.console().basic();
        code = new Z80Code(session);
        basic.addLineListener((number, entered) -> {
            if (follower != null && follower.reachLine(number == 0 ? "" : Integer.toString(number), entered)) {
                session.machine().stop();
            }
        });
    }

    @Override
    public Map<String, String> lines() {
        return session.console().listedLines();
    }

    @Override
    public Optional<String> lineNamed(String word) {
        return Optional.of(word)
                .filter(any -> word.matches("\\d{1,5}"))
                .map(Integer::valueOf)
                .map(String::valueOf);
    }

    @Override
    public List<String> callChain() {
        return basic.line().isEmpty()
                ? List.of()
                : Stream.concat(basic.line().stream().boxed(), basic.callers().stream())
                        .filter(line -> line != 0)
                        .map(String::valueOf)
                        .toList();
    }

    @Override
    public int depth() {
        return 1 + basic.callers().size();
    }

    @Override
    public Optional<String> failedLine() {
        return basic.error().filter(error -> error.line() != 0).map(error -> Integer.toString(error.line()));
    }

    @Override
    public List<Variable> variables(int mostElements) {
        return memory().all().stream()
                .map(entry -> new Variable(
                        entry.name(),
                        entry.bounds(),
                        IntStream.range(0, Math.min(entry.count(), mostElements))
                                .mapToObj(i -> value(entry, i))
                                .toList()))
                .toList();
    }

    private record Element(Entry entry, int index) {}

    /** It is looked up at each use, since variables move. As in BASIC, one that has not been set is 0 or empty. */
    @Override
    public Optional<Settable> variable(String name) {
        Matcher parts = NAME.matcher(name.toUpperCase(Locale.ROOT).replace(" ", ""));
        if (!parts.matches()) {
            return Optional.empty();
        }
        Value unset = parts.group(2).equals("$") ? Value.ofString("") : Value.of(BigDecimal.ZERO, "0");
        return Optional.of(new Settable(
                () -> find(parts).map(found -> value(found.entry, found.index)).orElse(unset),
                value -> set(
                        find(parts)
                                .orElseThrow(() -> new InputException(
                                        name + " has not been set yet; the step vars shows what has")),
                        value)));
    }

    /** With no suffix a number of either type will do, since DEFINT may be in force. */
    private Optional<Element> find(Matcher name) {
        List<Integer> subscripts = name.group(3) == null
                ? List.of()
                : Stream.of(name.group(3).split(",")).map(Integer::valueOf).toList();
        List<String> suffixes = name.group(2).isEmpty()
                ? List.of("", "%")
                : List.of(name.group(2).replace("!", ""));
        List<Entry> all = memory().all();
        return suffixes.stream()
                .flatMap(suffix -> all.stream().filter(entry -> entry.name().equals(name.group(1) + suffix)))
                .flatMap(entry -> entry.indexOf(subscripts).stream().mapToObj(index -> new Element(entry, index)))
                .findFirst();
    }

    /** A real counts as it is printed, so that 0.1 equals 0.1. */
    private Value value(Entry entry, int index) {
        if (entry.isString()) {
            return Value.ofString(session.country().toUnicode(memory().string(entry, index)));
        }
        BigDecimal number = memory().number(entry, index);
        return Value.of(number.round(PRINTED_DIGITS), Real.print(number));
    }

    private void set(Element element, Value value) {
        boolean atLine = session.debugger()
                .stop()
                .filter(stop -> stop.cause() == Stop.Cause.LINE)
                .isPresent();
        if (!element.entry.isString()) {
            memory().setNumber(element.entry, element.index, value.asNumber());
        } else if (code.symbols().isEmpty()) {
            throw new InputException("a string cannot be set in this ROM; stop the program, assign it and type CONT");
        } else if (!atLine && !session.machine().isWaitingForKey()) {
            throw new InputException("BASIC may be moving its strings now; step to the next line first");
        } else {
            memory().setString(
                            element.entry,
                            element.index,
                            session.toCpcText(value.asString()),
                            code.resolve("heap_floor").value());
        }
    }

    private BasicVariables memory() {
        return new BasicVariables(session.machine().memory(), session.console().firmware());
    }

    @Override
    public Map<String, Settable> registers() {
        return code.registers;
    }

    @Override
    public String registersText() {
        return code.registersText();
    }

    @Override
    public Optional<MachineCode> code() {
        return Optional.of(code);
    }

    @Override
    public void followLines(Debugger debugger, boolean on) {
        follower = on ? debugger : null;
    }

    @Override
    public void start() {
        session.console().keyWait().forget();
    }
}
