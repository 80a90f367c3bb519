package typein.machine.text;

/** A place in a text. Rows and columns count from 1, columns in Unicode characters. */
public record Place(int row, int column) implements Comparable<Place> {
    public Place plus(int columns) {
        return new Place(row, column + columns);
    }

    @Override
    public int compareTo(Place other) {
        return row == other.row ? Integer.compare(column, other.column) : Integer.compare(row, other.row);
    }
}
