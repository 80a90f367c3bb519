package typein.cpc.basic;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import typein.cpc.text.Country;
import typein.machine.text.TextDecoder;

/** What is particular to a CPC listing's bytes: where its text ends, and whether its high codes are the CPC's own. */
final class Encoding {
    private static final char END_OF_FILE = 0x1A;
    private static final int FIRST_HIGH = 0x80;

    /** Windows-1252 from code 128 on, where it is not Latin-1. A browser's Java has no such charset. */
    private static final String WINDOWS = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

    /** The Latin-1 characters that are common in text. */
    private static final String LATIN_TEXT =
            "\u00A0\u00AD¡£§¨©ª«¬°±²³´µ¶·º»¼½¾¿×÷ßÀÁÂÄÇÈÉÊËÍÎÏÑÓÔÖÙÚÛÜàáâäçèéêëìíîïñòóôöùúûü";

    private Encoding() {}

    /** What follows the end of the text has no say in its encoding. */
    static String unicode(byte[] bytes) {
        String text = TextDecoder.decode(bytes);
        if (Country.isAscii(text)) {
            return text;
        }
        if (!TextDecoder.charset(bytes).equals(StandardCharsets.ISO_8859_1)) {
            boolean isPadded = text.endsWith("\uFFFD"); // By one byte, after UTF-16.
            String whole = isPadded ? text.substring(0, text.length() - 1) : text;
            return withLikenesses(Normalizer.normalize(whole, Normalizer.Form.NFC)); // A PDF may set accents apart.
        }
        int end = endOfText(text);
        byte[] body = Arrays.copyOf(bytes, end);
        String decoded = TextDecoder.decode(body);
        boolean windows = TextDecoder.charset(body).equals(StandardCharsets.ISO_8859_1) && isWindowsText(decoded);
        return withLikenesses((windows ? fromWindows(decoded) : decoded) + text.substring(end));
    }

    /** The text with the CPC's own codes, if it has them, as their likenesses. Each keeps its row and column. */
    static String withLikenesses(String text) {
        return Country.isAscii(text)
                ? text
                : hasCpcCodes(text.substring(0, endOfText(text))) ? fromCpcCodes(text) : text;
    }

    static String fromCpcCodes(String text) {
        StringBuilder unicode = new StringBuilder(text.length());
        text.chars().forEach(c -> unicode.appendCodePoint(c < FIRST_HIGH || c > 0xFF ? c : Country.UK.likeness(c)));
        return unicode.toString();
    }

    private static String fromWindows(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            int index = characters[i] - FIRST_HIGH;
            characters[i] = index >= 0 && index < WINDOWS.length() ? WINDOWS.charAt(index) : characters[i];
        }
        return new String(characters);
    }

    /** Windows' punctuation shares codes with the CPC's box lines, but is met inside words and outside strings. */
    private static boolean isWindowsText(String text) {
        String code = text.replaceAll("\"[^\"\r\n]*+\"?", "");
        boolean isInWord = text.matches("(?s).*[A-Za-z][\\x92\\x9C][a-z\\xE0-\\xFC].*");
        return !text.matches("(?s).*[\\x81-\\x84\\x86-\\x8B\\x8D-\\x90\\x98\\x9A\\x9B\\x9D\\x9E].*")
                && (isInWord || (code.contains("\u0093") && code.contains("\u0094")));
    }

    /** Whether the codes from 128 to 255 are the CPC's own, and not the letters and signs of Latin-1. */
    private static boolean hasCpcCodes(String text) {
        int high = 0;
        int unusual = 0;
        boolean isQuoted = false;
        boolean isAmongData = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= FIRST_HIGH && c < 0xA0) {
                return true;
            }
            isQuoted = c != '\n' && isQuoted ^ (c == '"');
            isAmongData =
                    c != '\n' && (isAmongData || c == '\'' || text.startsWith("DATA", i) || text.startsWith("REM", i));
            // In code a CPC has no use for them: there they are a scanner's slips.
            if (c >= 0xA0 && c <= 0xFF && (isQuoted || isAmongData)) {
                high++;
                char last = i > 0 ? text.charAt(i - 1) : ' ';
                boolean inWord = Character.isLetter(c) && ((last >= 'a' && last <= 'z') || last == 'ç');
                unusual += inWord || LATIN_TEXT.indexOf(c) >= 0 ? 0 : 1;
            }
        }
        return unusual > 0 && unusual * 4 >= high;
    }

    /** The text ends at padding, or at a ^Z that is not inside a string. */
    static int endOfText(String text) {
        int end = text.length();
        while (end > 0 && "\0\u001A\r\n".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        if (text.indexOf(END_OF_FILE) < 0 && text.indexOf(0) < 0) {
            return end;
        }
        int lastOfText = Math.max(text.lastIndexOf('"'), Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')));
        boolean quoted = false;
        boolean rowStart = true;
        for (int i = 0; i < end; i++) {
            char c = text.charAt(i);
            if ((c == END_OF_FILE && !quoted && (rowStart || i > lastOfText)) || (c == 0 && rowStart)) {
                return i;
            }
            rowStart = c == '\r' || c == '\n';
            quoted = !rowStart && quoted ^ (c == '"');
        }
        return end;
    }
}
