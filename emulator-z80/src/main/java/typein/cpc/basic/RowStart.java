package typein.cpc.basic;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How much a row of a listing looks like the start of a line.
 *
 * @param number what it starts with, or -1; one of more than nine digits counts as nine nines
 */
public record RowStart(int number, Shape shape) {
    private static final RowStart UNNUMBERED = new RowStart(-1, Shape.TEXT);
    private static final int LARGEST = 999_999_999;
    private static final Pattern ASSIGNED = Pattern.compile("[$%!]?+\\s*+(?:=|[(\\[].*=)");
    private static final Pattern GO_TO = Pattern.compile("(?i)GO +(TO|SUB) *\\d");
    private static final Pattern MISTYPED_DIGITS = Pattern.compile("^[OolI][0-9OolI]{0,3}+ ++(?![=(\\[])");
    private static final Pattern WANTS_MORE = Pattern.compile(
            "(?i)([-+*/^\\\\=<>(,]|\\b(GOTO|GOSUB|THEN|ELSE|TO|STEP|AND|OR|XOR|MOD|NOT|IF|ON|AFTER|EVERY))$");
    private static final Set<String> INFIX = Set.of("THEN", "ELSE", "TO", "STEP", "AND", "OR", "XOR", "MOD");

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

    static RowStart of(String row) {
        int number = numberOf(row);
        if (number < 0) {
            return UNNUMBERED;
        }
        int end = endOfNumber(row);
        String rest = row.substring(end).stripLeading();
        Shape shape = shape(
                rest.substring(0, Math.min(rest.length(), Listing.LONGEST_LINE)), end + rest.length() < row.length());
        return new RowStart(number, number == 0 && shape == Shape.STATEMENT ? Shape.WORDS : shape);
    }

    /** The number that a row starts with, or -1. */
    static int numberOf(String row) {
        int start = startOfNumber(row);
        int end = endOfNumber(row);
        long number = 0;
        for (int i = start; i < end; i++) {
            number = Math.min(number * 10 + row.charAt(i) - '0', LARGEST);
        }
        return start == end ? -1 : (int) number;
    }

    static int startOfNumber(String row) {
        int start = 0;
        while (start < row.length() && " \t\f\u000B".indexOf(row.charAt(start)) >= 0) {
            start++;
        }
        return start;
    }

    static int endOfNumber(String row) {
        int end = startOfNumber(row);
        while (end < row.length() && Tokeniser.isDigit(row.charAt(end))) {
            end++;
        }
        return end;
    }

    private static Shape shape(String rest, boolean afterBlank) {
        // The O of 14O is a slip in the number, and no reason to take the row for the rest of another.
        if (startsStatement(afterBlank ? rest : MISTYPED_DIGITS.matcher(rest).replaceFirst(""))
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
        int end = Tokeniser.endOfWord(text, 0);
        String name = text.substring(0, end).toUpperCase(Locale.ROOT);
        return !INFIX.contains(name)
                && (Keyword.named(name).filter(Keyword::isStatement).isPresent()
                        || text.startsWith("=", end)
                        || ASSIGNED.matcher(text).region(end, text.length()).lookingAt()
                        || GO_TO.matcher(text).lookingAt());
    }

    /** Whether the text starts with a word that only stands within a statement, such as THEN. */
    public static boolean startsWithInfix(String text) {
        return INFIX.contains(text.substring(0, Tokeniser.endOfWord(text, 0)).toUpperCase(Locale.ROOT));
    }

    /** Whether code cannot end as this does. */
    public static boolean wantsMore(String code) {
        String end = code.stripTrailing();
        return WANTS_MORE.matcher(end).find(Math.max(0, end.length() - "RESTORE".length()));
    }

    /** Whether it would be taken for a line if nothing spoke against that. */
    boolean isLine() {
        return shape == Shape.STATEMENT || shape == Shape.WORDS;
    }
}
