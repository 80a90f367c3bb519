package typein.cpc.mend;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.repair.Fix;
import typein.cpc.repair.Slip;

/**
 * Mends words in strings and remarks, where no grammar helps: a digit among letters, or a letter among digits. It takes
 * only those slips that the file has made in its code.
 */
final class Wording {
    private static final Pattern WORD = Pattern.compile("(?<![\\w&])[A-Za-z\\d]{2,20}+(?!\\w)");
    private static final Pattern SPECK = Pattern.compile("(?<=[^ _■•]) ++[_■•·`]$");

    /** A word that has this form, and is no hexadecimal, has the second of each pair for the first. */
    private record Rule(Pattern form, String pairs) {}

    private static final List<Rule> RULES = List.of(
            new Rule(Pattern.compile("(?=.*\\d)(?![\\dA-F]*$)(?!1ST|[01]+[A-Z]?$)[A-Z01]*[A-Z0]"), "O0I1"),
            new Rule(Pattern.compile("(?=.*[A-Z].*[A-Z])(?=.*l)[A-Zl]{3,}"), "Il"),
            new Rule(Pattern.compile("(?=.*\\d)(?![\\da-fA-F]*$)[A-Za-z][a-z01]*[a-z0]|1[aeiou][a-z]{2,}"), "o0l1"),
            new Rule(Pattern.compile("[A-Za-z]*[a-z]I+[a-z]*"), "lI"),
            new Rule(Pattern.compile("(?=.*\\d)(?=.*[OlI])(?:\\d[\\dOlI]*|[lI][\\dO]{2,})"), "0O1l1I"));

    private Wording() {}

    static void mend(Draft draft, List<Token> tokens, Set<Slip> made) {
        for (Token token : tokens) {
            if (token.kind() == Kind.STRING || token.kind() == Kind.PLAIN_TEXT) {
                for (Matcher word = WORD.matcher(draft.text()).region(token.start(), token.end()); word.find(); ) {
                    String meant = meant(word.group(), made);
                    if (!meant.equals(word.group())) {
                        draft.change(new Fix(word.start(), word.end(), meant, 0, List.of()));
                    }
                }
            }
        }
        Matcher speck = SPECK.matcher(draft.text());
        if (!tokens.isEmpty() && tokens.get(tokens.size() - 1).kind() == Kind.PLAIN_TEXT && speck.find()) {
            draft.change(new Fix(speck.start(), speck.end(), "", 0, List.of()));
        }
    }

    /** Mazes and codes are full of such mixtures, so a word may have only two, and must keep a vowel if it is long. */
    private static String meant(String word, Set<Slip> made) {
        for (Rule rule : RULES) {
            String meant = word;
            for (int i = 0; i < rule.pairs.length(); i += 2) {
                Slip slip = new Slip(rule.pairs.substring(i, i + 1), rule.pairs.substring(i + 1, i + 2));
                meant = made.contains(slip) ? meant.replace(slip.read(), slip.printed()) : meant;
            }
            String result = meant;
            long changed = IntStream.range(0, word.length())
                    .filter(i -> word.charAt(i) != result.charAt(i))
                    .count();

            if (changed > 0
                    && changed <= Math.min(2, (word.length() + 1) / 2)
                    && result.matches("\\d++|(?i)(?=.*[aeiouy])(?!.*(.)\\1\\1)[a-z]++")
                    && rule.form.matcher(word).matches()) {
                return result;
            }
        }
        return word;
    }
}
