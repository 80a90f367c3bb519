package typein.cpc.repair;

/**
 * Something in a line that a sound program seldom has.
 *
 * @param at where it shows
 * @param start where the slip behind it may lie, up to {@code end}
 */
record Spot(Sign sign, int at, int start, int end, double cost) {
    /** What shows, which decides what is tried. */
    enum Sign {
        /** The statement cannot run. */
        FAULT,
        /** An unknown name, or an odd turn of phrase. */
        WORD,
        /** A number out of range, or a line that does not exist. */
        NUMBER,
        /** A string that is not closed, or holds code. */
        QUOTE,
        /** An item that is unlike those round it. */
        DATA,
        /** The magazine's checksum differs. */
        SUM
    }
}
