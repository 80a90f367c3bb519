package typein.window.editor;

import java.util.List;
import typein.machine.text.LineEnds;

/**
 * A text and its selection, which runs from the anchor to the caret. Offsets are those of the string.
 *
 * @param string its rows end in a line feed alone
 */
public record Text(String string, int anchor, int caret) {
    public Text {
        anchor = Math.max(0, Math.min(anchor, string.length()));
        caret = Math.max(0, Math.min(caret, string.length()));
    }

    public static Text of(String string) {
        return new Text(LineEnds.toLf(string), 0, 0);
    }

    public int from() {
        return Math.min(anchor, caret);
    }

    public int to() {
        return Math.max(anchor, caret);
    }

    public String selected() {
        return string.substring(from(), to());
    }

    Text select(int newAnchor, int newCaret) {
        return new Text(string, newAnchor, newCaret);
    }

    Text moveTo(int offset, boolean selecting) {
        return select(selecting ? anchor : offset, offset);
    }

    /** Leaves the caret after what is put in. */
    Text replace(int from, int to, String by) {
        int end = from + by.length();
        return new Text(string.substring(0, from) + by + string.substring(to), end, end);
    }

    Text type(String typed) {
        return replace(from(), to(), typed);
    }

    /** Another string, in which the selection stays with the characters that it was on. */
    Text become(String other) {
        int most = Math.min(string.length(), other.length());
        int head = 0;
        while (head < most && string.charAt(head) == other.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (tail < most - head
                && string.charAt(string.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        return new Text(other, moved(anchor, head, tail, other), moved(caret, head, tail, other));
    }

    /** Where an offset is in another string, which has so many characters in common with this one at each end. */
    private int moved(int offset, int head, int tail, String other) {
        int fromEnd = string.length() - offset;
        return offset <= head
                ? offset
                : fromEnd <= tail ? other.length() - fromEnd : Math.min(offset, other.length() - tail);
    }

    /** Of some selections, the first at or after an offset, or the last before it. It goes round at the ends. */
    Text nextOf(List<Text> stops, int offset, boolean forwards) {
        int before = (int) stops.stream().filter(stop -> stop.from() < offset).count();
        return stops.isEmpty() ? this : stops.get(Math.floorMod(forwards ? before : before - 1, stops.size()));
    }

    /** The offset one character, or one word, from the caret. The direction is 1 or -1. */
    int beside(int direction, boolean word) {
        if (word) {
            return skip(skip(caret, direction, false), direction, true);
        }
        return isEnd(caret, direction) ? caret : string.offsetByCodePoints(caret, direction);
    }

    /** The word at an offset, selected. */
    Text word(int offset) {
        return select(skip(offset, -1, true), skip(offset, 1, true));
    }

    int rowStart(int offset) {
        return string.lastIndexOf('\n', offset - 1) + 1;
    }

    int rowEnd(int offset) {
        int end = string.indexOf('\n', offset);
        return end < 0 ? string.length() : end;
    }

    private int skip(int offset, int direction, boolean inWord) {
        int at = offset;
        while (!isEnd(at, direction) && isInWord(string.charAt(direction > 0 ? at : at - 1)) == inWord) {
            at += direction;
        }
        return at;
    }

    private boolean isEnd(int offset, int direction) {
        return offset == (direction > 0 ? string.length() : 0);
    }

    private static boolean isInWord(char c) {
        return Character.isLetterOrDigit(c) || "$%".indexOf(c) >= 0;
    }
}
