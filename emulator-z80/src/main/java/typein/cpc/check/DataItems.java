package typein.cpc.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.syntax.Facts;
import typein.cpc.syntax.Facts.Access;
import typein.cpc.syntax.Facts.Note;
import typein.cpc.syntax.Type;

/**
 * Finds slips in DATA. Which READ gets which item is known only when the program runs, so this goes by what kinds of
 * READ there are, and by an item's neighbours.
 */
final class DataItems {
    private static final Pattern ITEM = Pattern.compile("\\G *+(\"[^\"]*+\"?[^,]*+|[^,]*+)(?:,|$)");
    private static final Predicate<String> NUMBER = Pattern.compile(
                    "[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[Ee][-+]?\\d++)?|&[Hh]?\\p{XDigit}++|&[Xx][01]++")
            .asMatchPredicate();
    private static final Predicate<String> HEX =
            Pattern.compile("(?:\\p{XDigit}{2})++").asMatchPredicate();

    /** So many words are no slips, but DATA that is never read, or is read by machine code. */
    private static final int MOST_WORDS = 5;

    private final boolean readsNumbers;
    private final boolean readsStrings;
    private final boolean convertsStrings;
    private int words;

    private DataItems(List<Line> lines, boolean convertsStrings) {
        List<Type> types = lines.stream()
                .flatMap(line -> line.facts().uses.stream())
                .filter(use -> use.access() == Access.SET_FROM_DATA)
                .map(Facts.Use::type)
                .toList();
        readsNumbers = types.stream().anyMatch(Type.NUMBER::suits);
        readsStrings = types.stream().anyMatch(Type.STRING::suits);
        this.convertsStrings = convertsStrings;
    }

    /** {@code usesVal} says that strings may be turned into numbers, as a loader of machine code does. */
    static void check(List<Line> lines, boolean usesVal, Report report) {
        DataItems checker = new DataItems(lines, usesVal);
        for (Line line : lines) {
            for (Note data : line.facts().data) {
                List<Note> items = items(data);
                long numbers = items.stream().map(Note::text).filter(NUMBER).count();
                long bytes = items.stream().map(Note::text).filter(HEX).count();
                for (Note item : items) {
                    checker.slip(item.text(), numbers * 2 >= items.size(), bytes * 2 >= items.size())
                            .ifPresent(message -> report.warning(line.range(item.offset()), "data", message));
                }
            }
        }
    }

    private static List<Note> items(Note data) {
        List<Note> items = new ArrayList<>();
        for (Matcher item = ITEM.matcher(data.text()); item.find(); ) {
            if (!item.group(1).isBlank()) {
                items.add(new Note(data.offset() + item.start(1), item.group(1).strip()));
            }
        }
        return items;
    }

    private Optional<String> slip(String item, boolean amongNumbers, boolean amongBytes) {
        String compact = item.replace(" ", "");
        String digits = Words.asDigits(compact);
        boolean hasDigit = item.chars().anyMatch(Character::isDigit);
        boolean isNumber = readsNumbers && NUMBER.test(digits) && (!readsStrings || hasDigit || amongNumbers);
        boolean isCode =
                readsStrings && convertsStrings && HEX.test(digits) && (amongBytes || (hasDigit && item.length() > 3));
        if (!digits.equals(compact) && (isNumber || isCode)) {
            return Optional.of(
                    "the DATA item " + item + " has " + Words.confusion(item) + "; try " + Words.asDigits(item));
        }
        if (readsNumbers && !readsStrings && !NUMBER.test(compact) && (amongNumbers || words++ < MOST_WORDS)) {
            return Optional.of(
                    "the DATA item " + item + " is not a number, and every READ wants one; check it and its commas");
        }
        if (isNumber && !readsStrings && item.matches(".*\\d +\\d.*")) {
            return Optional.of("the DATA item " + item + " is read as " + compact + "; is a comma missing?");
        }
        return Optional.empty();
    }
}
