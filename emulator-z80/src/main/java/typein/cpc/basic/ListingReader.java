package typein.cpc.basic;

import static typein.machine.text.Spelling.count;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import typein.cpc.basic.Wrapping.Join;
import typein.cpc.text.Country;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Place;
import typein.machine.text.Range;

/** Gathers a file's rows into numbered lines, and remarks on whatever it skips, joins or cannot take. */
final class ListingReader {

    private static final int MOST_TOKEN_BYTES = 299;

    /** A line that is too long is kept up to here, so that it can still be checked. */
    private static final int LONGEST_KEPT = 4 * Listing.LONGEST_LINE;

    private final Remarks remarks = new Remarks();
    private final Country country;
    private final ListingText file;
    private final Map<Integer, Integer> checksums;
    private final List<SourceLine> lines = new ArrayList<>();
    private final Set<Integer> numbers = new HashSet<>();
    private final List<Range> joins = new ArrayList<>();
    private final List<Range> lineEndsKept = new ArrayList<>();
    private final Map<Integer, Join> joinsByRow = new HashMap<>();
    private List<Row> rows;
    private int index;

    ListingReader(String text, Country country) {
        this.country = country;
        file = new ListingText(text, country, remarks);
        rows = file.rows;
        checksums = new Trimmings(rows, remarks).checksums;
    }

    Listing read() {
        if (Numbering.isWanted(rows)) {
            readUnnumbered();
        } else {
            int first = firstLine();
            noteSkipped(rows.subList(0, first), "above the first numbered line");
            rows = rows.subList(first, rows.size());
            readLines(new Wrapping(rows));
        }
        return new Listing(file.unicodeRows, lines, remarks.findings(), checksums);
    }

    List<PrintedRow> printedRows() {
        read();
        return file.rows.stream().map(this::printed).toList();
    }

    private PrintedRow printed(Row row) {
        String whole = file.unicodeRows.get(row.number() - 1);
        Place start = new Place(row.number(), row.margin() + 1);
        String text = whole.substring(start.offsetIn(whole), row.body().end().offsetIn(whole));
        Optional<Join> join = Optional.ofNullable(joinsByRow.get(row.number()));
        return new PrintedRow(
                start, text, join.map(Join::filler), join.map(Join::indent).orElse(0));
    }

    /** Each row is a line. A number alone labels the place. */
    private void readUnnumbered() {
        List<SourceLine> unnumbered = new ArrayList<>();
        for (Row row : rows) {
            int number = row.start().number();
            if (row.text().isBlank() || (number < 0 && Prose.is(row.text()) && unnumbered.isEmpty())) {
                noteSkipped(List.of(row), "above the first statement");
                continue;
            }
            PlacedText text = from(textStart(row), row);
            unnumbered.add(new SourceLine(number, head(row), text.text().isBlank() ? text.plus("'") : text));
        }
        Numbering.number(unnumbered)
                .forEach(line -> add(line, String.valueOf(line.number()).length() + 1));
        Range first = unnumbered.get(0).head();
        remarks.add(first, "numbered", Severity.NOTE, "numbered the lines that have no number; typein list shows how");
    }

    /** A title may start with digits too, as in "2 players only", but it is no statement: prose, or out of order. */
    private int firstLine() {
        int first = rows.size();
        int firstNumber = 0;
        for (int i = 0; i < rows.size(); i++) {
            RowStart start = rows.get(i).start();
            if (start.number() < 0) {
                continue;
            }
            boolean inOrder = first < i && firstNumber < start.number();
            if (inOrder && !isTitle(rows.get(first).text(), firstNumber)) {
                return first;
            }
            if (start.shape() == RowStart.Shape.STATEMENT) {
                return i;
            }
            first = i;
            firstNumber = start.number();
        }
        return first;
    }

    /** A round number and a misspelt command, as in "10 PRNT a", is a line. */
    private static boolean isTitle(String row, int number) {
        String word = row.replaceFirst("(?s)[\\s\\d]*+([A-Za-z]*+).*", "$1");
        boolean isSlip = (number == 1 || number % 10 == 0)
                && word.matches(".{4,12}")
                && Keyword.near(word, 1)
                        .anyMatch(keyword -> keyword.isStatement() && !word.equalsIgnoreCase(keyword.name()));
        return !isSlip && row.matches("(?i)\\s*+\\d++(?:[a-z]|\\s++(?!REM)[a-z]++,?+ ++[a-z])[^\"]*+");
    }

    private void readLines(Wrapping wrapping) {
        while (index < rows.size()) {
            if (rows.get(index).start().number() >= 0 && !wrapping.isFooter(index)) {
                readLine(wrapping);
            } else if (rows.get(index).text().isBlank()) {
                index++;
            } else if (wrapping.isBelowLastLine(index)) {
                noteSkipped(rows.subList(index, rows.size()), "below the last numbered line");
                break;
            } else {
                readStrayRow();
            }
        }
        if (!joins.isEmpty()) {
            String message = "joined " + count(joins.size(), "wrapped row") + " to the line above, from here on";
            remarks.add(joins.get(0), "joined", Severity.NOTE, message);
        }
        if (!lineEndsKept.isEmpty()) {
            String message = "kept the line end above this row as part of a string ("
                    + count(lineEndsKept.size(), "line end") + " in all); if a line was only wrapped, join its rows";
            remarks.add(lineEndsKept.get(0), "line-end-in-string", Severity.NOTE, message);
        }
    }

