package typein.machine.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** How messages put things: counts, foreign text, and what a misspelt word was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** As in "1 row" and "2 rows". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** With a question mark for each control code, so that it is one line and cannot steer a terminal. */
    public static String printable(String text) {
        return text.replaceAll("[\\x00-\\x1F\\x7F-\\x9F]", "?");
    }

    /** The cure for an unknown word: the {@link #nearest} one, or else {@code otherwise}. */
    public static String suggestion(String word, Collection<String> known, String otherwise) {
        return nearest(word, known).map(near -> "did you mean " + near + "?").orElse(otherwise);
    }

    /** The closest known word, if any is close enough to suggest. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        int tolerated = 1 + Math.min(word.length(), 8) / 4;
        return known.stream()
                .filter(other -> Math.abs(other.length() - word.length()) <= tolerated)
                .min(Comparator.comparingInt(other -> distance(word, other)))
                .filter(other -> distance(word, other) <= Math.min(tolerated, word.length() - 1));
    }

    /** Letters added, dropped, changed or swapped with a neighbour, ignoring case. */
    public static int distance(String first, String second) {
        String a = first.toUpperCase(Locale.ROOT);
        String b = second.toUpperCase(Locale.ROOT);
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
