package typein.cpc.basic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.cpc.basic.PlacedText.Piece;
import typein.cpc.text.Country;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Place;
import typein.machine.text.Range;

/** A listing's text as rows of CPC text: its line ends, padding and the characters that the CPC lacks. */
final class ListingText {
    private static final int MOST_NOTES = 10;

    /** Far more than a CPC has room for, and few enough to be read in little memory. */
    private static final int MOST_ROWS = 160_000;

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
        if (!text.substring(end).trim().isEmpty()) {
            remarks.add(lastRow(), "skipped", Severity.NOTE, "skipped what follows the end-of-file mark");
        }
        if (text.stripLeading().startsWith("{\\rtf")) {
            rows.clear();
            String message = "this is rich text (RTF); save it as plain text (in TextEdit: Format, Make Plain Text)";
            remarks.add(Range.START, "rich-text", Severity.ERROR, message);
        }
    }

    private Range lastRow() {
        return Range.of(new Place(rows.size(), 1), 0);
    }

    private void split(String text) {
        char[] chars = text.toCharArray();
        int start = 0;
        boolean isPlain = true;
        for (int i = 0; i < chars.length; i++) {
            isPlain &= chars[i] > 0 && chars[i] < 0x80;
            if (i >= start && (chars[i] == '\r' || chars[i] == '\n')) {
                String ending = chars[i] == '\n' ? "\n" : text.startsWith("\r\n", i) ? "\r\n" : "\r";
                addRow(text.substring(start, i), isPlain, ending);
                start = i + ending.length();
                isPlain = true;
                if (filledRows > MOST_ROWS) {
                    String message = "no program has so many rows; check that it is the right file";
                    remarks.add(lastRow(), "too-large", Severity.ERROR, message);
                    return;
                }
            }
        }
        addRow(text.substring(start), isPlain, "");
    }

    private void addRow(String unicode, boolean isPlain, String ending) {
        unicodeRows.add(unicode);
        filledRows += unicode.isEmpty() ? 0 : 1;
        Place start = new Place(unicodeRows.size(), 1);
        rows.add(new Row(isPlain ? PlacedText.of(unicode, start) : converted(unicode, start), 0, ending));
    }

    private PlacedText converted(String unicode, Place start) {
        StringBuilder text = new StringBuilder();
        List<Piece> pieces = new ArrayList<>(List.of(new Piece(0, start)));
        Place place = start;
        for (int codePoint : unicode.codePoints().toArray()) {
            String codes = convert(codePoint, place);
            for (int i = 1; i < codes.length(); i++) {
                pieces.add(new Piece(text.length() + i, place));
            }
            text.append(codes);
            place = place.plus(1);
            if (codes.length() != 1) {
                pieces.add(new Piece(text.length(), place));
            }
        }
        return new PlacedText(text.toString(), pieces);
    }

    /** The French letters that share codes with BASIC's signs stay those codes until {@link Accents} has seen them. */
    private String convert(int codePoint, Place place) {
        hasAccents |= Accents.isShared(codePoint);
        int code = (Accents.isShared(codePoint) ? Country.FR : country).code(codePoint);
        if (code > 0) {
            return String.valueOf((char) code);
        }
        Range range = Range.of(place, 1);
        if (code == 0) {
            noteLoss(range, "dropped a NUL, which no BASIC line can hold");
            return "";
        }
        String shown = Character.isSpaceChar(codePoint) || Character.getType(codePoint) == Character.FORMAT
                ? String.format("U+%04X", codePoint)
                : Character.toString(codePoint);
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
