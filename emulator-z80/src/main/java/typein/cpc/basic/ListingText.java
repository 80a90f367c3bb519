package typein.cpc.basic;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import typein.cpc.basic.Listing.Remark;
import typein.cpc.basic.SourceLine.Place;
import typein.cpc.text.CharacterSet;
import typein.machine.text.TextDecoder;

/** A listing's bytes as rows of CPC text: its encoding, line ends, padding and the characters that the CPC lacks. */
final class ListingText {
    private static final char END_OF_FILE = 0x1A;
    private static final int MOST_NOTES = 10;

    /** Far more than a CPC has room for, and few enough to be read in little memory. */
    private static final int MOST_ROWS = 160_000;

    private static final int[] NO_COLUMNS = {1};
    private static final Pattern NOT_WINDOWS =
            Pattern.compile("[\\x81-\\x84\\x86-\\x8B\\x8D-\\x90\\x98\\x9A\\x9B\\x9D\\x9E]");
    private static final Pattern WINDOWS_IN_WORD = Pattern.compile("[A-Za-z][\\x92\\x9C][a-z\\xE0-\\xFC]");

    /** The Latin-1 characters that are common in text. */
    private static final String LATIN_TEXT =
            "\u00A0\u00AD¡£§¨©ª«¬°±²³´µ¶·º»¼½¾¿×÷ßÀÁÂÄÇÈÉÊËÍÎÏÑÓÔÖÙÚÛÜàáâäçèéêëìíîïñòóôöùúûü";

    /**
     * One row of the file.
     *
     * @param columns the file's column for each character of the text, and last the column after them
     * @param ending the line end that follows it, if any
     */
    record Row(int number, String text, int[] columns, String ending) {
        /** How many columns it takes in the file. */
        int width() {
            return columns[text.length()] - 1;
        }
    }

    final List<String> unicodeRows = new ArrayList<>();
    final List<Row> rows = new ArrayList<>();
    final List<Remark> remarks = new ArrayList<>();

    private final boolean cpcCodes;
    private final Set<String> changes = new LinkedHashSet<>();
    private int filledRows;
    private Place firstChange = new Place(1, 1);

    private ListingText(boolean cpcCodes) {
        this.cpcCodes = cpcCodes;
    }

    static ListingText decode(byte[] bytes, boolean knownCpcCodes) {
        String text = knownCpcCodes ? new String(bytes, StandardCharsets.ISO_8859_1) : unicode(bytes);
        int end = endOfText(text);
        String body = text.substring(0, end);
        boolean cpcCodes = knownCpcCodes || hasCpcCodes(body);
        ListingText result = new ListingText(cpcCodes);
        result.split(body);
        result.noteChanges();
        if (text.substring(end).chars().anyMatch(c -> c > ' ')) {
            result.remarks.add(
                    new Remark(new Place(result.rows.size(), 1), false, "skipped what follows the end-of-file mark"));
        }
        return result;
    }

    /** What follows the end of the text has no say in its encoding. */
    private static String unicode(byte[] bytes) {
        String text = TextDecoder.decode(bytes);
        if (!TextDecoder.charset(bytes).equals(StandardCharsets.ISO_8859_1)) {
            return text.replaceFirst("\uFFFD\\z", ""); // A byte of padding after UTF-16.
        }
        int end = endOfText(text);
        byte[] body = Arrays.copyOf(bytes, end);
        String decoded = TextDecoder.decode(body);
        boolean windows = TextDecoder.charset(body).equals(StandardCharsets.ISO_8859_1) && isWindowsText(decoded);
        return (windows ? new String(body, Charset.forName("windows-1252")) : decoded) + text.substring(end);
    }

    /** Windows' punctuation shares codes with the CPC's box lines, but is met inside words and outside strings. */
    private static boolean isWindowsText(String text) {
        String code = text.replaceAll("\"[^\"\r\n]*+\"?", "");
        return !NOT_WINDOWS.matcher(text).find()
                && (WINDOWS_IN_WORD.matcher(text).find() || (code.contains("\u0093") && code.contains("\u0094")));
    }

