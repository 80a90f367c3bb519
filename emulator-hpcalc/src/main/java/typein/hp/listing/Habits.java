package typein.hp.listing;

import static typein.hp.listing.Patterns.fits;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import typein.hp.model.Instruction;
import typein.machine.text.Finding;

/** How a listing is written as a whole, which settles what its doubtful words mean. */
final class Habits {
    final Set<LineName> namesThatStartRows = new HashSet<>();

    /** Those that start rows, and all others read so far. */
    final Set<LineName> names = new HashSet<>();

    final boolean plainNumbersAreNames;
    boolean numbered;
    boolean oneToARow;
    boolean proseComments;
    boolean decimalComma;
    boolean decimalPoint;
    boolean showsMessages;

    /** From each SF 10 to the CF 10 after it. */
    final BitSet messageRows = new BitSet();

    /** What {@link Spellings} made of some words. Each row is tried many times, and most rows recur. */
    final Map<String, Optional<Instruction>> spelt = new HashMap<>();

    /** From the rows that are not comments, before they are read. */
    static Habits of(List<List<Word>> rows) {
        return new Habits(
                rows.stream().filter(row -> !WordRow.isCommentMark(row.get(0))).toList());
    }

    private Habits(List<List<Word>> rows) {
        rows.forEach(row -> LineName.of(row.get(0).text()).ifPresent(namesThatStartRows::add));
        names.addAll(namesThatStartRows);
        List<List<Word>> counted = rows.stream()
                .filter(row -> row.size() > 1 && fits(row.get(0).text(), "\\d{1,4}[.)]?"))
                .toList();
        plainNumbersAreNames = counted.size() > 1
                && 4 * counted.size() >= 3 * rows.size()
                && counted.stream().anyMatch(row -> row.get(1).text().equalsIgnoreCase("LBL"));
    }

    /** Whether a line of this name would carry on a column, or the one before it. */
    boolean awaits(LineName name) {
        return !namesThatStartRows.contains(name) && names.contains(new LineName(name.label(), name.number() - 1));
    }

    /** From a first reading. */
    void learn(List<Entry> entries, List<Finding> findings) {
        numbered =
                2 * entries.stream().filter(entry -> entry.name().isPresent()).count() > entries.size();
        Set<Integer> doubtful = findings.stream().map(Finding::row).collect(Collectors.toSet());
        oneToARow = entries.stream().filter(entry -> entry.place() == 0).count() > 2
                && entries.stream()
                        .allMatch(entry -> entry.place() == 0
                                || doubtful.contains(entry.word().row()));
        int setOn = 0;
        for (Entry entry : entries) {
            if (entry.instruction().equals(CalculatorListing.SHOW_MESSAGES)) {
                showsMessages = true;
                setOn = entry.word().row();
            } else if (entry.instruction().equals(CalculatorListing.EVALUATE) && setOn > 0) {
                messageRows.set(setOn, entry.word().row() + 1);
                setOn = 0;
            }
        }
    }
}
