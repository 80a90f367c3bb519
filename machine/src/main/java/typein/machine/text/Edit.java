package typein.machine.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What to put in place of a stretch of text. */
public record Edit(Range range, String text) {

    /** Makes edits that do not overlap, all placed by the text as it is now. Rows end with LF, CRLF or CR. */
    public static String applyAll(List<Edit> edits, String whole) {
        List<Edit> ordered = new ArrayList<>(edits);
        ordered.sort(Comparator.comparing(edit -> edit.range.start()));
        StringBuilder result = new StringBuilder();
        Place place = new Place(1, 1);
        int at = 0;
        for (Edit edit : ordered) {
            int start = advance(whole, at, place, edit.range.start());
            result.append(whole, at, start).append(edit.text);
            at = advance(whole, start, edit.range.start(), edit.range.end());
            place = edit.range.end();
        }
        return result.append(whole, at, whole.length()).toString();
    }

    /** The index of {@code to}, given that of {@code from}. A column past its row's end stops there. */
    private static int advance(String text, int index, Place from, Place to) {
        int at = index;
        int row = from.row();
        int column = from.column();
        while (at < text.length() && (row < to.row() || column < to.column())) {
            boolean endsRow = text.charAt(at) == '\n' || text.charAt(at) == '\r';
            if (endsRow && row >= to.row()) {
                break;
            }
            at += text.startsWith("\r\n", at) ? 2 : Character.charCount(text.codePointAt(at));
            row += endsRow ? 1 : 0;
            column = endsRow ? 1 : column + 1;
        }
        return at;
    }
}
