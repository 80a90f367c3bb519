package typein.cpc.basic;

import typein.machine.text.Range;

/**
 * One row of a listing's file, as CPC text.
 *
 * @param margin the columns before the text that are no part of the listing
 * @param ending the line end that follows it, if any
 */
record Row(PlacedText body, int margin, String ending, RowStart start) {
    Row(PlacedText body, int margin, String ending) {
        this(body, margin, ending, RowStart.of(body.text()));
    }

    String text() {
        return body.text();
    }

    int number() {
        return body.end().row();
    }

    /** How many columns it takes. */
    int width() {
        return body.end().column() - 1 - margin;
    }

    Range range() {
        return new Range(body.placeOf(0), body.end());
    }

    /** Whether it is a number and a statement. */
    boolean isStatement() {
        return start.shape() == RowStart.Shape.STATEMENT;
    }

    /** The row with only this stretch of its text. */
    Row cut(int from, int to) {
        return new Row(body.slice(from, to), body.placeOf(from).column() - 1, ending);
    }

    /** How many blanks it starts with. */
    int indent() {
        int blanks = 0;
        while (blanks < text().length() && " \t".indexOf(text().charAt(blanks)) >= 0) {
            blanks++;
        }
        return blanks;
    }
}
