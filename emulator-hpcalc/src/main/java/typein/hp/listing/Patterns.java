package typein.hp.listing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Regular expressions that stand where they are used, and yet are compiled only once. */
final class Patterns {
    /** What a pattern's matches stand for. */
    record Rule(String regex, String meaning) {}

    /** Replaced whole, so that any thread may read it: portable code has no concurrent map. */
    private static volatile Map<String, Pattern> compiled = Map.of();

    private Patterns() {}

    static boolean fits(String text, String regex) {
        return matcher(text, regex).matches();
    }

    static String without(String text, String regex) {
        return matcher(text, regex).replaceAll("");
    }

    static String rewritten(String text, List<Rule> rules) {
        String result = text;
        for (Rule rule : rules) {
            result = matcher(result, rule.regex).replaceAll(rule.meaning);
        }
        return result;
    }

    static Matcher matcher(String text, String regex) {
        Pattern pattern = compiled.get(regex);
        if (pattern == null) {
            pattern = Pattern.compile(regex);
            Map<String, Pattern> more = new HashMap<>(compiled);
            more.put(regex, pattern);
            compiled = more;
        }
        return pattern.matcher(text);
    }
}
