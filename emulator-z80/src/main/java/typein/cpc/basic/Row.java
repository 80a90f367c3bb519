package typein.cpc.basic;

import java.util.Arrays;
import typein.machine.text.Place;
import typein.machine.text.Range;

/**
 * One row of a listing's file, as CPC text.
 *
 * @param columns the file's column for each character of the text, and last the column after them
 * @param margin the columns before the text that are no part of the listing
 * @param ending the line end that follows it, if any
 */
record Row(int number, String text, int[] columns, int margin, String ending) {
    /** How many columns it takes. */
    int width() {
        return columns[text.length()] - 1 - margin;
    }

    Place place(int offset) {
        return new Place(number, columns[offset]);
    }

    Range range() {
        return new Range(place(0), place(text.length()));
    }

    /** The row with only this stretch of its text. */
    Row cut(int start, int end) {
        return new Row(
                number,
                text.substring(start, end),
                Arrays.copyOfRange(columns, start, end + 1),
                columns[start] - 1,
                ending);
    }
}
