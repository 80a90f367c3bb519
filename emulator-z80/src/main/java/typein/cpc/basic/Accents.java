package typein.cpc.basic;

import java.util.List;
import typein.cpc.basic.Token.Kind;
import typein.cpc.text.Country;
import typein.machine.text.Place;

/**
 * Settles the five French letters whose codes are signs elsewhere. A French magazine prints {@code ùDISC}, {@code àa$}
 * and {@code 7ç2}, which are {@code |}, {@code @} and {@code \} on any CPC. In a name they are plain letters, and so
 * they are in strings and remarks unless the machine is French.
 */
public final class Accents {
    private static final String LETTERS = "àçéùè";
    private static final String CODES = "@\\{|}";
    private static final String PLAIN = "aceue";

    private Accents() {}

    static boolean isShared(int codePoint) {
        return codePoint > 0x7F && LETTERS.indexOf(codePoint) >= 0;
    }

    /** The line with plain letters where those are meant. {@code rows} are the file's, in Unicode. */
    static SourceLine settle(SourceLine line, List<String> rows, Country country, Remarks remarks) {
        String text = line.text();
        char[] settled = text.toCharArray();
        for (int i = 0; i < text.length(); i++) {
            int letter = CODES.indexOf(text.charAt(i));
            if (letter >= 0
                    && isTyped(
                            LETTERS.substring(letter, letter + 1), line.body().placeOf(i), rows)
                    && !keepsCode(text, i, line.tokens(Dialect.BASIC_1_1), country)) {
                settled[i] = PLAIN.charAt(letter);
                remarks.changed(line.range(i, i + 1), LETTERS.substring(letter, letter + 1), "" + settled[i]);
            }
        }
        return new SourceLine(
                line.number(),
                line.head(),
                new PlacedText(new String(settled), line.body().pieces()));
    }

    /**
     * Unicode text with one ASCII character for each char, so that it can be parsed and offsets hold. What can be no part
     * of code becomes a grave accent.
     */
    public static String inPlace(String unicode) {
        return Country.isAscii(unicode) ? unicode : inPlace(unicode, Country.FR);
    }

    private static String inPlace(String unicode, Country country) {
        char[] text = unicode.toCharArray();

        for (int i = 0; i < text.length; i++) {
            if (text[i] >= 0x80) {

                String near = "«»Ø".indexOf(text[i]) >= 0
                        ? ""
                        : Country.FR.nearest(text[i]).orElse("");
                text[i] = near.length() == 1 && near.charAt(0) < 0x80 ? near.charAt(0) : '`';
            }
        }
        String coded = new String(text);

        List<Token> tokens = Tokeniser.tokens(coded, Dialect.BASIC_1_1);
        for (int i = 0; i < text.length; i++) {
            if (isShared(unicode.charAt(i)) && !keepsCode(coded, i, tokens, country)) {
                text[i] = PLAIN.charAt(LETTERS.indexOf(unicode.charAt(i)));
            }
        }
        return new String(text);
    }

    /** A row of Unicode code with the signs that its French letters stand for, so that any CPC takes it. */
    public static String withSigns(String unicode) {
        char[] text = unicode.toCharArray();
        String coded = inPlace(unicode, Country.UK);
        for (int i = 0; i < text.length; i++) {
            text[i] = isShared(text[i]) && CODES.indexOf(coded.charAt(i)) >= 0 ? coded.charAt(i) : text[i];
        }
        return new String(text);
    }

    private static boolean isTyped(String letter, Place place, List<String> rows) {
        String row = rows.get(place.row() - 1);
        return row.startsWith(letter, place.offsetIn(row));
    }

    private static boolean keepsCode(String text, int at, List<Token> tokens, Country country) {
        boolean endsName = false;
        for (Token token : tokens) {
            if (token.start() <= at
                    && at < token.end()
                    && (token.kind() == Kind.STRING || token.kind() == Kind.PLAIN_TEXT)) {
                return country == Country.FR;
            }
            endsName |= token.end() == at && token.kind() == Kind.VARIABLE;
        }
        String rest = text.substring(at + 1);
        return switch (text.charAt(at)) {
            case '@', '|' -> !endsName && rest.matches("(?s) *+[A-Za-z].*");
            // In French words, such as garçon and reçu, a, o or u follows.
            case '\\' -> !(text.substring(0, at).matches("(?s).*[A-Za-z]{2}") && rest.matches("(?s)[aou].*"));
            default -> false;
        };
    }
}
