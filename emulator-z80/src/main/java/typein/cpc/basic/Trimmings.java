package typein.cpc.basic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Spelling;

/**
 * Takes off what stands round a listing and is not to be typed: a forum's fences, a mail's quoting, and a magazine's
 * checksums. Rows keep their numbers and columns. Most listings have none of these, so a pattern is compiled only once
 * there is a row that it may match.
 */
final class Trimmings {
    private static final String FENCE =
            "(?i)\\s*+(?:(?:`{3,}+|~{3,}+) *+[\\w-]*+|\\[/?code(?:=\\w++)?]|(?:</?(?:pre|code)>)++)\\s*+";
    private static final String QUOTING = " *+(?:> ?)";
    private static final String TABLE_ENTRY = "\\G[\\s|]*+(\\d{1,5}+) *+= *+(\\d{5}+)(?!\\d)[\\s|]*+";
    private static final String SUM_BEFORE =
            " *+(?:[<\\[{(][0-9A-F]{2,4}+[>\\]})] *+|[0-9A-F]{2,4}+ ++)(?=\\d++[\\s'])";

    /** The checksums of a printed table, by line number. */
    final Map<Integer, Integer> checksums = new HashMap<>();

    private final List<Row> rows;
    private final Remarks remarks;

    /** The rows are changed in place. */
    Trimmings(List<Row> rows, Remarks remarks) {
        this.rows = rows;
        this.remarks = remarks;
        boolean hasOthers = false;
        int mayBeSummed = 0;
        for (Row row : rows) {
            hasOthers |= !row.isStatement() && !row.text().isBlank();
            mayBeSummed += mayEndInSum(row) ? 1 : 0;
        }
        if (hasOthers) {
            unquote();
            Matcher fence = Pattern.compile(FENCE).matcher("");
            Matcher entry = Pattern.compile(TABLE_ENTRY).matcher("");
            rows.replaceAll(
                    row -> !row.isStatement() && (fence.reset(row.text()).matches() || takeTable(row.text(), entry))
                            ? row.cut(0, 0)
                            : row);
            dropSumsBefore();
        }
        if (mayBeSummed * 2 > lineCount()) {
            dropSumsAfter("\\{[A-Za-z0-9]{2,4}+}\\s*+$", 1);
            // One line is not enough for these, since a >LB is BASIC too.
            dropSumsAfter("(?<![\\w$%!])\\[ *+[0-9A-F]{1,5}+]\\s*+$", 2);
            dropSumsAfter("(?<=\\s)[>#*][A-Z]{2}\\s*+$", 2);
        }
    }

    private int lineCount() {
        int count = 0;
        for (Row row : rows) {
            count += row.isStatement() ? 1 : 0;
        }
        return count;
    }

    /** The row from after a prefix, or the whole row if it has none. */
    private static Row behind(Matcher prefix, Row row) {
        return prefix.reset(row.text()).lookingAt()
                ? row.cut(prefix.end(), row.text().length())
                : row;
    }

    /** The rows that are statements only once a prefix is off, if they are more than those that are so already. */
    private List<Row> prefixed(Matcher prefix) {
        List<Row> found = rows.stream()
                .filter(row -> !row.isStatement() && behind(prefix, row).isStatement())
                .toList();
        return found.size() > lineCount() ? found : List.of();
    }

    private void unquote() {
        List<Row> quoted = prefixed(Pattern.compile(QUOTING + "++").matcher(""));
        if (!quoted.isEmpty()) {
            // Only as much as the first line has: a wrapped row may start with a > of its own.
            int depth = quoted.get(0)
                    .text()
                    .split("\\d", 2)[0]
                    .replaceAll("[^>]", "")
                    .length();
            Matcher quoting = Pattern.compile(QUOTING + "{1," + depth + "}").matcher("");
            rows.replaceAll(row -> behind(quoting, row));
        }
    }

    private boolean takeTable(String row, Matcher entry) {
        Map<Integer, Integer> entries = new HashMap<>();
        int end = 0;
        for (entry.reset(row); entry.find(); end = entry.end()) {
            entries.put(Integer.parseInt(entry.group(1)), Integer.parseInt(entry.group(2)));
        }
        // The end of IF a*10=23616 may have been wrapped.
        boolean isTable =
                end > 0 && end == row.length() && (!checksums.isEmpty() || row.contains(" = ") || entries.size() > 1);
        checksums.putAll(isTable ? entries : Map.of());
        return isTable;
    }

    private void dropSumsBefore() {
        Matcher sum = Pattern.compile(SUM_BEFORE).matcher("");
        List<Row> summed = prefixed(sum);
        if (!summed.isEmpty()) {
            note(summed);
            rows.replaceAll(row -> behind(sum, row).start().isLine() ? behind(sum, row) : row);
        }
    }

    private void dropSumsAfter(String form, int least) {
        Matcher sum = Pattern.compile(form).matcher("");
        List<Row> summed = rows.stream().filter(row -> endsWith(row, sum)).toList();
        if (summed.size() >= least && summed.size() * 2 > lineCount()) {
            note(summed);
            rows.replaceAll(row -> endsWith(row, sum) ? before(sum.start(), row) : row);
        }
    }

    private static Row before(int end, Row row) {
        return row.cut(0, row.text().substring(0, end).stripTrailing().length());
    }

    private static boolean mayEndInSum(Row row) {
        String text = row.text().stripTrailing();
        int length = text.length();
        return length > 2
                && ("}]".indexOf(text.charAt(length - 1)) >= 0 || ">#*".indexOf(text.charAt(length - 3)) >= 0);
    }

    private static boolean endsWith(Row row, Matcher sum) {
        return sum.reset(row.text()).find(Math.max(0, row.text().stripTrailing().length() - "[ 12345]".length()));
    }

    private void note(List<Row> summed) {
        String message =
                "set aside the magazine's checksums on " + Spelling.count(summed.size(), "row") + ", from here on";
        remarks.add(summed.get(0).range(), "printed-checksum", Severity.NOTE, message);
    }
}
