package typein.cpc;

import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import typein.machine.Picture;
import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * One sweep of the beam, recorded as the screen bytes that were fetched and a list of the moments at which anything
 * else changed. That is far less work than pixels, which are only made for a frame that somebody looks at.
 */
final class Frame implements Stateful {
    private static final int LONGEST_LINE_MICROS =
            (Monitor.LINE_PIXELS + Monitor.STRONGEST_PULL) / Monitor.PIXELS_PER_MICRO;
    private static final int MOST_MICROS = (Monitor.MOST_LINES + 1) * LONGEST_LINE_MICROS;

    // A change is its microsecond << 16 | its kind | a value.
    private static final int NEW_SIGNAL = 0x0000;
    private static final int NEW_LINE = 0x1000;
    private static final int VALUE = 0x0FFF;
    /** Later than any change. */
    private static final int AFTER_ALL = 0xFFFF;

    /** Two for each microsecond, at the one in which they are shown. */
    private final byte[] fetched = new byte[2 * MOST_MICROS];

    private final int[] changes = new int[4096];
    private final InkLog inks = new InkLog();
    private final Painter painter = new Painter();
    private int changeCount;
    private int now;
    private int painted;
    private int signal;

    /** Starts afresh, with the inks last set. */
    void begin(int x, int line) {
        inks.follow(inks, AFTER_ALL, painter);
        startAt(x, line);
    }

    void beginAfter(Frame before, int x) {
        inks.follow(before.inks, before.now, painter);
        System.arraycopy(before.fetched, 2 * before.now, fetched, 0, 2);
        startAt(x, 0);
    }

    private void startAt(int x, int line) {
        changeCount = now = painted = 0;
        signal = Painter.BLANK;
        painter.begin(x, line);
    }

    /** Takes the bytes of the coming microseconds. Each pair is shown a microsecond after it is fetched. */
    void fetch(byte[] ram, int address, int micros) {
        System.arraycopy(ram, address, fetched, 2 * now + 2, 2 * micros);
    }

    /** Lets time pass with one of the {@link Painter}'s signals. */
    void show(int newSignal, int micros) {
        if (newSignal != signal) {
            signal = newSignal;
            note(NEW_SIGNAL | newSignal);
        }
        now += micros;
    }

    /** The ink shows from so many microseconds ahead of the beam. */
    void setInk(int pen, int colour, int ahead) {
        if (inks.isFull()) {
            develop();
        }
        inks.note(pen, colour, now + ahead);
    }

    void newLine(int x) {
        note(NEW_LINE | x + Monitor.STRONGEST_PULL);
    }

    int signal() {
        return signal;
    }

    int changeCount() {
        return changeCount;
    }

    /** Whether the last so many changes are still held, with room for copies. */
    boolean mayRepeat(int count, int times) {
        return count > 0 && changeCount + count * times <= changes.length;
    }

    /** Lets time pass in which the last so many changes come again. */
    void repeat(int count, int micros) {
        int end = changeCount + count;
        for (int i = changeCount; i < end; i++) {
            changes[i] = changes[i - count] + (micros << 16);
        }
        changeCount = end;
        now += micros;
    }

    private void note(int change) {
        if (changeCount == changes.length) {
            develop();
        }
        changes[changeCount++] = now << 16 | change;
    }

    /** Paints all that has been recorded and not yet painted. */
    Picture develop() {
        for (int i = 0; i < changeCount; i++) {
            int change = changes[i];
            int value = change & VALUE;
            paintUntil(change >>> 16);
            if ((change & NEW_LINE) == 0) {
                painter.setSignal(value);
            } else {
                painter.newLine(value - Monitor.STRONGEST_PULL);
            }
        }
        changeCount = 0;
        paintUntil(now);
        inks.forgetPlayed();
        return painter.picture();
    }

    private void paintUntil(int micro) {
        for (int next = inks.next(); next <= micro; next = inks.next()) {
            paintStretch(next);
            inks.playNext(painter);
        }
        paintStretch(micro);
    }

    private void paintStretch(int micro) {
        if (micro > painted) {
            painter.paint(fetched, 2 * painted, micro - painted);
            painted = micro;
        }
    }

    /** The two bytes that are fetched but not yet shown, if they are going to be. */
    void exchangeFetched(State state, boolean wanted) {
        for (int i = 2 * now; i < 2 * now + 2; i++) {
            fetched[i] = (byte) state.exchange(wanted ? fetched[i] : 0, Byte.MIN_VALUE, Byte.MAX_VALUE);
        }
    }

    /** The pixels, deflated, so that a restored machine shows what it showed. */
    @Override
    public void exchange(State state) {
        byte[] pixels = develop().pixels();
        if (state.isRestoring()) {
            inflate(state.exchangeSized(new byte[0]), pixels);
            int bits = 0;
            for (byte pixel : pixels) {
                bits |= pixel & 0xFF;
            }
            state.require(bits < Palette.COLOURS);
        } else {
            state.exchangeSized(deflate(pixels));
        }
    }

    private static byte[] deflate(byte[] pixels) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        deflater.setInput(pixels);
        deflater.finish();
        byte[] packed = new byte[pixels.length]; // five bits a byte always shrink
        int length = deflater.deflate(packed);
        deflater.end();
        return Arrays.copyOf(packed, length);
    }

    private static void inflate(byte[] packed, byte[] pixels) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(packed);
            if (inflater.inflate(pixels) != pixels.length) {
                throw new IllegalArgumentException("a short picture");
            }
        } catch (DataFormatException e) {
            throw new IllegalArgumentException(e);
        } finally {
            inflater.end();
        }
    }
}
