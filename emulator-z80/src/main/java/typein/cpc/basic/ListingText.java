package typein.cpc.basic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import typein.cpc.text.Country;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Place;
import typein.machine.text.Range;

/** A listing's text as rows of CPC text: its line ends, padding and the characters that the CPC lacks. */
final class ListingText {
    private static final int MOST_NOTES = 10;

    /** Far more than a CPC has room for, and few enough to be read in little memory. */
    private static final int MOST_ROWS = 160_000;

    /** The columns of a plain row of any usual length. */
    private static final int[] IN_STEP = IntStream.rangeClosed(1, 1024).toArray();

    final List<String> unicodeRows = new ArrayList<>();
    final List<Row> rows = new ArrayList<>();

    /** Whether there is any letter for {@link Accents} to settle. */
    boolean hasAccents;

    private final Country country;
    private final Remarks remarks;
    private int filledRows;
    private int lost;

    ListingText(String text, Country country, Remarks remarks) {
        this.country = country;
        this.remarks = remarks;
        int end = Encoding.endOfText(text);
        split(Encoding.withLikenesses(text.substring(0, end)));
        if (text.substring(end).chars().anyMatch(c -> c > ' ')) {
            remarks.add(lastRow(), "skipped", Severity.NOTE, "skipped what follows the end-of-file mark");
        }
        if (text.stripLeading().startsWith("{\\rtf")) {
            rows.clear();
            remarks.add(
                    Range.START,
                    "rich-text",
                    Severity.ERROR,
                    "this is rich text (RTF); save it as plain text (in TextEdit: Format, Make Plain Text)");
        }
    }

    private Range lastRow() {
        return Range.of(new Place(rows.size(), 1), 0);
    }

    private void split(String text) {
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            if (filledRows > MOST_ROWS) {
                String message = "no program has so many rows; check that it is the right file";
                remarks.add(lastRow(), "too-large", Severity.ERROR, message);
                return;
            }
            char c = text.charAt(i);
            if (c == '\r' || c == '\n') {
                String ending = c == '\n' ? "\n" : text.startsWith("\r\n", i) ? "\r\n" : "\r";
                addRow(text.substring(start, i), ending);
                start = i + ending.length();
                i = start - 1;
            }
        }
        addRow(text.substring(start), "");
    }

    private void addRow(String unicode, String ending) {
        int number = rows.size() + 1;
        unicodeRows.add(unicode);
        filledRows += unicode.isEmpty() ? 0 : 1;
        if (isPlain(unicode)) {
            rows.add(new Row(number, unicode, IN_STEP, 0, ending));
            return;
        }
        StringBuilder text = new StringBuilder();
        IntStream.Builder columns = IntStream.builder();
        int column = 1;
        for (int codePoint : unicode.codePoints().toArray()) {
            String cpcText = convert(codePoint, number, column);
            text.append(cpcText);
            for (int i = 0; i < cpcText.length(); i++) {
                columns.add(column);
            }
            column++;
        }
        rows.add(new Row(number, text.toString(), columns.add(column).build().toArray(), 0, ending));
    }

    private static boolean isPlain(String row) {
        for (int i = 0; i < row.length(); i++) {
            if (row.charAt(i) == 0 || row.charAt(i) > 0x7F) {
                return false;
            }
        }
        return row.length() < IN_STEP.length;
    }

    /** The French letters that share codes with BASIC's signs stay those codes until {@link Accents} has seen them. */
    private String convert(int codePoint, int row, int column) {
        hasAccents |= Accents.isShared(codePoint);
        int code = (Accents.isShared(codePoint) ? Country.FR : country).code(codePoint);
        if (code > 0) {
            return String.valueOf((char) code);
        }
        Range range = Range.of(new Place(row, column), 1);
        if (code == 0) {
            noteLoss(range, "dropped a NUL, which no BASIC line can hold");
            return "";
        }
        String shown = Character.isSpaceChar(codePoint) || Character.getType(codePoint) == Character.FORMAT
                ? String.format("U+%04X", codePoint)
                : new String(Character.toChars(codePoint));
        Optional<String> nearest = country.nearest(codePoint);
        if (nearest.isEmpty()) {
            noteLoss(range, "the CPC has no " + shown + ", so it became ?; use CHR$ or SYMBOL for it");
            return "?";
        }
        remarks.changed(range, shown, country.toUnicode(nearest.get()));
        return nearest.get();
    }

    private void noteLoss(Range range, String message) {
        if (++lost <= MOST_NOTES + 1) {
            String rest = "from here on, more characters that the CPC lacks were changed alike";
            remarks.add(range, "lost-character", Severity.WARNING, lost <= MOST_NOTES ? message : rest);
        }
    }
}
