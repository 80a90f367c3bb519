package typein.cpc.basic;

import java.util.ArrayList;
import java.util.List;
import typein.machine.text.Place;
import typein.machine.text.Range;

/**
 * A numbered line of a listing, which may have been wrapped over several rows of the file.
 *
 * @param text CPC text, from after the number and one blank; empty for a bare number, which deletes the line
 * @param head where the number stands; empty if the line was given its number as it was read
 * @param pieces where the text stands
 */
public record SourceLine(int number, String text, Range head, List<Piece> pieces) {
    /** From {@code offset} in the text up to the next piece, each character is one column on from {@code place}. */
    public record Piece(int offset, Place place) {}

    /** A line whose text stands in one row, a column for each character. */
    public static SourceLine inRow(int number, String text, Range head, int column) {
        return new SourceLine(
                number, text, head, List.of(new Piece(0, new Place(head.start().row(), column))));
    }

    public Place start() {
        return head.start();
    }

    /** The row in which the line ends. */
    public int lastRow() {
        return pieces.get(pieces.size() - 1).place().row();
    }

    public Place placeOf(int offset) {
        int at = Math.min(offset, text.length());
        int index = pieces.size() - 1;
        while (index > 0 && pieces.get(index).offset() > at) {
            index--;
        }
        return pieces.get(index).place().plus(at - pieces.get(index).offset());
    }

    /** Where a stretch of the text stands. */
    public Range range(int start, int end) {
        Place first = placeOf(start);
        if (end <= start || start >= text.length()) {
            return Range.of(first, 0);
        }
        // A blank that was lost at a wrap takes no room.
        Place after = placeOf(Math.min(end, text.length()) - 1).plus(1);
        Place next = placeOf(end);
        return new Range(first, next.compareTo(after) < 0 && next.compareTo(first) > 0 ? next : after);
    }

    /** The line with other text for a stretch; what follows keeps its places. */
    public SourceLine with(int start, int end, String replacement) {
        Builder changed = new Builder();
        for (int i = 0; i < start; i++) {
            changed.add(text.charAt(i), placeOf(i));
        }
        for (int i = 0; i < replacement.length(); i++) {
            changed.add(replacement.charAt(i), placeOf(Math.max(start, Math.min(start + i, end - 1))));
        }
        for (int i = end; i < text.length(); i++) {
            changed.add(text.charAt(i), placeOf(i));
        }
        return changed.build(number, head, placeOf(text.length()));
    }

    public SourceLine numbered(int other) {
        return new SourceLine(other, text, head, pieces);
    }

    /** Gathers a line's text and places. */
    static final class Builder {
        final StringBuilder text = new StringBuilder();

        private final List<Piece> pieces = new ArrayList<>();
        private int nextRow;
        private int nextColumn;

        void add(char c, Place place) {
            mark(text.length(), place.row(), place.column());
            text.append(c);
        }

        void add(Row row, int from, int to) {
            for (int i = from; i < to; i++) {
                mark(text.length() + i - from, row.number(), row.columns()[i]);
            }
            text.append(row.text().substring(Math.min(from, to), to));
        }

        private void mark(int offset, int row, int column) {
            if (row != nextRow || column != nextColumn) {
                pieces.add(new Piece(offset, new Place(row, column)));
            }
            nextRow = row;
            nextColumn = column + 1;
        }

        SourceLine build(int number, Range head, Place end) {
            mark(text.length(), end.row(), end.column());
            return new SourceLine(number, text.toString(), head, List.copyOf(pieces));
        }
    }
}
