package typein.cpc.check;

import java.util.ArrayList;
import java.util.List;

/** What the parser learnt from one line. Offsets are in the text that it was given. */
final class Facts {
    /** What is done with a name. */
    enum Access {
        READ,
        SET,
        /** By a READ statement. */
        SET_FROM_DATA,
        DIMENSIONED
    }

    /**
     * A variable or array.
     *
     * @param name as it was typed, with any suffix
     */
    record Use(int offset, String name, boolean isArray, Type type, Access access) {}

    record Target(int offset, int line, boolean isCertain) {}

    /**
     * A FOR, WHILE or WEND, or a NEXT for one variable.
     *
     * @param counter empty if none is named
     */
    record Loop(int offset, String keyword, String counter, boolean isCertain) {}

    /** A DEF FN, or a use of the function. */
    record Function(int offset, String name, List<Type> arguments, boolean isDefinition, boolean isCertain) {}

    /** A stretch of text, or a remark about the place. */
    record Note(int offset, String text) {}

    final List<Fault> faults = new ArrayList<>();
    final List<Use> uses = new ArrayList<>();
    final List<Target> targets = new ArrayList<>();
    final List<Loop> loops = new ArrayList<>();
    final List<Function> functions = new ArrayList<>();
    final List<Note> data = new ArrayList<>();
    /** Each names a form of statement that BASIC 1.0 lacks. */
    final List<Note> newForms = new ArrayList<>();

    /** Plain numbers that are outside their range, each with what to say. */
    final List<Note> outOfRange = new ArrayList<>();

    /** Where a string starts that is not closed, and seems to swallow statements; or -1. */
    int openString = -1;

    /** Whether the statement round an offset has a fault. */
    boolean failsAt(int offset) {
        return faults.stream().anyMatch(fault -> fault.start() <= offset && offset <= fault.end());
    }
}
