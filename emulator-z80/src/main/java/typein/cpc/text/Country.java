package typein.cpc.text;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;

/**
 * A CPC's 256 characters and their Unicode likenesses, one each, so that text goes out and comes back unchanged. France
 * and Spain each drew a few of them differently. Elsewhere "CPC text" is a string whose chars are CPC codes.
 */
public enum Country {
    UK("British", "", ""),
    FR("French", "@\\{|}\u00A2", "àçéùè°"),
    ES("Spanish", "\u00A1\u00A3\u00AB", "Ñ₧ñ");

    private static final int CONTROL_PICTURES = 0x2400;
    private static final int FIRST_PICTURE = 127;
    private static final String PICTURES = "░"
            + "\u2800▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
            + "·╵╶╰╷│╭├╴╯─┴╮┤┬┼"
            + "ˆ´¨£©¶§‛¼½¾±÷¬¿¡"
            + "αβγδεθλμπσφψχωΣΩ"
            + "🮠🮡🮣🮢🮧🮥🮦🮤🮨🮩🮮╳╱╲🮕▒"
            + "▔▕▁▏◤◥◢◣🮎🮍🮏🮌🮜🮝🮞🮟"
            + "☺☹♣♦♥♠○●□■♂♀♩♪☼🚀"
            + "⬆⬇⬅➡▲▼▶◀🯅🯆🯇🯈💣☁⬍⬌";

    /** What typesetters and web pages put in place of a CPC character: each row's characters stand for its value. */
    private static final Map<String, String> STAND_INS = Map.ofEntries(
            Map.entry("“”„‟″«»", "\""),
            Map.entry("‘’‚′", "'"),
            Map.entry("\u00A0\u2002\u2003\u2007\u2009\u202F", " "),
            Map.entry("\u00AD\u200B\uFEFF\uFE0F", ""),
            Map.entry("‐‑‒–—−", "-"),
            Map.entry("↑", "^"),
            Map.entry("×∗", "*"),
            Map.entry("…", "..."),
            Map.entry("≤", "<="),
            Map.entry("≥", ">="),
            Map.entry("≠", "<>"),
            Map.entry("œ", "oe"),
            Map.entry("Œ", "OE"),
            Map.entry("æ", "ae"),
            Map.entry("Æ", "AE"),
            Map.entry("ß", "ss"),
            Map.entry("°ºø", "o"),
            Map.entry("Ø", "O"),
            Map.entry("ª", "a"),
            Map.entry("²", "2"),
            Map.entry("³", "3"),
            Map.entry("¦", "|"),
            Map.entry("•", "\u0090"),
            Map.entry("└", "\u0093"),
            Map.entry("┌", "\u0096"),
            Map.entry("┘", "\u0099"),
            Map.entry("┐", "\u009C"),
            Map.entry("µ", "\u00B7"),
            Map.entry("↓", "\u00F1"),
            Map.entry("←", "\u00F2"),
            Map.entry("→", "\u00F3"));

    private final String adjective;
    private final String ownCodes;
    private final String ownLetters;

    Country(String adjective, String ownCodes, String ownLetters) {
        this.adjective = adjective;
        this.ownCodes = ownCodes;
        this.ownLetters = ownLetters;
    }

    /** Such text is the same in Unicode as in the UK's codes. */
    public static boolean isAscii(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length == text.length();
    }

    /** As in "a French CPC". */
    public String adjective() {
        return adjective;
    }

    /** The code point that stands for a CPC code. Control codes get pictures, which cannot upset a terminal. */
    public int likeness(int code) {
        if (ownCodes.indexOf(code) >= 0) {
            return ownLetters.charAt(ownCodes.indexOf(code));
        }
        if (code < ' ') {
            return CONTROL_PICTURES + code;
        }
        return code < FIRST_PICTURE ? code : PICTURES.codePointAt(PICTURES.offsetByCodePoints(0, code - FIRST_PICTURE));
    }

    public String toUnicode(String cpcText) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < cpcText.length(); i++) {
            text.appendCodePoint(likeness(cpcText.charAt(i)));
        }
        return text.toString();
    }

    /** The code of this very character, or -1. The UK's are taken everywhere, so {@code |DISC} works in France. */
    public int code(int codePoint) {
        if (ownLetters.indexOf(codePoint) >= 0) {
            return ownCodes.charAt(ownLetters.indexOf(codePoint));
        }
        if (codePoint <= FIRST_PICTURE || (codePoint >= CONTROL_PICTURES && codePoint < CONTROL_PICTURES + ' ')) {
            return codePoint % CONTROL_PICTURES;
        }
        int picture = Character.getType(codePoint) == Character.SURROGATE ? -1 : PICTURES.indexOf(codePoint);
        return picture < 0 ? -1 : FIRST_PICTURE + PICTURES.codePointCount(0, picture);
    }

    /** The CPC text that is this character or comes nearest: straight for a curly quote, no accent on a letter. */
    public Optional<String> nearest(int codePoint) {
        int code = code(codePoint);
        if (code >= 0) {
            return Optional.of(Character.toString(code));
        }
        for (Map.Entry<String, String> row : STAND_INS.entrySet()) {
            if (row.getKey().indexOf(codePoint) >= 0) {
                return Optional.of(row.getValue());
            }
        }
        String plain = Normalizer.normalize(Character.toString(codePoint), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "");
        return plain.chars().allMatch(c -> c < FIRST_PICTURE) ? Optional.of(plain) : Optional.empty();
    }
}
