package typein.machine.text;

/** A place in a text. Rows and columns count from 1, columns in Unicode characters. */
public record Place(int row, int column) implements Comparable<Place> {
    public Place plus(int columns) {
        return new Place(row, column + columns);
    }

    /** Where it is in the text of its row, in chars. A place beyond the end is at the end. */
    public int offsetIn(String text) {
        return text.offsetByCodePoints(0, Math.min(column - 1, text.codePointCount(0, text.length())));
    }

    @Override
    public int compareTo(Place other) {
        return row == other.row ? Integer.compare(column, other.column) : Integer.compare(row, other.row);
    }
}
