package typein.cpc;

import static typein.cpc.Monitor.HEIGHT;
import static typein.cpc.Monitor.PIXELS_PER_MICRO;
import static typein.cpc.Monitor.WIDTH;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import typein.machine.Picture;

/** Follows the beam over the glass, and turns screen bytes into pixels there. */
final class Painter {
    /** The signal during blanking. The others come from {@link #signal}. */
    static final int BLANK = 3 << 2;

    private static final long EACH_PIXEL = 0x0101010101010101L;
    private static final int MODES = 4;
    private static final int ALL_PENS = (1 << GateArray.PENS) - 1;

    /** A row of each colour, since copying is the quickest way to fill. */
    private static final byte[][] PLAIN_ROWS = new byte[Palette.COLOURS][WIDTH];

    static {
        for (int colour = 0; colour < PLAIN_ROWS.length; colour++) {
            Arrays.fill(PLAIN_ROWS[colour], (byte) colour);
        }
    }

    private final byte[] pixels = new byte[WIDTH * HEIGHT];
    private final Picture picture = new Picture(WIDTH, HEIGHT, pixels, Palette.rgb(), 2);
    /** A stretch of picture before it is cut to the glass. */
    private final byte[] stretch = new byte[2 * Monitor.LINE_PIXELS];
    /** Each pen's colour, eight times over. */
    private final long[] inks = new long[GateArray.PENS];

    private final @Nullable PixelTable[] tables = new PixelTable[MODES];
    /** That of the last picture. */
    private int mode;
    /** A bit for each pen whose ink that mode's table has not been told. */
    private int changedPens = ALL_PENS;

    /** The pixels before this one are the present frame's. */
    private int covered;

    private int signal;
    // The beam, from the top left corner of the glass.
    private int x;
    private int y;

    /** What the gate array puts out, given the CRTC's DISPEN and the mode. */
    static int signal(int display, int mode) {
        return display << 2 | mode;
    }

    void begin(int beamX, int line) {
        covered = 0;
        signal = BLANK;
        x = beamX - Monitor.LEFT_EDGE;
        y = line - Monitor.TOP_EDGE;
    }

    /** Whatever the beam has not lit is black. */
    Picture picture() {
        cover(pixels.length, pixels.length);
        return picture;
    }

    /** Blackens what the beam has passed over, up to a stretch that is about to be painted. */
    private void cover(int start, int end) {
        for (int at = covered; at < start; at += WIDTH) {
            System.arraycopy(PLAIN_ROWS[Palette.BLACK], 0, pixels, at, Math.min(start - at, WIDTH));
        }
        covered = Math.max(covered, end);
    }

    void setSignal(int newSignal) {
        signal = newSignal;
    }

    void setInks(int[] colours) {
        for (int pen = 0; pen < colours.length; pen++) {
            inks[pen] = colours[pen] * EACH_PIXEL;
        }
        changedPens = ALL_PENS;
    }

    /** Changes some bits of a pen's colour. */
    void flipInk(int pen, int bits) {
        inks[pen] ^= bits * EACH_PIXEL;
        changedPens |= 1 << pen;
    }

    void newLine(int beamX) {
        x = beamX - Monitor.LEFT_EDGE;
        y++;
    }

    /** Moves the beam on within its line, showing the bytes from {@code from} if the signal is a picture. */
    void paint(byte[] bytes, int from, int micros) {
        int start = x;
        x += micros * PIXELS_PER_MICRO;
        if (signal == BLANK || y < 0 || y >= HEIGHT) {
            return;
        }
        boolean border = signal >> 2 == Crtc.BORDER;
        boolean early = !border && (signal & 3) == 2;
        if (early) {
            start--; // Mode 2's pixels leave the gate array one pixel early, and one of border follows them.
        }
        int left = Math.max(start, 0);
        int width = Math.min(x, WIDTH) - left;
        if (width <= 0) {
            return;
        }
        int at = y * WIDTH + left;
        cover(at, at + width);
        if (border) {
            System.arraycopy(PLAIN_ROWS[(byte) inks[GateArray.BORDER]], 0, pixels, at, width);
        } else if (width == x - start || !early && (start | width) % PIXELS_PER_MICRO == 0) {
            // It is all on the glass, or is cut between two microseconds.
            paintPicture(bytes, from + (left - start) / Byte.SIZE, width / Byte.SIZE, pixels, at);
        } else {
            paintPicture(bytes, from, 2 * micros, stretch, 0);
            System.arraycopy(stretch, left - start, pixels, at, width);
        }
    }

    private void paintPicture(byte[] bytes, int from, int count, byte[] into, int at) {
        table().paint(bytes, from, count, into, at);
        if (signal >> 2 == Crtc.FIRST_HALF_PICTURE) {
            for (int i = 1; i < count; i += 2) {
                EightPixels.set(into, at + 8 * i, inks[GateArray.BORDER]);
            }
        }
        if (mode == 2) {
            into[at + 8 * count] = (byte) inks[GateArray.BORDER];
        }
    }

    /** The one for the signal's mode, with the present inks. */
    private PixelTable table() {
        if (mode != (signal & 3)) {
            mode = signal & 3;
            changedPens = ALL_PENS;
        }
        PixelTable table = tables[mode];
        if (table == null) {
            table = new PixelTable(mode);
            tables[mode] = table;
        }
        for (; changedPens != 0; changedPens &= changedPens - 1) {
            int pen = Integer.numberOfTrailingZeros(changedPens);
            table.setInk(pen, inks[pen]);
        }
        return table;
    }
}
