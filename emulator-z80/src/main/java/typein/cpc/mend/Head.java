package typein.cpc.mend;

import java.util.List;
import typein.cpc.repair.Slip;

/**
 * A row's start, read as a line number.
 *
 * @param start where it starts, specks before it included, up to {@code end}
 */
record Head(int number, int start, int end, double cost, List<Slip> slips) {
    /** Where the line's text starts: after the number and one blank. */
    int textStart(String row) {
        return end + (row.startsWith(" ", end) || row.startsWith("\t", end) ? 1 : 0);
    }
}
