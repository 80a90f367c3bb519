package typein.runner.hp;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import typein.hp.model.Memory;
import typein.hp.model.Program;
import typein.hp.number.Reals;
import typein.hp.panel.Annunciator;
import typein.machine.InputException;
import typein.runner.debug.Debugger;
import typein.runner.debug.Settable;
import typein.runner.debug.Target;
import typein.runner.debug.Value;
import typein.runner.debug.Variable;

/** Either calculator for the debugger. A stop at a line is the calculator's own, as by R/S, so every key works there. */
public abstract class CalculatorTarget implements Target {
    private final CalculatorSession session;

    /** The line that the program was stopped before, which must not stop it again as it goes on; or 0. */
    private int standsAt;

    private boolean following;

    protected CalculatorTarget(CalculatorSession session) {
        this.session = session;
    }

    /** Has {@link #stopsBefore} asked before each line, or no longer. */
    protected abstract void watchLines(Debugger debugger, boolean on);

    @Override
    public final void followLines(Debugger debugger, boolean on) {
        standsAt = on && following ? standsAt : 0;
        following = on;
        watchLines(debugger, on);
    }

    /** For subclasses to ask before each line. */
    protected final boolean stopsBefore(Debugger debugger, Program program, int line) {
        boolean stops = line <= program.size() && debugger.reachLine(program.lineName(line), line != standsAt);
        standsAt = stops ? line : 0;
        return stops;
    }

    @Override
    public final void start() {
        if (session.machine().isWaitingForKey() && !lines().isEmpty()) {
            if (session.machine().lcd().isLit(Annunciator.PRGM)) {
                throw new InputException("the calculator is in program entry; leave it with: keys PRGM");
            }
            standsAt = Math.max(session.readableMemory().pointer(), 1);
            session.steps().run("press R/S");
        }
    }

    @Override
    public final Map<String, String> lines() {
        Program program = session.memory().map(Memory::program).orElse(Program.EMPTY);
        Map<String, String> lines = new HashMap<>();
        IntStream.rangeClosed(1, program.size())
                .forEach(line -> lines.put(program.lineName(line), program.lineText(line)));
        return lines;
    }

    @Override
    public final Optional<String> lineNamed(String word) {
        String name = word.toUpperCase(Locale.ROOT) + (word.matches("[A-Za-z]") ? "01" : "");
        return Optional.of(name).filter(any -> name.matches("[A-Z][.,]?\\d\\d") || lines().containsKey(name));
    }

    /** A pending call is known by the line after it. */
    @Override
    public final List<String> callChain() {
        List<String> chain = new ArrayList<>();
        session.memory()
                .filter(memory -> memory.pointer() >= 1
                        && memory.pointer() <= memory.program().size())
                .ifPresent(memory -> {
                    chain.add(memory.program().lineName(memory.pointer()));
                    memory.returns()
                            .forEach(line -> chain.add(1, memory.program().lineName(Math.max(line - 1, 1))));
                });
        return chain;
    }

    @Override
    public final Optional<String> failedLine() {
        return session.programError().flatMap(error -> callChain().stream().findFirst());
    }

    @Override
    public final List<Variable> variables(int mostElements) {
        List<BigDecimal> values = session.readableMemory().variables();
        return IntStream.range(0, values.size())
                .filter(i -> values.get(i).signum() != 0)
                .mapToObj(i -> new Variable(Memory.variableName(i + 1), List.of(), List.of(value(values.get(i)))))
                .toList();
    }

    /** I and i are two variables; any other letter may be in either case. */
    @Override
    public final Optional<Settable> variable(String name) {
        int index = Memory.VARIABLE_NAMES.indexOf(name.matches("[a-hj-z]") ? name.toUpperCase(Locale.ROOT) : name);
        return index < 0 ? Optional.empty() : Optional.of(cell(false, index));
    }

    @Override
    public Map<String, Settable> registers() {
        Map<String, Settable> registers = new LinkedHashMap<>();
        Memory.STACK_NAMES.forEach(name -> registers.put(name.toUpperCase(Locale.ROOT), cell(true, registers.size())));
        return registers;
    }

    @Override
    public String registersText() {
        List<BigDecimal> stack = session.readableMemory().stack();
        return IntStream.range(0, stack.size())
                .mapToObj(i -> Memory.STACK_NAMES.get(i) + "=" + Reals.shortText(stack.get(i)))
                .collect(Collectors.joining(" ", "", "\n"));
    }

    private Settable cell(boolean onStack, int index) {
        Function<Memory, List<BigDecimal>> numbers = onStack ? Memory::stack : Memory::variables;
        return new Settable(
                () -> value(
                        session.memory().map(numbers).map(all -> all.get(index)).orElse(BigDecimal.ZERO)),
                value -> {
                    Memory old = session.readableMemory();
                    if (!session.machine().isWaitingForKey()) {
                        throw new InputException("the calculator is busy; step to the next line first");
                    } else if (Reals.overflows(value.asNumber())) {
                        throw new InputException(
                                value.text() + " is out of range; the largest number is 9.99999999999E499");
                    }
                    List<BigDecimal> changed = new ArrayList<>(numbers.apply(old));
                    changed.set(index, Reals.fit(value.asNumber()));
                    if (!session.setNumbers(onStack ? changed : old.stack(), onStack ? old.variables() : changed)) {
                        throw new InputException("the calculator's memory is full; set another variable to 0 first");
                    }
                });
    }

    private static Value value(BigDecimal number) {
        return Value.of(number, Reals.shortText(number));
    }
}
