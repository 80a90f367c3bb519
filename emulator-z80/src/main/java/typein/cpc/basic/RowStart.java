package typein.cpc.basic;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * How much a row of a listing looks like the start of a line.
 *
 * @param number what it starts with, or -1; one of more than nine digits counts as nine nines
 * @param start where the number starts, up to {@code end}
 */
public record RowStart(int number, int start, int end, Shape shape) {
    private static final int LARGEST = 999_999_999;
    private static final Set<String> INFIX = Set.of("THEN", "ELSE", "TO", "STEP", "AND", "OR", "XOR", "MOD");

    private static final Set<String> PREFIX = Set.of("GOTO", "GOSUB", "NOT", "IF", "ON", "AFTER", "EVERY");

    enum Shape {
        /** No number. */
        TEXT,
        /** A number, and then nothing or something other than a word, as in the middle of DATA. */
        FIGURES,
        /** A number and a word that starts no statement: a slip, or prose. */
        WORDS,
        /** A number and a statement. */
        STATEMENT
    }

    public static RowStart of(String row) {
        int start = 0;
        while (start < row.length() && " \t\f\u000B".indexOf(row.charAt(start)) >= 0) {
            start++;
        }
        long number = 0;
        int end = start;
        for (; end < row.length() && Tokeniser.isDigit(row.charAt(end)); end++) {
            number = Math.min(number * 10 + row.charAt(end) - '0', LARGEST);
        }
        if (start == end) {
            return new RowStart(-1, start, end, Shape.TEXT);
        }
        int text = afterBlanks(row, end);
        Shape shape = shape(row.substring(text, Math.min(row.length(), text + Listing.LONGEST_LINE)), text > end);
        return new RowStart((int) number, start, end, number == 0 && shape == Shape.STATEMENT ? Shape.WORDS : shape);
    }

    private static Shape shape(String rest, boolean afterBlank) {
        // The O of 14O is a slip in the number, and no reason to take the row for the rest of another.
        boolean mayBeSlip = !afterBlank && !rest.isEmpty() && "OolI".indexOf(rest.charAt(0)) >= 0;
        if (startsStatement(mayBeSlip ? rest.replaceFirst("^.[0-9OolI]{0,3}+ ++(?![=(\\[])", "") : rest)
                || (afterBlank && rest.startsWith(":"))
                || rest.strip().equals(":")) {
            return Shape.STATEMENT;
        }
        // With no blank before it, a letter may be a hexadecimal digit.
        return rest.matches(afterBlank ? "(?s)[A-Za-z].*" : "(?s)[A-Za-z]{3}.*") ? Shape.WORDS : Shape.FIGURES;
    }

    /** Whether the text starts with a command or an assignment. */
    public static boolean startsStatement(String text) {
        if (text.isEmpty() || !Tokeniser.isLetter(text.charAt(0))) {
            return !text.isEmpty() && "?'|".indexOf(text.charAt(0)) >= 0;
        }
        String name = firstWord(text);
        Optional<Keyword> keyword = Keyword.named(name);
        return !INFIX.contains(name)
                && ((keyword.isPresent() && keyword.get().isStatement())
                        || isAssigned(text, name.length())
                        || (name.equals("GO") && text.matches("(?is)GO +(TO|SUB) *\\d.*")));
    }

    /** For the name that ends at an offset, which may be an array's. */
    private static boolean isAssigned(String text, int end) {
        int at = afterBlanks(text, end < text.length() && "$%!".indexOf(text.charAt(end)) >= 0 ? end + 1 : end);
        return text.indexOf('=', at) >= 0 && "=([".indexOf(text.charAt(at)) >= 0;
    }

    private static int afterBlanks(String text, int start) {
        int end = start;
        while (end < text.length() && Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** In upper case. */
    private static String firstWord(String text) {
        int end = 0;
        while (end < text.length() && Tokeniser.isInWord(text.charAt(end))) {
            end++;
        }
        return text.substring(0, end).toUpperCase(Locale.ROOT);
    }

    /** The letters and digits that a text starts with. */
    public static String leadingWord(String text) {
        int end = 0;
        while (end < text.length() && (Tokeniser.isLetter(text.charAt(end)) || Tokeniser.isDigit(text.charAt(end)))) {
            end++;
        }
        return text.substring(0, end);
    }

    /** The letters and digits that a text ends with. */
    static String lastWord(String text) {
        int start = text.length();
        while (start > 0 && Character.isLetterOrDigit(text.charAt(start - 1))) {
            start--;
        }
        return text.substring(start);
    }

    /** Whether the text starts with a word that only stands within a statement, such as THEN. */
    public static boolean startsWithInfix(String text) {
        return INFIX.contains(firstWord(text));
    }

    /** Whether code cannot end as this does. */
    public static boolean wantsMore(String code) {
        String text = code.stripTrailing();
        String word = lastWord(text).toUpperCase(Locale.ROOT);
        return INFIX.contains(word)
                || PREFIX.contains(word)
                || (!text.isEmpty() && "-+*/^\\=<>(,".indexOf(text.charAt(text.length() - 1)) >= 0);
    }

    /** Whether it would be taken for a line if nothing spoke against that. */
    boolean isLine() {
        return shape == Shape.STATEMENT || shape == Shape.WORDS;
    }
}
