package typein.cpc.basic;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How much a row of a listing looks like the start of a line.
 *
 * @param number what it starts with, or -1; one of more than nine digits counts as nine nines
 */
record RowStart(int number, Shape shape) {
    private static final RowStart UNNUMBERED = new RowStart(-1, Shape.TEXT);
    private static final Pattern NUMBERED = Pattern.compile("\\s*+(\\d++)(\\s*+)");
    private static final Pattern WORD = Pattern.compile("([A-Za-z][A-Za-z0-9.]*+)[$%!]?+(\\s*+(?:=|[(\\[].*=))?");
    private static final Pattern MISTYPED_DIGITS = Pattern.compile("^[OolI][0-9OolI]{0,3}+ ++(?![=(\\[])");
    private static final Pattern INFIX = Pattern.compile("THEN|ELSE|TO|STEP|AND|OR|XOR|MOD");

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
        Matcher numbered = NUMBERED.matcher(row);
        if (!numbered.lookingAt()) {
            return UNNUMBERED;
        }
        String digits = numbered.group(1).replaceFirst("^0+(?=.)", "");
        String rest = row.substring(numbered.end(), Math.min(row.length(), numbered.end() + Listing.LONGEST_LINE));
        int number = digits.length() > 9 ? 999_999_999 : Integer.parseInt(digits);
        Shape shape = shape(rest, !numbered.group(2).isEmpty());
        return new RowStart(number, number == 0 && shape == Shape.STATEMENT ? Shape.WORDS : shape);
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
    static boolean startsStatement(String text) {
        Matcher word = WORD.matcher(text);
        if (!word.lookingAt()) {
            return !text.isEmpty() && "?'|".indexOf(text.charAt(0)) >= 0;
        }
        String name = word.group(1).toUpperCase(Locale.ROOT);
        return !INFIX.matcher(name).matches()
                && (word.group(2) != null
                        || text.matches("(?si)GO +(TO|SUB) *\\d.*")
                        || Keyword.named(name).filter(Keyword::isStatement).isPresent());
    }

    /** Whether it would be taken for a line if nothing spoke against that. */
    boolean isLine() {
        return shape == Shape.STATEMENT || shape == Shape.WORDS;
    }
}
