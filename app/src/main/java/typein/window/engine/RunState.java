package typein.window.engine;

import java.util.List;
import java.util.Set;

/**
 * How far the program has come. Lines go by the debugger's names, and an empty name is no line.
 *
 * @param line the one that is next, if the program stands still
 * @param error what it has stopped with, or empty
 * @param variables only while the debugger has stopped it
 */
public record RunState(Set<String> breakpoints, String line, String error, String errorLine, List<Variable> variables) {
    static final RunState NONE = new RunState(Set.of(), "", "", "", List.of());

    /** A register or a variable. */
    public record Variable(String name, String value) {}
}
