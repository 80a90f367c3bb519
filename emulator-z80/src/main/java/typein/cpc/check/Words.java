package typein.cpc.check;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import typein.cpc.basic.Keyword;
import typein.machine.text.Spelling;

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

    private static final Set<String> COMMON = Set.of(
            "CALL", "CLS", "DATA", "DIM", "END", "FOR", "GOSUB", "GOTO", "IF", "INK", "MODE", "NEXT", "PEN", "PRINT",
            "READ", "REM", "RND");

    private Words() {}

    /** The text with 0 for O, and 1 for l and I. */
    static String asDigits(String text) {
        return text.replace('O', '0').replace('o', '0').replace('l', '1').replace('I', '1');
    }

    /** Which letters {@link #asDigits} changed, as in "O for 0". */
    static String confusion(String text) {
        return String.join(
                " and ",
                text.chars()
                        .mapToObj(Character::toString)
                        .distinct()
                        .filter(letter -> !asDigits(letter).equals(letter))
                        .map(letter -> letter + " for " + asDigits(letter))
                        .toList());
    }

    /** The keywords within so many slips of a word, nearest first, and of those the common ones. */
    static Stream<String> nearKeywords(String word, int slips) {
        return KEYWORDS.stream()
                .filter(keyword -> Math.abs(keyword.length() - word.length()) <= slips)
                .filter(keyword -> Spelling.distance(word, keyword) <= Math.min(slips, keyword.length() / 2))
                .sorted(Comparator.comparingInt((String keyword) -> Spelling.distance(word, keyword))
                        .thenComparing(keyword -> !COMMON.contains(keyword)));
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
