package typein.window.editor;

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
        Change change = Change.between(string, other);
        return new Text(other, change.moved(anchor), change.moved(caret));
    }

    /** The offset one character, or one word, from the caret. The direction is 1 or -1. */
    int beside(int direction, boolean word) {
        int at = step(caret, direction);
        if (word) {
            at = skip(skip(caret, direction, false), direction, true);
        }
        return at;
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

    private int step(int offset, int direction) {
        return isEnd(offset, direction) ? offset : string.offsetByCodePoints(offset, direction);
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
