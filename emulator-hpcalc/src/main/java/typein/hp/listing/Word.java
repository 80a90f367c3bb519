package typein.hp.listing;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.hp.listing.Patterns.Rule;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Place;
import typein.machine.text.Range;

/**
 * What stands between blanks in a listing, or between quotes.
 *
 * @param text with look-alike characters made one
 * @param apart whether a tab or several blanks come before it
 */
record Word(String text, int row, int column, boolean apart) {
    /** A long thread of posts has fewer. It bounds the memory that a file of nonsense takes. */
    static final int MOST = 50_000;

    /** Pairs: a character, and the one it is read as. U+0093 to U+0097 are Windows quotes and dashes read as Latin-1. */
    private static final String LOOK_ALIKES =
            "*×·×∗×⋅×✕×−-–-—-‐-‑-\u0096-\u0097-“\"”\"„\"«\"»\"\u0093\"\u0094\"∑ΣƩΣΠπᴨπ"
                    + "ˣxʸy⟶→➔→⇒→►→▶→⬇↓⬆↑Θθϴθ⩽≤⩾≥≦≤≧≥ᴇEϑθ⇩↓⇧↑⌠∫º°ʃ∫\u00A0 \u2007 \u202F \u200B \uFEFF \u001A \0 ";

    private static final Pattern WORD =
            Pattern.compile("\"[^\"]*\",?|;|//|(?:[A-Z]|^)\\d{2,4}:|(?:(?!//)[^\\s\\p{Z};])++");
    private static final Pattern SEPARATING_SEMICOLON = Pattern.compile("(?<=[^\\s;]);(?!;)");

    /** What web pages and forums wrap a listing in, each with what it is read as. */
    private static final List<Rule> MARKUP = List.of(
            new Rule("&lt;", "<"),
            new Rule("&gt;", ">"),
            new Rule("&nbsp;", " "),
            new Rule("(?<![-=_])[-=_]{3,}+(?=[A-Z]\\d\\d)", " "),
            new Rule("(?<=^|^> )>(?!\\S)|(?<!\\S)\\|(?!\\S)", "\t"),
            new Rule("^(\\s*+[A-Z]?\\d{1,4})[×→♦•>-](?=LBL )", "$1 "),
            new Rule("^(\\s*+(?:[A-Z]\\d{2,4}:?\\s++)?(?i:EQN:?\\s++)?)(?<=\\S\\s{1,9})'([^']++)'", "$1\"$2\""));

    private static final int LONGEST_QUOTE = 40;

    /** The words of each row that has any, up to the limit. Block comments are left out. */
    static List<List<Word>> rowsOf(String text) {
        Iterator<String> lines = withoutBlockComments(text).lines().iterator();
        List<List<Word>> rows = new ArrayList<>();
        int room = MOST;
        for (int row = 1; lines.hasNext() && room > 0; row++) {
            String line = lines.next();
            List<Word> words = line.isEmpty() ? List.of() : wordsOf(Patterns.rewritten(plain(line), MARKUP), row, room);
            if (!words.isEmpty()) {
                rows.add(words);
                room -= words.size();
            }
        }
        return rows;
    }

    static String plain(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            int at = LOOK_ALIKES.indexOf(characters[i]);
            characters[i] = at >= 0 && at % 2 == 0 ? LOOK_ALIKES.charAt(at + 1) : characters[i];
        }
        return new String(characters);
    }

    /** Short, and free of control characters, for a message. */
    static String quoted(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return shown.replaceAll("\\p{C}", "?");
    }

    Range range() {
        return Range.of(new Place(row, column), text.length());
    }

    Finding error(String code, String message) {
        return new Finding(range(), code, Severity.ERROR, message);
    }

    Finding warning(String code, String message) {
        return new Finding(range(), code, Severity.WARNING, message);
    }

    /** One semicolon starts a comment; several, each right after a word, part instructions as commas may. */
    private static List<Word> wordsOf(String line, int row, int room) {
        Matcher semicolons = SEPARATING_SEMICOLON.matcher(line);
        boolean separate = !line.contains("\"") && semicolons.find() && semicolons.start() == line.indexOf(';');
        Matcher word = WORD.matcher(separate && semicolons.find() ? semicolons.replaceAll(" ") : line);
        List<Word> words = new ArrayList<>();
        for (int end = 0; words.size() < room && word.find(); end = word.end()) {
            String gap = line.substring(end, word.start());
            words.add(new Word(word.group(), row, word.start() + 1, gap.contains("\t") || gap.contains("  ")));
        }
        return words;
    }

    /** Only one that starts a row may span rows. */
    private static String withoutBlockComments(String text) {
        StringBuilder result = new StringBuilder(text);
        Matcher opening = Patterns.matcher(text, "(?m)^[ \\t]*+/\\*");
        for (int from = 0; opening.find(from) && text.indexOf("*/", opening.end()) >= 0; ) {
            from = text.indexOf("*/", opening.end()) + 2;
            for (int i = opening.start(); i < from; i++) {
                result.setCharAt(i, "\r\n".indexOf(text.charAt(i)) >= 0 ? text.charAt(i) : ' ');
            }
        }
        return result.toString();
    }
}
