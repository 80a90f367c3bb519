package typein.hp.listing;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * A line number as printed: {@code Q20}, {@code Z24:}, {@code A.01}, {@code A0001} or {@code 07}.
 *
 * @param label empty if it is only a number
 */
record LineName(String label, int number) {

    static Optional<LineName> of(String word) {
        Matcher parts = Patterns.matcher(word, "(?:([A-Za-z])([.,]?))?(\\d{1,4})[:.)-]?");
        if (!parts.matches()) {
            return Optional.empty();
        }
        int number = Integer.parseInt(parts.group(3));
        if (parts.group(1) == null) {
            return Optional.of(new LineName("", number));
        }
        int hundreds = parts.group(2).isEmpty() ? 0 : parts.group(2).equals(".") ? 1 : 2;
        return Optional.of(new LineName(parts.group(1).toUpperCase(Locale.ROOT), 100 * hundreds + number));
    }

    /** Whether it is the next line of the same label, or the first of another. */
    boolean follows(LineName before) {
        return label.equals(before.label) ? number == before.number + 1 : number == 1 && !label.isEmpty();
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%s%02d", label, number);
    }
}
