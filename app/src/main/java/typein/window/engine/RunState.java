package typein.window.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import typein.runner.debug.Breakpoint;
import typein.runner.session.MachineSession;

/**
 * How far the program has come. Lines go by the debugger's names, and an empty name is no line.
 *
 * @param line the one that is next, if the program stands still
 * @param error what it has stopped with, or empty
 * @param variables a CPC's only while the debugger has stopped it
 */
public record RunState(Set<String> breakpoints, String line, String error, String errorLine, List<Variable> variables) {
    static final RunState NONE = new RunState(Set.of(), "", "", "", List.of());

    /** A register or a variable. */
    public record Variable(String name, String value) {}

    static RunState of(MachineSession session, Optional<String> line, List<Variable> variables) {
        return new RunState(
                breakpointsOf(session),
                line.orElse(""),
                session.programError().orElse(""),
                session.debugger().target().failedLine().orElse(""),
                variables);
    }

    static Set<String> breakpointsOf(MachineSession session) {
        return session.debugger().breakpoints().values().stream()
                .filter(it -> it.kind() == Breakpoint.Kind.LINE)
                .map(Breakpoint::name)
                .collect(Collectors.toSet());
    }
}
