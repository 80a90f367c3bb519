package typein.runner.scan;

import java.util.Arrays;
import java.util.Set;
import typein.machine.Resources;

/** How surprising the spelling of a word is, by a list of the words that programs use most and their pairs of letters. */
final class English {
    private static final int EDGE = 26;
    private static final double KNOWN_LETTER = 0.9;
    private static final double DIGIT = 3.5;
    /** Names are abbreviated and other languages spell otherwise, so any letter has a fair chance after any other. */
    private static final double ANY_LETTER = 0.35;

    private static final Set<String> WORDS =
            Set.of(Resources.text(English.class, "words.txt").split("\\s+"));
    private static final double[][] PAIRS = pairs();

    private English() {}

    /** Minus the logarithm of its rough chance. The word is in lower case. */
    static double cost(String word) {
        String stem = "$%!".indexOf(word.charAt(word.length() - 1)) < 0 ? word : word.substring(0, word.length() - 1);
        double mark = stem.length() < word.length() ? 2 : 0;
        if (stem.length() > 2 && WORDS.contains(stem)) {
            return mark + 4 + KNOWN_LETTER * stem.length();
        }
        // A short name is no word: it is likelier to end in a coordinate.
        boolean isShort = stem.length() <= 2;
        double cost = mark;
        int before = EDGE;
        for (int i = 0; i < stem.length(); i++) {
            int letter = stem.charAt(i) - 'a';
            if (letter < 0 || letter >= EDGE) {
                cost += DIGIT;
                before = EDGE;
            } else {
                boolean afterDigit = i > 0 && before == EDGE;
                boolean isCoordinate = i == stem.length() - 1 && "xy".indexOf(stem.charAt(i)) >= 0;
                cost += (isShort ? isCoordinate ? 1.5 : 2.7 : PAIRS[before][letter]) + (afterDigit ? 3 : 0);
                before = letter;
            }
        }
        return cost + (isShort ? WORDS.contains(stem) ? 0 : 1 : Math.min(3, PAIRS[before][EDGE]));
    }

    private static double[][] pairs() {
        double[][] pairs = new double[EDGE + 1][EDGE + 1];
        for (String word : WORDS) {
            int before = EDGE;
            for (int i = 0; i < word.length(); i++) {
                pairs[before][word.charAt(i) - 'a']++;
                before = word.charAt(i) - 'a';
            }
            pairs[before][EDGE]++;
        }
        for (double[] row : pairs) {
            double all = Arrays.stream(row).sum() + 1;
            Arrays.setAll(row, i -> -Math.log((1 - ANY_LETTER) * row[i] / all + ANY_LETTER / row.length));
        }
        return pairs;
    }
}
