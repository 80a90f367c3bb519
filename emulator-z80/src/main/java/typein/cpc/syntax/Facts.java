package typein.cpc.syntax;

import java.util.ArrayList;
import java.util.List;

/** What the parser learnt from one line. Offsets are in the text that it was given. */
public final class Facts {
    /** What is done with a name. */
    public enum Access {
        READ,
        SET,

        DIMENSIONED
    }

    /**
     * A variable or array.
     *
     * @param name as it was typed, with any suffix
     */
    public record Use(int offset, String name, boolean isArray, Type type, Access access) {}

    public record Target(int offset, int line, boolean isCertain) {}

    /**
     * A FOR, WHILE or WEND, or a NEXT for one variable.
     *
     * @param counter empty if none is named
     */
    public record Loop(int offset, String keyword, String counter, boolean isCertain) {}

    /** A DEF FN, or a use of the function. */
    public record Function(int offset, String name, List<Type> arguments, boolean isDefinition, boolean isCertain) {}

    /** A stretch of text, or a remark about the place. */
    public record Note(int offset, String text) {}

    public final List<SyntaxFault> faults = new ArrayList<>();
    public final List<Use> uses = new ArrayList<>();
    public final List<Target> targets = new ArrayList<>();
    public final List<Loop> loops = new ArrayList<>();
    public final List<Function> functions = new ArrayList<>();
    public final List<Note> data = new ArrayList<>();
    /** Each names a form of statement that BASIC 1.0 lacks. */
    public final List<Note> newForms = new ArrayList<>();

    /** Plain numbers that are outside their range, each with what to say. */
    public final List<Note> outOfRange = new ArrayList<>();

    /** Where a comparison stands bare outside a condition, as the second = of {@code a=b=c} does. */
    public final List<Integer> bareComparisons = new ArrayList<>();

    /** Where the result of one comparison is compared again. */
    public final List<Integer> chainedComparisons = new ArrayList<>();

    /** Where a string starts that is not closed, and seems to swallow statements; or -1. */
    public int openString = -1;

    /** What its READs may take from DATA. */
    public boolean readsNumbers;

    public boolean readsStrings;

    /** Whether the statement round an offset has a fault. */
    public boolean failsAt(int offset) {
        for (SyntaxFault fault : faults) {
            if (fault.start() <= offset && offset <= fault.end()) {
                return true;
            }
        }
        return false;
    }
}
