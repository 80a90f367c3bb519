package typein.cpc.basic;

import java.util.List;

/**
 * A numbered line of a listing, which may have been wrapped over several rows of the file.
 *
 * @param text CPC text, from after the number and one blank; empty for a bare number, which deletes the line
 * @param start where the number stands
 * @param places where each character of the text stands, and last where the text ends
 */
public record SourceLine(int number, String text, Place start, List<Place> places) {
    /** A place in a file. Rows and columns count from 1, columns in characters. */
    public record Place(int row, int column) {}

    public Place placeOf(int offset) {
        return places.get(Math.min(offset, places.size() - 1));
    }
}
