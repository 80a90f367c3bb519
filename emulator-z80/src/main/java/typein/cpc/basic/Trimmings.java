package typein.cpc.basic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Spelling;

/**
 * Takes off what stands round a listing and is not to be typed: a forum's fences, a mail's quoting, and a magazine's
 * checksums. Rows keep their numbers and columns.
 */
final class Trimmings {
    private static final Pattern FENCE = Pattern.compile(
            "(?i)\\s*+(?:(?:`{3,}+|~{3,}+) *+[\\w-]*+|\\[/?code(?:=\\w++)?]|(?:</?(?:pre|code)>)++)\\s*+");
    private static final Pattern QUOTING = Pattern.compile(" *+(?:> ?)++");
    private static final Pattern TABLE_ENTRY = Pattern.compile("\\G[\\s|]*+(\\d{1,5}+) *+= *+(\\d{5}+)(?!\\d)[\\s|]*+");
    private static final Pattern SUM_BEFORE =
            Pattern.compile(" *+(?:[<\\[{(][0-9A-F]{2,4}+[>\\]})] *+|[0-9A-F]{2,4}+ ++)(?=\\d++[\\s'])");

    /** Each form of a checksum after a line, and how many lines must have it, since {@code a >LB} is BASIC too. */
    private static final Map<Pattern, Integer> SUMS_AFTER = Map.of(
            Pattern.compile("\\{[A-Za-z0-9]{2,4}+}\\s*+$"), 1,
            Pattern.compile("(?<![\\w$%!])\\[ *+[0-9A-F]{1,5}+]\\s*+$"), 2,
            Pattern.compile("(?<=\\s)[>#*][A-Z]{2}\\s*+$"), 2);

    /** The checksums of a printed table, by line number. */
    final Map<Integer, Integer> checksums = new HashMap<>();

    final List<Row> rows;

    private final Remarks remarks;

    Trimmings(List<Row> all, Remarks remarks) {
        rows = new ArrayList<>(all);
        this.remarks = remarks;
        unquote();
        for (int i = 0; i < rows.size(); i++) {
            String text = rows.get(i).text();
            if (!text.isEmpty()
                    && !Character.isDigit(text.charAt(0))
                    && FENCE.matcher(text).matches()) {
                rows.set(i, rows.get(i).cut(0, 0));
            }
        }
        takeTable();
        dropSumsBefore();
        dropSumsAfter();
    }

    private long lineCount() {
        return rows.stream().filter(row -> isStatement(row.text())).count();
    }

    private static boolean isStatement(String text) {
        return RowStart.of(text).shape() == RowStart.Shape.STATEMENT;
    }

    /** A number, a blank and a word: nearly every row is so, and has nothing before its line. */
    private static boolean isPlainLine(String text) {
        int end = RowStart.endOfNumber(text);
        return end + 1 < text.length() && text.charAt(end) == ' ' && Tokeniser.isLetter(text.charAt(end + 1));
    }

    /** The rows that are numbered statements once a prefix is off. */
    private List<Row> behind(Pattern prefix) {
        Matcher matcher = prefix.matcher("");
        return rows.stream()
                .filter(row -> !isPlainLine(row.text())
                        && matcher.reset(row.text()).lookingAt()
                        && isStatement(row.text().substring(matcher.end())))
                .toList();
    }

    private void unquote() {
        List<Row> quoted = behind(QUOTING);
        if (quoted.isEmpty() || quoted.size() <= lineCount()) {
            return;
        }
        Matcher first = QUOTING.matcher(quoted.get(0).text());
        first.lookingAt();
        // Only as much as the first line has: a wrapped row may start with a > of its own.
        long depth = first.group().chars().filter(c -> c == '>').count();
        Matcher quoting = Pattern.compile(" *+(?:> ?){1," + depth + "}").matcher("");
        rows.replaceAll(row -> quoting.reset(row.text()).lookingAt()
                ? row.cut(quoting.end(), row.text().length())
                : row);
    }

    private void takeTable() {
        Matcher entry = TABLE_ENTRY.matcher("");
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (isPlainLine(row.text())) {
                continue;
            }
            Map<Integer, Integer> entries = new HashMap<>();
            int end = 0;
            for (entry.reset(row.text()); entry.find(); end = entry.end()) {
                entries.put(Integer.parseInt(entry.group(1)), Integer.parseInt(entry.group(2)));
            }
            // The end of IF a*10=23616 may have been wrapped.
            boolean isTable = !checksums.isEmpty() || row.text().contains(" = ") || entries.size() > 1;
            if (end > 0 && end == row.text().length() && isTable) {
                checksums.putAll(entries);
                rows.set(i, row.cut(0, 0));
            }
        }
    }

    private void dropSumsBefore() {
        List<Row> summed = behind(SUM_BEFORE);
        if (summed.isEmpty() || summed.size() <= lineCount()) {
            return;
        }
        note(summed.get(0), summed.size());
        Matcher sum = SUM_BEFORE.matcher("");
        rows.replaceAll(row -> sum.reset(row.text()).lookingAt()
                        && RowStart.of(row.text().substring(sum.end())).isLine()
                ? row.cut(sum.end(), row.text().length())
                : row);
    }

    private void dropSumsAfter() {
        if (rows.stream().noneMatch(row -> mayEndInSum(row.text()))) {
            return;
        }
        for (Map.Entry<Pattern, Integer> form : SUMS_AFTER.entrySet()) {
            Matcher sum = form.getKey().matcher("");
            List<Row> summed = rows.stream().filter(row -> endsWith(row, sum)).toList();
            if (summed.size() >= form.getValue() && summed.size() * 2L > lineCount()) {
                note(summed.get(0), summed.size());
                rows.replaceAll(row -> endsWith(row, sum)
                        ? row.cut(
                                0,
                                row.text()
                                        .substring(0, sum.start())
                                        .stripTrailing()
                                        .length())
                        : row);
            }
        }
    }

    private static boolean mayEndInSum(String row) {
        String text = row.stripTrailing();
        return text.endsWith("}")
                || text.endsWith("]")
                || (text.length() > 3 && ">#*".indexOf(text.charAt(text.length() - 3)) >= 0);
    }

    private static boolean endsWith(Row row, Matcher sum) {
        return mayEndInSum(row.text())
                && sum.reset(row.text())
                        .find(Math.max(0, row.text().stripTrailing().length() - "[ 12345]".length()));
    }

    private void note(Row first, int count) {
        String message = "set aside the magazine's checksums on " + Spelling.count(count, "row") + ", from here on";
        remarks.add(first.range(), "printed-checksum", Severity.NOTE, message);
    }
}
