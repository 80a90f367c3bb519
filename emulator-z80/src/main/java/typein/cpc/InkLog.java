package typein.cpc;

/**
 * The changes of ink in a frame, each with its microsecond. They may be noted ahead of the beam, so a new ink costs the
 * video no catching up.
 */
final class InkLog {
    /** Far more than the CPU can write while the beam lags by a row. */
    private static final int ROOM = 4096;

    private static final int COLOUR_BITS = 5;
    private static final int COLOUR = (1 << COLOUR_BITS) - 1;

    /** After the last change. */
    private final int[] inks = new int[GateArray.PENS];
    /** Each is its microsecond << 16 | pen << 5 | the bits of the colour that flip, so that it can be undone. */
    private final int[] changes = new int[ROOM];

    private int played;
    private int count;

    boolean isFull() {
        return count == ROOM;
    }

    /** Times must not go backwards. */
    void note(int pen, int colour, int micro) {
        if (colour != inks[pen]) {
            changes[count++] = micro << 16 | pen << COLOUR_BITS | colour ^ inks[pen];
            inks[pen] = colour;
        }
    }

    /** Starts where another log's frame ends, and gives the painter the inks of that moment. */
    void follow(InkLog before, int end, Painter painter) {
        int last = before.count;
        int first = last;
        painter.setInks(before.inks);
        while (first > before.played && before.changes[first - 1] >>> 16 > end) {
            flip(before.changes[--first], painter);
        }
        System.arraycopy(before.inks, 0, inks, 0, inks.length);
        played = count = 0;
        for (int i = first; i < last; i++) {
            changes[count++] = before.changes[i] - (end << 16);
        }
    }

    /** The microsecond of the first change that the painter has not had. */
    int next() {
        return played == count ? Integer.MAX_VALUE : changes[played] >>> 16;
    }

    void playNext(Painter painter) {
        flip(changes[played++], painter);
    }

    /** Makes room. */
    void forgetPlayed() {
        System.arraycopy(changes, played, changes, 0, count - played);
        count -= played;
        played = 0;
    }

    private static void flip(int change, Painter painter) {
        painter.flipInk(change >> COLOUR_BITS & COLOUR, change & COLOUR);
    }
}