    /** Whether the codes from 128 to 255 are the CPC's own, and not the letters and signs of Latin-1. */
    private static boolean hasCpcCodes(String text) {
        int high = 0;
        int unusual = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 0x80 && c < 0xA0) {
                return true;
            }
            if (c >= 0xA0 && c <= 0xFF) {
                high++;
                boolean inWord =
                        Character.isLetter(c) && i > 0 && text.charAt(i - 1) >= 'a' && text.charAt(i - 1) <= 'z';
                unusual += inWord || LATIN_TEXT.indexOf(c) >= 0 ? 0 : 1;
            }
        }
        return unusual > 0 && unusual * 4 >= high;
    }

    /** The text ends at padding, or at a ^Z that is not inside a string. */
    private static int endOfText(String text) {
        int end = text.length();
        for (int i = end - 1; i >= 0 && "\0\u001A\r\n".indexOf(text.charAt(i)) >= 0; i--) {
            end = i;
        }
        boolean quoted = false;
        boolean rowStart = true;
        for (int i = 0; i < end; i++) {
            char c = text.charAt(i);
            if ((c == END_OF_FILE && !quoted && (rowStart || !isTextAfter(text, i))) || (c == 0 && rowStart)) {
                return i;
            }
            rowStart = c == '\r' || c == '\n';
            quoted = !rowStart && quoted ^ (c == '"');
        }
        return end;
    }

    private static boolean isTextAfter(String text, int mark) {
        return text.indexOf('\n', mark) >= 0 || text.indexOf('\r', mark) >= 0 || text.indexOf('"', mark) >= 0;
    }

    private void split(String text) {
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            if (filledRows > MOST_ROWS) {
                remarks.add(new Remark(
                        new Place(rows.size(), 1),
                        true,
                        "no program has so many rows; check that it is the right file"));
                return;
            }
            if (text.charAt(i) == '\r' || text.charAt(i) == '\n') {
                int end = i + (text.startsWith("\r\n", i) ? 2 : 1);
                addRow(text.substring(start, i), text.substring(i, end).intern());
                start = end;
                i = end - 1;
            }
        }
        addRow(text.substring(start), "");
    }

    private void addRow(String unicode, String ending) {
        int number = rows.size() + 1;
        unicodeRows.add(unicode);
        if (unicode.isEmpty()) {
            rows.add(new Row(number, "", NO_COLUMNS, ending));
            return;
        }
        filledRows++;
        StringBuilder text = new StringBuilder();
        IntStream.Builder columns = IntStream.builder();
        int column = 1;
        for (int codePoint : unicode.codePoints().toArray()) {
            String cpcText = convert(codePoint, new Place(number, column));
            text.append(cpcText);
            for (int i = 0; i < cpcText.length(); i++) {
                columns.add(column);
            }
            column++;
        }
        rows.add(new Row(number, text.toString(), columns.add(column).build().toArray(), ending));
    }

    private String convert(int codePoint, Place place) {
        if (codePoint == 0) {
            note(place, "dropped a NUL, which no BASIC line can hold");
            return "";
        }
        int code = cpcCodes && codePoint < 256 ? codePoint : CharacterSet.code(codePoint);
        if (code >= 0) {
            return Character.toString(code);
        }
        String shown = Character.isSpaceChar(codePoint) || Character.getType(codePoint) == Character.FORMAT
                ? String.format("U+%04X", codePoint)
                : Character.toString(codePoint);
        Optional<String> nearest = CharacterSet.nearest(codePoint);
        if (nearest.isEmpty()) {
            note(place, "the CPC has no " + shown + ", so it became ?; use CHR$ or SYMBOL for it");
            return "?";
        }
        if (changes.isEmpty()) {
            firstChange = place;
        }
        String result = nearest.get();
        changes.add(shown + " as "
                + (result.isEmpty() ? "nothing" : result.isBlank() ? "a blank" : CharacterSet.toUnicode(result)));
        return result;
    }

    private void note(Place place, String message) {
        if (remarks.size() < MOST_NOTES) {
            remarks.add(new Remark(place, false, message));
        } else if (remarks.size() == MOST_NOTES) {
            remarks.add(
                    new Remark(place, false, "from here on, more characters that the CPC lacks were changed alike"));
        }
    }

    private void noteChanges() {
        if (!changes.isEmpty()) {
            String shown =
                    String.join(", ", changes.stream().limit(2 * MOST_NOTES).toList());
            remarks.add(new Remark(firstChange, false, "the CPC lacks some characters, so from here on read " + shown));
        }
    }
}
