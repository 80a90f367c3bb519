package typein.window.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A text in cells of one character. A row that is too long goes on in further strips, indented, as on a page. */
public final class TextGrid {
    private static final int INDENT = 4;

    /**
     * One strip of the grid.
     *
     * @param indent empty cells before its text; none in a row's first strip
     */
    public record Strip(int row, int from, int to, int indent) {}

    private final Rows rows;
    private final int columns;
    private final List<Strip> strips = new ArrayList<>();

    TextGrid(String string, int columns) {
        this.rows = new Rows(string);
        this.columns = columns;
        for (int row = 0; row < rows.count(); row++) {
            int from = rows.start(row);
            int end = rows.end(row);
            int indent = 0;
            do {
                int to = cut(from, end, Math.max(1, columns - indent));
                strips.add(new Strip(row, from, to, indent));
                from = to;
                indent = INDENT;
            } while (from < end);
        }
    }

    public Rows rows() {
        return rows;
    }

    int columns() {
        return columns;
    }

    public List<Strip> strips() {
        return strips;
    }

    /** An offset between two strips of a row is in the second. */
    public int stripOf(int offset) {
        int found = Collections.binarySearch(strips, new Strip(0, offset, 0, 0), Comparator.comparingInt(Strip::from));
        return found >= 0 ? found : -found - 2;
    }

    /** The cell of an offset, or of the nearest that the strip has. */
    public int columnOf(Strip strip, int offset) {
        int within = Math.max(strip.from(), Math.min(offset, strip.to()));
        return strip.indent() + rows.string().codePointCount(strip.from(), within);
    }

    /** Above the text is its start, and below it its end. */
    public int offsetAt(int index, int column) {
        if (index < 0 || index >= strips.size()) {
            return index < 0 ? 0 : rows.string().length();
        }
        Strip strip = strips.get(index);
        int offset = rows.offsetIn(strip.from(), strip.to(), column - strip.indent());
        boolean goesOn = offset == strip.to() && offset < rows.end(strip.row());
        return goesOn ? rows.string().offsetByCodePoints(offset, -1) : offset;
    }

    /** After a colon, comma or blank, if one is near the edge. */
    private int cut(int from, int end, int room) {
        String string = rows.string();
        if (end - from <= room) {
            return end;
        }
        for (int at = from + room; at > from + room * 3 / 4; at--) {
            if (":, ;".indexOf(string.charAt(at - 1)) >= 0) {
                return at;
            }
        }
        return from + room + (Character.isLowSurrogate(string.charAt(from + room)) ? 1 : 0);
    }
}
