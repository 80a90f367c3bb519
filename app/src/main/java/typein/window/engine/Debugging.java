package typein.window.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import typein.runner.debug.Breakpoint;
import typein.runner.debug.Debugger;
import typein.runner.debug.Stop;
import typein.runner.debug.Target;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/** Asks a session's debugger what the listing pane shows. */
final class Debugging {
    private static final int MOST_ELEMENTS = 16;

    private Debugging() {}

    static Set<String> breakpoints(Debugger debugger) {
        return debugger.breakpoints().values().stream()
                .filter(it -> it.kind() == Breakpoint.Kind.LINE)
                .map(Breakpoint::name)
                .collect(Collectors.toSet());
    }

    /** A calculator is at some line whenever it waits; a CPC only while the debugger has stopped it. */
    static RunState stateOf(MachineSession session) {
        Debugger debugger = session.debugger();
        Target target = debugger.target();
        Optional<Stop> stop = debugger.stop();
        boolean cpc = session.kind() == MachineKind.CPC;
        Optional<String> line = cpc
                ? stop.map(Stop::line)
                : target.callChain().stream()
                        .findFirst()
                        .filter(any -> stop.isPresent() || session.machine().isWaitingForKey());
        List<RunState.Variable> variables = !cpc || stop.isEmpty()
                ? List.of()
                : target.variables(MOST_ELEMENTS).stream()
                        .map(it -> new RunState.Variable(it.heading(), it.text()))
                        .toList();
        return new RunState(
                breakpoints(debugger),
                line.orElse(""),
                session.programError().orElse(""),
                target.failedLine().orElse(""),
                variables);
    }
}
