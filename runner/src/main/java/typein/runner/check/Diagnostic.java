package typein.runner.check;

/**
 * A finding, ready to be shown.
 *
 * @param text the row's text
 */
public record Diagnostic(String file, int row, int column, boolean isError, String message, String text) {
    /** Wider than any line that a CPC takes. */
    private static final int MOST_SHOWN = 300;

    /** {@code file:row:column: error: message}, as editors know it from compilers. */
    public String heading() {
        return printable(file + ":" + row + ":" + column + (isError ? ": error: " : ": warning: ") + message);
    }

    /** Three lines: the heading, the row, and a caret under the place. */
    public String full() {
        int[] characters = text.codePoints().toArray();
        int caret = Math.min(column - 1, characters.length);
        int start = caret < MOST_SHOWN ? 0 : caret - MOST_SHOWN / 2;
        String shown = new String(characters, start, Math.min(characters.length - start, MOST_SHOWN));
        return heading() + "\n" + printable(shown) + "\n" + " ".repeat(caret - start) + "^\n";
    }

    /** A listing's control codes must not reach the terminal. Each stays one column wide. */
    private static String printable(String text) {
        return text.replace('\t', ' ').replaceAll("\\p{Cc}", "?");
    }
}
