package typein.cpc.basic;

import java.util.List;
import java.util.Optional;
import typein.cpc.text.Country;
import typein.machine.text.Place;
import typein.machine.text.Range;

/**
 * One row of a file without what stands round the listing, such as quoting or a checksum, and how it is read.
 *
 * @param text in Unicode, from {@code start} on
 * @param filler if the row goes on from the one above, what was lost between them
 * @param indent the blanks at the start of such a row that are no part of the line
 */
public record PrintedRow(Place start, String text, Optional<String> filler, int indent) {
    public static List<PrintedRow> all(String text) {
        return new ListingReader(text, Country.UK).printedRows();
    }

    public Place place(int offset) {
        return start.plus(text.codePointCount(0, offset));
    }

    public Range range(int from, int to) {
        return new Range(place(from), place(to));
    }

    public PlacedText from(int offset) {
        return PlacedText.of(text.substring(offset), place(offset));
    }
}
