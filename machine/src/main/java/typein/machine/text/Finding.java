package typein.machine.text;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import typein.machine.InputException;

/**
 * Something to tell the user about a listing, for either machine.
 *
 * @param code the kind of finding, as a word or two with hyphens, for programs to go by
 * @param message what was found, and then the likely cure
 * @param cure the edit that the message proposes, if it proposes one
 */
public record Finding(Range range, String code, Severity severity, String message, Optional<Edit> cure) {
    public static final Comparator<Finding> BY_PLACE = Comparator.comparing(finding -> finding.range.start());

    /** Wider than any line that a CPC takes. */
    private static final int MOST_SHOWN = 300;

    /** How much it matters. */
    public enum Severity {
        /** Sure to stop the program, or to keep it from loading. */
        ERROR,
        /** Probably a slip. */
        WARNING,
        /** No fault: how the text was read, or what was changed. */
        NOTE
    }

    public Finding(Range range, String code, Severity severity, String message) {
        this(range, code, severity, message, Optional.empty());
    }

    public Finding withCure(Edit edit) {
        return new Finding(range, code, severity, message, Optional.of(edit));
    }

    public Finding withSeverity(Severity other) {
        return new Finding(range, code, other, message, cure);
    }

    public int row() {
        return range.start().row();
    }

    public int column() {
        return range.start().column();
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** {@code file:row: message}, for a note or a refusal. */
    public String format(String file) {
        return file + ":" + row() + ": " + message;
    }

    /** {@code file:row:column: error: message}, as editors know it from compilers. */
    public String heading(String file) {
        String weight = severity.name().toLowerCase(Locale.ROOT);
        return printable(file + ":" + row() + ":" + column() + ": " + weight + ": " + message);
    }

    /** Two lines: the text of the finding's row, and a caret under the place. */
    public String excerpt(String row) {
        int[] characters = row.codePoints().toArray();
        int caret = Math.min(column() - 1, characters.length);
        int start = caret < MOST_SHOWN ? 0 : caret - MOST_SHOWN / 2;
        String shown = new String(characters, start, Math.min(characters.length - start, MOST_SHOWN));
        return printable(shown) + "\n" + " ".repeat(caret - start) + "^\n";
    }

    /** A listing's control codes must not reach the terminal. Each stays one column wide. */
    private static String printable(String text) {
        return Spelling.printable(text.replace('\t', ' '));
    }

    /** Refuses a file for the first error among its findings. */
    public static void refuseErrors(String file, List<Finding> findings) {
        for (Finding finding : findings) {
            if (finding.isError()) {
                throw new InputException(finding.format(file));
            }
        }
    }
}
