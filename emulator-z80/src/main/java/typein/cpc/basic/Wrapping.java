package typein.cpc.basic;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.ListingText.Row;

/**
 * Tells where a printer or a web page broke a line, from the file as a whole. A printer breaks at one column, even
 * inside a word; a web page breaks at the last blank that fits; and a line feed in a string is no break at all.
 */
final class Wrapping {
    private static final Pattern NUMBERED = Pattern.compile("(?s)\\s*+(\\d++)\\s*+(.*)");
    private static final Pattern STATEMENT =
            Pattern.compile("(?i)(?!(THEN|TO|STEP|AND|OR|XOR|MOD)\\b)[A-Z?'|:].*", Pattern.DOTALL);
    private static final Pattern WANTS_MORE =
            Pattern.compile("(?i)([-+*/^\\\\=<>(,]|\\b(GOTO|GOSUB|THEN|ELSE|TO|STEP|AND|OR|XOR|MOD|NOT|IF))\\s*+$");
    private static final Pattern COMMENT_OR_DATA = Pattern.compile("(?i)'|\\b(REM|DATA)\\b");
    private static final Set<Integer> USUAL_WIDTHS =
            Set.of(32, 40, 48, 50, 60, 64, 70, 72, 76, 78, 79, 80, 96, 100, 120, 132, 136);
    private static final int NARROWEST = 20;

    /** How a row joins the one before it. */
    record Join(String filler, boolean dropsIndent, boolean certain) {}

    private final List<Row> rows;
    private final String usualEnding;
    private final int width;
    private final int breaks;
    private final boolean atOneColumn;

    /** For the rows from the first numbered line on. */
    Wrapping(List<Row> rows) {
        this.rows = rows;
        width = rows.stream().mapToInt(Row::width).max().orElse(0);
        int[] endings = new int[3];
        int found = 0;
        int full = 0;
        int fitted = 0;
        for (int i = 1; i < rows.size(); i++) {
            Row before = rows.get(i - 1);
            Row row = rows.get(i);
            if (startsLine(row)) {
                endings[List.of("\n", "\r\n", "\r").indexOf(before.ending())]++;
            } else if (!before.text().isBlank() && !row.text().isBlank()) {
                found++;
                full += before.width() == width ? 1 : 0;
                fitted += wouldNotFit(before, row) ? 1 : 0;
            }
        }
        usualEnding = endings[1] > endings[0] ? "\r\n" : endings[2] > endings[0] ? "\r" : endings[0] > 0 ? "\n" : "";
        breaks = width >= NARROWEST && fitted * 2 > found ? fitted : 0;
        atOneColumn = width >= NARROWEST && full * 4 >= Math.max(fitted, 1) * 3;
    }

    /** The number that a row starts with, or -1. One of more than nine digits counts as nine nines. */
    static int number(Row row) {
        Matcher numbered = NUMBERED.matcher(row.text());
        if (!numbered.matches()) {
            return -1;
        }
        String digits = numbered.group(1).replaceFirst("^0+(?=.)", "");
        return digits.length() > 9 ? 999_999_999 : Integer.parseInt(digits);
    }

    /** Whether a row is a number and then something that could begin a statement. */
    static boolean startsLine(Row row) {
        Matcher numbered = NUMBERED.matcher(row.text());
        return numbered.matches() && STATEMENT.matcher(numbered.group(2)).matches();
    }

    /**
     * How row {@code index} goes on from the line so far, or empty if it does not.
     *
     * @param line the line's text up to the end of the row before
     */
    Optional<Join> join(int index, int lineNumber, String line) {
        Row before = rows.get(index - 1);
        Row row = rows.get(index);
        boolean quoted = line.chars().filter(c -> c == '"').count() % 2 == 1;
        if (quoted && !usualEnding.isEmpty() && !before.ending().equals(usualEnding) && !isInOrder(index, lineNumber)) {
            return Optional.of(new Join(before.ending(), false, true));
        }
        if (row.text().isBlank() || before.text().isBlank()) {
            return quoted && closesString(index)
                    ? Optional.of(new Join(before.ending(), false, false))
                    : Optional.empty();
        }
        boolean wrapped = breaks > 1 || USUAL_WIDTHS.contains(width) || (breaks == 1 && !quoted);
        boolean full = wrapped && (atOneColumn ? before.width() == width : wouldNotFit(before, row));
        boolean unfinished = !quoted
                && !COMMENT_OR_DATA.matcher(line).find()
                && WANTS_MORE.matcher(line).find();
        if (number(row) >= 0 && !goesOn(index, lineNumber, full, unfinished || (quoted && closesString(index)))) {
            return Optional.empty();
        }
        if (full && (atOneColumn || (breaks == 0 && before.width() == width))) {
            return Optional.of(new Join("", false, true));
        }
        if (atOneColumn && wrapped && before.width() >= width - 2) {
            // The blanks at the end of the row were stripped.
            return Optional.of(new Join(" ".repeat(width - before.width()), false, false));
        }
        if (quoted && !full) {
            return closesString(index) ? Optional.of(new Join(before.ending(), false, false)) : Optional.empty();
        }
        boolean atColon = line.stripTrailing().endsWith(":") || row.text().matches("(?s)\\s*+[:,;].*");
        if (full || unfinished || atColon || number(row) >= 0 || isIndented(row, before) || startsMidStatement(row)) {
            return Optional.of(new Join(line.endsWith(" ") || (atColon && !full) ? "" : " ", true, full && !quoted));
        }
        return Optional.empty();
    }

    /** Whether a row that starts with digits is nevertheless the rest of a line. */
    private boolean goesOn(int index, int lineNumber, boolean full, boolean unfinished) {
        Row row = rows.get(index);
        if (startsLine(row)) {
            return full && (unfinished || breaks > 0) && !isInOrder(index, lineNumber);
        }
        boolean bare = row.text().strip().matches("\\d+");
        boolean afterComma = rows.get(index - 1).text().stripTrailing().endsWith(",");
        return full || unfinished || afterComma || (!bare && !isInOrder(index, lineNumber));
    }

    /** Whether a row's number lies between the current line's and that of the next row that looks like a line. */
    private boolean isInOrder(int index, int lineNumber) {
        int number = number(rows.get(index));
        if (number <= lineNumber || number > 0xFFFF) {
            return false;
        }
        for (Row later : rows.subList(index + 1, Math.min(rows.size(), index + 20))) {
            if (startsLine(later) && number(later) > lineNumber) {
                return number(later) > number;
            }
        }
        return true;
    }

    /** Whether a quote comes before the next line begins. */
    private boolean closesString(int index) {
        for (Row later : rows.subList(index, Math.min(rows.size(), index + Listing.LONGEST_LINE))) {
            if (startsLine(later)) {
                return false;
            }
            if (later.text().contains("\"")) {
                return true;
            }
        }
        return false;
    }

    private boolean wouldNotFit(Row before, Row row) {
        int firstWord = row.text().strip().split(" ", 2)[0].length();
        return before.width() + 1 + firstWord > width;
    }

    private static boolean isIndented(Row row, Row before) {
        return indent(row) > indent(before) || (indent(row) > 0 && !startsLine(before));
    }

    private static int indent(Row row) {
        return row.text().length() - row.text().stripLeading().length();
    }

    private static boolean startsMidStatement(Row row) {
        String start = row.text().strip().toUpperCase(Locale.ROOT);
        return start.matches("(?s)([-+*/=<>)(\"][^-*=]|(THEN|ELSE|TO|STEP|AND|OR|XOR|MOD)\\b).*");
    }
}
