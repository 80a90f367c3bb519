package typein.cpc.basic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Listing.Remark;
import typein.cpc.basic.ListingText.Row;
import typein.cpc.basic.SourceLine.Place;
import typein.cpc.basic.Wrapping.Join;
import typein.machine.text.Spelling;

/** Gathers a file's rows into numbered lines, and remarks on whatever it skips, joins or cannot take. */
final class ListingReader {
    private static final Pattern NUMBER = Pattern.compile("(\\s*+)\\d++[ \\t]?");
    private static final Pattern TITLE =
            Pattern.compile("(?i)\\s*+\\d++(?:[a-z]|\\s++(?!REM)[a-z]++,?+ ++[a-z])[^\"]*+");
    private static final int MOST_TOKEN_BYTES = 298;
    private static final int LAST_LINE_NUMBER = 0xFFFF;

    private final List<Row> rows;
    private final List<Remark> remarks;
    private final List<SourceLine> lines = new ArrayList<>();
    private final Set<Integer> numbers = new HashSet<>();
    private final List<Place> joins = new ArrayList<>();
    private final Wrapping wrapping;
    private int index;

    private ListingReader(List<Row> rows, List<Remark> remarks) {
        this.rows = rows;
        this.remarks = remarks;
        this.wrapping = new Wrapping(rows);
    }

    static Listing read(ListingText text) {
        List<Remark> remarks = new ArrayList<>(text.remarks);
        int first = firstLine(text.rows);
        noteSkipped(remarks, text.rows.subList(0, first), "above the first numbered line");
        ListingReader reader = new ListingReader(text.rows.subList(first, text.rows.size()), remarks);
        reader.readLines();
        remarks.sort(Comparator.comparingInt(remark -> remark.place().row()));
        return new Listing(text.unicodeRows, reader.lines, remarks);
    }

    /** A title may start with digits too, as in "2 players only", but it is no statement: prose, or out of order. */
    private static int firstLine(List<Row> rows) {
        int first = rows.size();
        int firstNumber = 0;
        for (int i = 0; i < rows.size(); i++) {
            RowStart start = RowStart.of(rows.get(i).text());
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
                && Keyword.all().stream()
                        .anyMatch(keyword -> keyword.isStatement() && Spelling.distance(word, keyword.name()) == 1);
        return !isSlip && TITLE.matcher(row).matches();
    }

    private void readLines() {
        int lastNumbered = rows.size() - 1;
        while (lastNumbered >= 0 && !wrapping.start(lastNumbered).isLine()) {
            lastNumbered--;
        }
        while (index < rows.size()) {
            Row row = rows.get(index);
            if (wrapping.start(index).number() >= 0) {
                readLine();
            } else if (row.text().isBlank()) {
                index++;
            } else if (index > lastNumbered) {
                noteSkipped(remarks, rows.subList(index, rows.size()), "below the last numbered line");
                break;
            } else {
                readStrayRow();
            }
        }
        if (!joins.isEmpty()) {
            remark(
                    joins.get(0),
                    false,
                    "joined " + count(joins.size(), "wrapped row") + " to the line above, from here on");
        }
    }

    /** Text set apart by a blank row is a page heading or a caption. Anything else may be part of the program. */
    private void readStrayRow() {
        Row row = rows.get(index);
        if (rows.get(index - 1).text().isBlank() && !isCode(row.text().strip())) {
            int first = index;
            while (!wrapping.start(index).isLine()) {
                index++;
            }
            noteSkipped(remarks, rows.subList(first, index), "between numbered lines");
        } else {
            remark(
                    new Place(row.number(), 1),
                    true,
                    "this row has no line number and does not seem to go on from the one above;"
                            + " number it, join it to that row or delete it");
            index++;
        }
    }

    private static boolean isCode(String text) {
        return RowStart.startsStatement(text) || text.contains("=");
    }

    private void readLine() {
        Row first = rows.get(index);
        int number = wrapping.start(index).number();
        Matcher head = NUMBER.matcher(first.text());
        head.lookingAt();
        Place start = new Place(first.number(), first.columns()[head.end(1)]);
        StringBuilder text = new StringBuilder();
        List<Place> places = new ArrayList<>();
        Place end = append(text, places, first, head.end());
        for (index++; index < rows.size() && text.length() <= 4 * Listing.LONGEST_LINE; index++) {
            Optional<Join> join = wrapping.join(index, number, text.toString());
            if (join.isEmpty()) {
                break;
            }
            Row row = rows.get(index);
            noteJoin(join.get(), new Place(row.number(), 1), number);
            for (char c : join.get().filler().toCharArray()) {
                text.append(c);
                places.add(end);
            }
            end = append(text, places, row, join.get().indent());
        }
        places.add(end);
        add(new SourceLine(number, text.toString(), start, places), head.end() - head.end(1));
    }

    private static Place append(StringBuilder text, List<Place> places, Row row, int from) {
        text.append(row.text(), from, row.text().length());
        for (int i = from; i < row.text().length(); i++) {
            places.add(new Place(row.number(), row.columns()[i]));
        }
        return new Place(row.number(), row.width() + 1);
    }

    private void noteJoin(Join join, Place place, int number) {
        if (join.filler().contains("\n") || join.filler().contains("\r")) {
            remark(
                    place,
                    false,
                    "kept the line end above this row as part of a string in line " + number
                            + "; if the line was only wrapped, join its rows");
        } else if (join.certain()) {
            joins.add(place);
        } else {
            remark(place, false, "joined this row to line " + number + "; check the blanks where they meet");
        }
    }

    private void add(SourceLine line, int headLength) {
        int number = line.number();
        int length = headLength + line.text().stripTrailing().length();
        if (number < 1 || number > LAST_LINE_NUMBER) {
            remark(line.start(), true, "line numbers go from 1 to " + LAST_LINE_NUMBER + "; renumber this line");
        } else if (length > Listing.LONGEST_LINE) {
            remark(
                    line.start(),
                    true,
                    "line " + number + " has " + length + " characters and the CPC takes " + Listing.LONGEST_LINE
                            + "; split it in two");
        } else if (line.text().isBlank()) {
            String effect = numbers.remove(number) ? "deletes line " + number + ", as on a CPC" : "was skipped";
            remark(line.start(), false, "the bare number " + number + " " + effect);
            lines.add(line);
        } else {
            String text = line.text().substring(0, Math.min(line.text().length(), Listing.LONGEST_LINE - headLength));
            if (Tokeniser.bytes(text, true).length > MOST_TOKEN_BYTES) {
                remark(
                        line.start(),
                        true,
                        "line " + number + " is too long for the CPC once tokenised; split it in two");
            }
            numbers.add(number);
            lines.add(new SourceLine(number, text, line.start(), line.places()));
        }
    }

    private static void noteSkipped(List<Remark> remarks, List<Row> rows, String where) {
        List<Row> skipped = rows.stream().filter(row -> !row.text().isBlank()).toList();
        if (!skipped.isEmpty()) {
            Place place = new Place(skipped.get(0).number(), 1);
            remarks.add(new Remark(place, false, "skipped " + count(skipped.size(), "row") + " of text " + where));
        }
    }

    private void remark(Place place, boolean fatal, String message) {
        remarks.add(new Remark(place, fatal, message));
    }

    private static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
