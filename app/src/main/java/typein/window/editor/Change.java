package typein.window.editor;

/** The one stretch in which two strings differ: where it starts, and where it ends in each. */
public record Change(int start, int endBefore, int endAfter) {
    public static Change between(String before, String after) {
        int most = Math.min(before.length(), after.length());
        int start = 0;
        while (start < most && before.charAt(start) == after.charAt(start)) {
            start++;
        }
        int tail = 0;
        while (tail < most - start
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        return new Change(start, before.length() - tail, after.length() - tail);
    }

    /** Where an offset of the first string is in the second. */
    int moved(int offset) {
        return offset <= start
                ? offset
                : offset >= endBefore ? offset + endAfter - endBefore : Math.min(offset, endAfter);
    }
}
