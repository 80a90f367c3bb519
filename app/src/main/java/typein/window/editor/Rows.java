package typein.window.editor;

import java.util.Arrays;
import java.util.stream.IntStream;
import typein.machine.text.Place;

/** Where a string's rows are. They count from 0, and after a last line feed there is an empty one. */
public final class Rows {
    private final String string;
    private final int[] starts;

    public Rows(String string) {
        this.string = string;
        IntStream.Builder found = IntStream.builder().add(0);
        for (int at = string.indexOf('\n'); at >= 0; at = string.indexOf('\n', at + 1)) {
            found.add(at + 1);
        }
        starts = found.build().toArray();
    }

    public String string() {
        return string;
    }

    public int count() {
        return starts.length;
    }

    public int start(int row) {
        return row < starts.length ? starts[row] : string.length();
    }

    /** Before its line feed. */
    public int end(int row) {
        return row + 1 < starts.length ? starts[row + 1] - 1 : string.length();
    }

    public String text(int row) {
        return string.substring(start(row), end(row));
    }

    public int rowOf(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : -found - 2;
    }

    /** A place beyond its row's end is at that end. */
    public int offsetOf(Place place) {
        int row = Math.max(0, place.row() - 1);
        return offsetIn(start(row), end(row), place.column() - 1);
    }

    int offsetIn(int from, int to, int characters) {
        return string.offsetByCodePoints(from, Math.max(0, Math.min(characters, string.codePointCount(from, to))));
    }
}
