package typein.runner.hp;

import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import typein.hp.model.ModelCalculator;
import typein.hp.model.Program;
import typein.hp.panel.Annunciator;
import typein.machine.InputException;
import typein.runner.script.Arguments;
import typein.runner.script.StepTable;

/**
 * Breakpoints and stepping by program lines. A stop is the calculator's own, as by R/S, so every key works there. A
 * breakpoint is a line's name, such as A07, and moves with its label.
 */
final class LineDebugger {
    private static final int MAX_STEPS = 100_000;

    private final ModelSession session;
    private final SortedMap<Integer, String> breakpoints = new TreeMap<>();
    private int lastNumber;

    /** Asked before each line while a step is under way. */
    private @Nullable BooleanSupplier stepEnds;

    LineDebugger(ModelSession session) {
        this.session = session;
    }

    void addTo(StepTable table) {
        table.query("break LINE", "stop before a line, such as A07, or at a label", args -> add(args.word()));
        table.query(
                "breaks",
                "list the breakpoints",
                args -> breakpoints.entrySet().stream()
                        .map(LineDebugger::describe)
                        .collect(Collectors.joining()));
        table.action("delete [N]", "remove breakpoint N, or all", this::delete);
        table.query("step [COUNT]", "run one line, or COUNT", this::step);
        table.query("next", "run one line, and any subroutine that it calls", args -> {
            int depth = calculator().depth();
            return resume(() -> calculator().depth() <= depth);
        });
        table.action("continue", "run on to a breakpoint, or until the program stops", args -> resume(null));
    }

    private String add(String word) {
        String name = word.toUpperCase(Locale.ROOT) + (word.matches("[A-Za-z]") ? "01" : "");
        Program program = calculator().program();
        if (IntStream.rangeClosed(1, program.size()).mapToObj(program::lineName).noneMatch(name::equals)) {
            throw new InputException("there is no line " + word + " in memory; the listing step shows their names");
        }
        breakpoints.put(++lastNumber, name);
        watch();
        return describe(Map.entry(lastNumber, name));
    }

    private void delete(Arguments args) {
        if (!args.hasNext()) {
            breakpoints.clear();
        } else if (breakpoints.remove(args.number(1, Integer.MAX_VALUE)) == null) {
            throw new InputException("there is no such breakpoint; the breaks step lists them");
        }
        watch();
    }

    private String step(Arguments args) {
        int[] left = {args.hasNext() ? args.number(1, MAX_STEPS) : 1};
        return resume(() -> --left[0] == 0);
    }

    /** Presses R/S, unless the program runs already. Says where it is if it stops by itself. */
    private String resume(@Nullable BooleanSupplier until) {
        if (calculator().isWaitingForKey() && calculator().lcd().isLit(Annunciator.PRGM)) {
            throw new InputException("the calculator is in program entry; leave it with: keys PRGM");
        }
        stepEnds = until;
        watch();
        try {
            if (calculator().isWaitingForKey()) {
                session.tap("R/S");
            } else {
                session.ready(session.limitMicros());
            }
        } finally {
            stepEnds = null;
            watch();
        }
        return session.isInterrupted() ? "" : report(calculator().memory().pointer()) + "\n";
    }

    private void watch() {
        calculator().setBreakpoint(breakpoints.isEmpty() && stepEnds == null ? null : this::stopsBefore);
    }

    private boolean stopsBefore(int line) {
        Program program = calculator().program();
        boolean stops = (stepEnds != null && stepEnds.getAsBoolean())
                || (line <= program.size() && breakpoints.containsValue(program.lineName(line)));
        if (stops) {
            session.interrupt(report(line));
        }
        return stops;
    }

    private String report(int line) {
        return "stopped at " + calculator().program().lineText(line);
    }

    private static String describe(Map.Entry<Integer, String> breakpoint) {
        return "breakpoint " + breakpoint.getKey() + " at " + breakpoint.getValue() + "\n";
    }

    private ModelCalculator calculator() {
        return session.machine();
    }
}
