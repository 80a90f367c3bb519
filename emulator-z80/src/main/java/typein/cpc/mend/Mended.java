package typein.cpc.mend;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import typein.cpc.basic.Listing;
import typein.cpc.text.Country;
import typein.machine.text.Finding;

/**
 * A listing as it was meant. The findings are placed in the text that was given, and are in its order.
 *
 * @param text one line a row; empty if there is no listing
 * @param changes all that was changed, joined, split or dropped
 * @param doubts what still looks wrong, and was left
 */
public record Mended(String text, List<Finding> changes, List<Finding> doubts) {
    static final String DROPPED = "dropped";

    /** For replacing the given text: its title and closing notes stay, unless loading would take them for BASIC. */
    public Mended inPlaceOf(String given) {
        List<String> rows = given.lines().toList();
        Set<Integer> prose = changes.stream()
                .filter(change -> change.code().equals(DROPPED))
                .map(change -> change.row() - 1)
                .collect(Collectors.toSet());
        int first = 0;
        int end = rows.size();
        while (first < end && (prose.contains(first) || rows.get(first).isBlank())) {
            first++;
        }
        while (first < end && (prose.contains(end - 1) || rows.get(end - 1).isBlank())) {
            end--;
        }
        List<String> program = program(text);
        return keeping(rows, first, rows.size(), program).keeping(rows, 0, end, program);
    }

    /** With the rows before {@code first} and from {@code end} on, if it then loads as the same program. */
    private Mended keeping(List<String> rows, int first, int end, List<String> program) {
        String whole = joined(rows.subList(0, first)) + text + joined(rows.subList(end, rows.size()));
        if (whole.equals(text) || !program(whole).equals(program)) {
            return this;
        }
        List<Finding> left = changes.stream()
                .filter(change -> !change.code().equals(DROPPED) || (change.row() > first && change.row() <= end))
                .toList();
        return new Mended(whole, left, doubts);
    }

    private static String joined(List<String> rows) {
        return rows.stream().map(row -> row + "\n").collect(Collectors.joining());
    }

    private static List<String> program(String text) {
        return Listing.read(text, Country.UK).lines().stream()
                .map(line -> line.number() + " " + line.text())
                .toList();
    }
}