    /** Text set apart by a blank row is a page heading or a caption. Anything else may be part of the program. */
    private void readStrayRow() {
        Row row = rows.get(index);
        if (rows.get(index - 1).text().isBlank() && !isCode(row.text().strip())) {
            int first = index;
            while (!rows.get(index).start().isLine()) {
                index++;
            }
            noteSkipped(rows.subList(first, index), "between numbered lines");
        } else {
            String message = "this row has no line number and does not seem to go on from the one above;"
                    + " number it, join it to that row or delete it";
            remarks.add(row.range(), "no-line-number", Severity.ERROR, message);
            index++;
        }
    }

    private static boolean isCode(String text) {
        return (RowStart.startsStatement(text) && !Prose.is(text)) || text.contains("=");
    }

    private void readLine(Wrapping wrapping) {
        Row first = rows.get(index);
        int number = first.start().number();
        int start = textStart(first);
        PlacedText line = from(start, first);
        for (index++; index < rows.size() && line.text().length() < LONGEST_KEPT; index++) {
            Join join = wrapping.join(index, number, line.text()).orElse(null);
            if (join == null) {
                break;
            }
            Row row = rows.get(index);
            noteJoin(join, row.range(), number);
            joinsByRow.put(row.number(), join);
            line = line.plus(join.filler()).plus(from(join.indent(), row));
        }
        int beyond = Math.max(0, first.text().stripTrailing().length() - start - LONGEST_KEPT);
        add(new SourceLine(number, head(first), line), start - first.indent() + beyond);
    }

    private static Range head(Row row) {
        return new Range(
                row.body().placeOf(row.start().start()),
                row.body().placeOf(row.start().end()));
    }

    /** After the number and one blank. */
    private static int textStart(Row row) {
        int end = row.start().end();
        return row.text().startsWith(" ", end) || row.text().startsWith("\t", end) ? end + 1 : end;
    }

    private static PlacedText from(int start, Row row) {
        return row.body().slice(start, Math.min(row.text().length(), start + LONGEST_KEPT));
    }

    private void noteJoin(Join join, Range row, int number) {
        if (join.filler().contains("\n") || join.filler().contains("\r")) {
            lineEndsKept.add(row);
        } else if (join.certain()) {
            joins.add(row);
        } else {
            String message = "joined this row to line " + number + "; check the blanks where they meet";
            remarks.add(row, "doubtful-join", Severity.WARNING, message);
        }
    }

    /** {@code outside} is how many characters the line has besides its text. */
    private void add(SourceLine typed, int outside) {
        SourceLine line = file.hasAccents ? Accents.settle(typed, file.unicodeRows, country, remarks) : typed;
        int number = line.number();
        int length = outside + line.text().stripTrailing().length();
        if (number < 1 || number > Listing.LAST_LINE_NUMBER) {
            String message = "line numbers go from 1 to " + Listing.LAST_LINE_NUMBER + "; renumber this line";
            remarks.add(line.head(), "line-number", Severity.ERROR, message);
            return;
        }
        if (line.text().isBlank()) {
            String effect = numbers.remove(number) ? "deletes line " + number + ", as on a CPC" : "was skipped";
            remarks.add(line.head(), "bare-number", Severity.WARNING, "the bare number " + number + " " + effect);
            lines.add(line);
            return;
        }
        numbers.add(number);
        int room = Listing.LONGEST_LINE - outside;
        if (length > Listing.LONGEST_LINE) {
            tooLong(line, "has " + length + " characters and the CPC takes " + Listing.LONGEST_LINE);
        } else {
            line = line.text().length() > room ? line.with(room, line.text().length(), "") : line;
            if (length * Program.MOST_BYTES_A_CHARACTER > MOST_TOKEN_BYTES
                    && line.size(Dialect.BASIC_1_1) > MOST_TOKEN_BYTES) {
                tooLong(line, "is too long for the CPC once tokenised");
            }
        }
        lines.add(line);
    }

    private void tooLong(SourceLine line, String why) {
        remarks.add(line.head(), "too-long", Severity.ERROR, "line " + line.number() + " " + why + "; split it in two");
    }

    private void noteSkipped(List<Row> among, String where) {
        List<Row> skipped = among.isEmpty()
                ? among
                : among.stream().filter(row -> !row.text().isBlank()).toList();
        if (!skipped.isEmpty()) {
            String message = "skipped " + count(skipped.size(), "row") + " of text " + where;
            // Code without a number may well have been meant to run.
            boolean hasCode = skipped.stream().anyMatch(row -> row.text().matches(" *+[\\w$%]++=[^=]++"));
            remarks.add(skipped.get(0).range(), "skipped", hasCode ? Severity.WARNING : Severity.NOTE, message);
        }
    }
}
