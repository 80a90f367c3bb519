package typein.cpc.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;
import typein.cpc.repair.DataShape;
import typein.machine.text.Edit;
import typein.machine.text.Finding;
import typein.machine.text.Place;
import typein.machine.text.Range;

/** Finds slips in the numbers that lines start with. */
final class LineNumbers {
    private static final int HIGHEST = 65535;
    private static final Pattern MISTYPED_ROW =
            Pattern.compile(" *+(?=\\d*+[OolI])((?!lo |Io |II+ )[lI1-9][0-9OolI]{1,4}+) ");

    /** In {@code 1O0 PRINT} the line's number is 1, and the rest of it starts the text. */
    private static final Pattern SPILT = Pattern.compile("([OolI][0-9OolI]{0,3}+) ++(?=[^=(\\[])");

    private LineNumbers() {}

    /** Reports the reader's remarks and the slips, and gives the listing with its lines numbered as they were meant. */
    static Listing check(Listing listing, Report report) {
        List<SourceLine> lines = new ArrayList<>();
        Set<Integer> rowsRead = new HashSet<>();
        for (SourceLine line : listing.lines()) {
            lines.add(asMeant(line, report));
            line.pieces().forEach(piece -> rowsRead.add(piece.place().row()));
        }
        for (Finding remark : listing.remarks()) {
            int row = remark.row();
            String text = row <= listing.rows().size() ? listing.rows().get(row - 1) : "";
            // The reader cannot tell a row that starts with l00 from stray text.
            Matcher number = MISTYPED_ROW.matcher(text);
            boolean isMistyped = number.lookingAt();
            if (isMistyped) {
                Range head = Range.of(
                        new Place(row, number.start(1) + 1), number.group(1).length());
                mistyped(head, number.group(1), remark.isError(), report);
            } else {
                report.add(remark);
            }
            if (isMistyped && text.length() <= Listing.LONGEST_LINE && rowsRead.add(row)) {
                lines.add(recovered(text, row, number));
            }
        }
        lines.sort(Comparator.comparingInt(line -> line.start().row()));
        checkOrder(lines.stream().filter(line -> !line.text().isBlank()).toList(), report);
        return new Listing(listing.rows(), lines, List.of(), listing.checksums());
    }

    /** With the row left out, its loops and its number would be missed elsewhere. */
    private static SourceLine recovered(String text, int row, Matcher number) {
        return SourceLine.inRow(
                Integer.parseInt(DataShape.asDigits(number.group(1))),
                text.substring(number.end()).replaceAll("[^ -~]", "?"),
                Range.of(new Place(row, number.start(1) + 1), number.group(1).length()),
                number.end() + 1);
    }

    private static SourceLine asMeant(SourceLine line, Report report) {
        Matcher spilt = SPILT.matcher(line.text());
        int digits = Integer.toString(line.number()).length();
        if (!spilt.lookingAt() || line.placeOf(0).column() != line.start().column() + digits) {
            return line;
        }
        String typed = line.number() + spilt.group(1);
        int meant = Integer.parseInt(DataShape.asDigits(typed));
        if (meant > HIGHEST) {
            return line;
        }
        mistyped(Range.of(line.start(), digits + spilt.group(1).length()), typed, true, report);
        return line.with(0, spilt.end(), "").numbered(meant);
    }

    private static void mistyped(Range head, String typed, boolean isCertain, Report report) {
        String meant = DataShape.asDigits(typed);
        String message = "the line number " + typed + " has " + Words.confusion(typed) + "; try " + meant;
        report.fault(head, "line-number", isCertain, message, Optional.of(new Edit(head, meant)));
    }

    private static void checkOrder(List<SourceLine> lines, Report report) {
        Map<Integer, SourceLine> seen = new HashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            SourceLine line = lines.get(i);
            SourceLine earlier = seen.put(line.number(), line);
            int before = numberAt(lines, i - 1);
            if (earlier != null) {
                report.warning(
                        line.head(),
                        "line-order",
                        "line " + line.number() + " is repeated, and replaces the one in row "
                                + earlier.start().row() + "; renumber one of them");
            } else if (line.number() < before) {
                report.warning(
                        line.head(),
                        "line-order",
                        "line " + line.number() + " is out of order after line " + before + "; check both numbers");
            } else if (standsOut(lines, i)) {
                report.warning(
                        line.head(),
                        "line-order",
                        "line " + line.number() + " is out of order between lines " + before + " and "
                                + numberAt(lines, i + 1) + "; check its number");
            }
        }
    }

    /** Whether a line is too high for its place, where the lines round it are in order. */
    private static boolean standsOut(List<SourceLine> lines, int i) {
        return i > 0
                && numberAt(lines, i - 1) < numberAt(lines, i + 1)
                && numberAt(lines, i + 1) < numberAt(lines, i + 2)
                && numberAt(lines, i + 2) < numberAt(lines, i);
    }

    private static int numberAt(List<SourceLine> lines, int i) {
        return i >= 0 && i < lines.size() ? lines.get(i).number() : 0;
    }
}
