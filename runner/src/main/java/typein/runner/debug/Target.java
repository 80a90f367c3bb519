package typein.runner.debug;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A machine as the debugger sees it. A line goes by the name that a listing gives it: {@code 120}, or {@code A07}. */
public interface Target {
    /** The program's lines as they are listed, by name. */
    Map<String, String> lines();

    /** The name of the line that a word stands for, if it has that form. The line need not exist. */
    Optional<String> lineNamed(String word);

    /** The running line, and then the lines whose calls led to it. Empty outside a program. */
    List<String> callChain();

    /** How many calls are under way. */
    default int depth() {
        return callChain().size();
    }

    /** The line of the error that the program last stopped with. */
    Optional<String> failedLine();

    /** Those that have been set, each with at most so many elements. */
    List<Variable> variables(int mostElements);

    /** One variable or element, which need not have been set. Empty if the machine can have none of that name. */
    Optional<Settable> variable(String name);

    /** By name, in capitals. */
    Map<String, Settable> registers();

    String registersText();

    /** Empty for a machine that has no processor to look at. */
    Optional<MachineCode> code();

    /** Reports lines to this debugger, or with {@code on} false stops doing so, and then costs nothing. */
    void followLines(Debugger debugger, boolean on);

    /** Does what it takes, besides time, to make a stopped program go on. */
    void start();
}
