package typein.cpc.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Listing;
import typein.cpc.basic.PlacedText;
import typein.cpc.basic.SourceLine;
import typein.cpc.repair.DataShape;
import typein.machine.text.Edit;
import typein.machine.text.Finding;
import typein.machine.text.Place;
import typein.machine.text.Range;

/** Finds slips in the numbers that lines start with. */
final class LineNumbers {
    /** The reader cannot tell a row that starts with l00 from stray text. */
    private static final String MISTYPED_ROW = " *+(?=\\d*+[OolI])((?!lo |Io |II+ )[lI1-9][0-9OolI]{1,4}+) ";

    /** In {@code 1O0 PRINT} the line's number is 1, and the rest of it starts the text. */
    private static final String SPILT = "([OolI][0-9OolI]{0,3}+) ++(?=[^=(\\[])";

    private LineNumbers() {}

    /** Reports the reader's remarks and the slips, and gives the listing with its lines numbered as they were meant. */
    static Listing check(Listing listing, Report report) {
        List<SourceLine> lines = new ArrayList<>();
        for (SourceLine line : listing.lines()) {
            lines.add(asMeant(line, report));
        }
        if (!listing.remarks().isEmpty()) {
            recover(listing, lines, report);
        }
        checkOrder(lines, report);
        return lines.equals(listing.lines())
                ? listing
                : new Listing(listing.rows(), lines, List.of(), listing.checksums());
    }

    /** Adds the rows whose number is mistyped. With one left out, its loops and its number would be missed elsewhere. */
    private static void recover(Listing listing, List<SourceLine> lines, Report report) {
        BitSet rowsRead = new BitSet();
        lines.forEach(line -> rowsRead.set(line.start().row(), line.lastRow() + 1));
        Matcher number = Pattern.compile(MISTYPED_ROW).matcher("");
        for (Finding remark : listing.remarks()) {
            int row = remark.row();
            String text = row <= listing.rows().size() ? listing.rows().get(row - 1) : "";
            if (!number.reset(text).lookingAt()) {
                report.add(remark);
                continue;
            }
            Range head = Range.of(
                    new Place(row, number.start(1) + 1), number.group(1).length());
            int meant = mistyped(head, number.group(1), remark.isError(), report);
            if (text.length() <= Listing.LONGEST_LINE && !rowsRead.get(row)) {
                rowsRead.set(row);
                String code = text.substring(number.end()).replaceAll("[^ -~]", "?");
                lines.add(new SourceLine(
                        meant, head, PlacedText.of(code, head.end().plus(1))));
            }
        }
        lines.sort(Comparator.comparingInt(line -> line.start().row()));
    }

    private static SourceLine asMeant(SourceLine line, Report report) {
        if (line.text().isEmpty() || "OolI".indexOf(line.text().charAt(0)) < 0) {
            return line;
        }
        int digits = Integer.toString(line.number()).length();
        if (line.body().placeOf(0).column() != line.start().column() + digits) {
            return line;
        }
        Matcher spilt = Pattern.compile(SPILT).matcher(line.text());
        String typed = spilt.lookingAt() ? line.number() + spilt.group(1) : "";
        if (typed.isEmpty() || Integer.parseInt(DataShape.asDigits(typed)) > Listing.LAST_LINE_NUMBER) {
            return line;
        }
        return line.with(0, spilt.end(), "")
                .numbered(mistyped(Range.of(line.start(), typed.length()), typed, true, report));
    }

    /** Gives the number that was meant. */
    private static int mistyped(Range head, String typed, boolean isCertain, Report report) {
        String meant = DataShape.asDigits(typed);
        String message = "the line number " + typed + " has " + Words.confusion(typed) + "; try " + meant;
        report.fault(head, "line-number", isCertain, message, Optional.of(new Edit(head, meant)));
        return Integer.parseInt(meant);
    }

    private static void checkOrder(List<SourceLine> all, Report report) {
        List<SourceLine> lines = new ArrayList<>(all);
        lines.removeIf(line -> line.text().isBlank());
        Map<Integer, SourceLine> seen = new HashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            SourceLine line = lines.get(i);
            SourceLine earlier = seen.put(line.number(), line);
            int before = numberAt(lines, i - 1);
            int after = numberAt(lines, i + 1);
            int next = numberAt(lines, i + 2);
            String slip = "";
            if (earlier != null) {
                slip = " is repeated, and replaces the one in row "
                        + earlier.start().row() + "; renumber one of them";
            } else if (line.number() < before) {
                slip = " is out of order after line " + before + "; check both numbers";
            } else if (i > 0 && before < after && after < next && next < line.number()) {
                slip = " is out of order between lines " + before + " and " + after + "; check its number";
            }
            if (!slip.isEmpty()) {
                report.warning(line.head(), "line-order", "line " + line.number() + slip);
            }
        }
    }

    private static int numberAt(List<SourceLine> lines, int i) {
        return i >= 0 && i < lines.size() ? lines.get(i).number() : 0;
    }
}
