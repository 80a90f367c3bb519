package typein.cpc.check;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import typein.cpc.basic.Keyword;
import typein.cpc.repair.DataShape;

/** What a word that BASIC took for a name may have been meant as. */
final class Words {
    /** The keywords that are single words, longest first. */
    private static final List<String> KEYWORDS = Keyword.all().stream()
            .map(Keyword::name)
            .filter(name -> name.matches("[A-Z][A-Z0-9]+\\$?"))
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();

    /** The keywords that stand between two operands, and so can be swallowed whole. */
    private static final List<String> INFIXES =
            List.of("GOSUB", "THEN", "ELSE", "GOTO", "STEP", "AND", "XOR", "MOD", "OR", "TO");

    private Words() {}

    /** Which letters {@link DataShape#asDigits} changes, as in "O for 0". */
    static String confusion(String text) {
        return text.chars()
                .mapToObj(Character::toString)
                .distinct()
                .filter(letter -> !DataShape.asDigits(letter).equals(letter))
                .map(letter -> letter + " for " + DataShape.asDigits(letter))
                .collect(Collectors.joining(" and "));
    }

    /** A keyword within a longer word, and where it starts. */
    record Inner(String keyword, int start) {
        int end() {
            return start + keyword.length();
        }

        /** The word with blanks round the keyword. */
        String part(String word) {
            return (word.substring(0, start) + " " + word.substring(start, end()) + " " + word.substring(end()))
                    .strip();
        }
    }

    /** The keywords that start the word, and then the infix ones further on. */
    static Stream<Inner> innerKeywords(String word) {
        String upper = word.toUpperCase(Locale.ROOT);
        return Stream.concat(
                KEYWORDS.stream()
                        .filter(keyword -> upper.startsWith(keyword) && !upper.equals(keyword))
                        .map(keyword -> new Inner(keyword, 0)),
                INFIXES.stream()
                        .map(keyword -> new Inner(keyword, upper.indexOf(keyword, 1)))
                        .filter(inner -> inner.start() > 0));
    }
}
