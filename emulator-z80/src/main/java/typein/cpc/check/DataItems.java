package typein.cpc.check;

import java.util.List;
import typein.cpc.repair.DataShape;
import typein.cpc.syntax.Facts.Note;
import typein.machine.text.Range;

/**
 * Finds slips in DATA. Which READ gets which item is known only when the program runs, so this goes by what kinds of
 * READ there are, and by an item's neighbours.
 */
final class DataItems {
    /** So many words are no slips, but DATA that is never read, or is read by machine code. */
    private static final int MOST_WORDS = 5;

    private boolean readsNumbers;
    private boolean readsStrings;
    private final boolean convertsStrings;
    private int words;

    private DataItems(List<CheckedLine> lines, boolean convertsStrings) {
        for (CheckedLine line : lines) {
            readsNumbers |= line.facts().readsNumbers;
            readsStrings |= line.facts().readsStrings;
        }
        this.convertsStrings = convertsStrings;
    }

    /** {@code makesHex} says that strings are read as hexadecimal, as by a loader of machine code. */
    static void check(List<CheckedLine> lines, boolean makesHex, Report report) {
        DataItems checker = new DataItems(lines, makesHex);
        for (CheckedLine line : lines) {
            for (Note data : line.facts().data) {
                checker.check(DataShape.items(data), line, report);
            }
        }
    }

    private static boolean isBytes(String item) {
        return item.length() % 2 == 0 && DataShape.isHex(item);
    }

    private void check(List<Note> items, CheckedLine line, Report report) {
        int numbers = 0;
        int bytes = 0;
        for (Note item : items) {
            numbers += DataShape.isNumber(item.text()) ? 1 : 0;
            bytes += isBytes(item.text()) ? 1 : 0;
        }
        for (Note item : numbers == items.size() ? List.<Note>of() : items) {
            Range place = line.meant()
                    .range(item.offset(), item.offset() + item.text().length());
            check(item.text(), numbers * 2 >= items.size(), bytes * 2 >= items.size(), place, report);
        }
    }

    private void check(String item, boolean amongNumbers, boolean amongBytes, Range place, Report report) {
        String start = "the DATA item " + item;
        String compact = item.replace(" ", "");
        String digits = DataShape.asDigits(compact);
        boolean hasDigit = item.chars().anyMatch(Character::isDigit);
        boolean isNumber = readsNumbers && (!readsStrings || hasDigit || amongNumbers) && DataShape.isNumber(digits);
        boolean isCode =
                readsStrings && convertsStrings && isBytes(digits) && (amongBytes || (hasDigit && item.length() > 3));
        if (!digits.equals(compact) && (isNumber || isCode)) {
            String cure = DataShape.asDigits(item);
            report.warning(place, "data", start + " has " + Words.confusion(item) + "; try " + cure, cure);
        } else if (readsNumbers
                && !readsStrings
                && !DataShape.isNumber(compact)
                && (amongNumbers || words++ < MOST_WORDS)) {
            report.warning(
                    place, "data", start + " is not a number, and every READ wants one; check it and its commas");
        } else if (isNumber && !readsStrings && item.matches(".*\\d +\\d.*")) {
            String message = start + " is read as " + compact + "; is a comma missing?";
            report.warning(place, "data", message, item.replaceAll(" +", ","));
        }
    }
}
