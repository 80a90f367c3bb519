package typein.cpc;

import static typein.cpc.Monitor.HEIGHT;
import static typein.cpc.Monitor.PIXELS_PER_MICRO;
import static typein.cpc.Monitor.WIDTH;

import java.util.Arrays;
import typein.machine.Picture;

/**
 * Turns screen bytes into pixels, eight at a time in a {@code long}. While the inks change often it works each byte out
 * from its pen bits. Once they have held still for long enough to pay for it, it makes a table of all 256.
 */
final class Painter {
    /** The signal during blanking. The others come from {@link #signal}. */
    static final int BLANK = 3 << 2;

    private static final long EACH_PIXEL = 0x0101010101010101L;
    private static final int BYTES_BEFORE_TABLE = 512;
    private static final int[] PENS_OF_MODE = {16, 4, 2, 4};

    // For each screen byte, all ones in the pixels whose pen has a certain bit set.
    private static final long[] MODE_2_BIT = new long[256];
    private static final long[] MODE_1_LOW_BIT = new long[256];
    private static final long[] MODE_1_HIGH_BIT = new long[256];
    /** The pen of the left pixel. The right one's bits lie one place lower. */
    private static final byte[] MODE_0_PEN = new byte[256];

    private static final byte[] EVERY_BYTE = new byte[256];
    /** A row of each colour, since copying is the quickest way to fill. */
    private static final byte[][] PLAIN_ROWS = new byte[Palette.COLOURS][WIDTH];

    static {
        for (int colour = 0; colour < PLAIN_ROWS.length; colour++) {
            Arrays.fill(PLAIN_ROWS[colour], (byte) colour);
        }
        for (int b = 0; b < 256; b++) {
            EVERY_BYTE[b] = (byte) b;
            for (int pixel = 0; pixel < 8; pixel++) {
                long ones = 0xFFL << 8 * pixel;
                MODE_2_BIT[b] |= (b >> 7 - pixel & 1) * ones;
                MODE_1_LOW_BIT[b] |= (b >> 7 - pixel / 2 & 1) * ones;
                MODE_1_HIGH_BIT[b] |= (b >> 3 - pixel / 2 & 1) * ones;
            }
            MODE_0_PEN[b] = (byte) (b >> 7 | (b >> 3 & 1) << 1 | (b >> 5 & 1) << 2 | (b >> 1 & 1) << 3);
        }
    }

    private final byte[] pixels = new byte[WIDTH * HEIGHT];
    private final Picture picture = new Picture(WIDTH, HEIGHT, pixels, Palette.rgb(), 2);
    /** A stretch of picture before it is cut to the glass. */
    private final byte[] stretch = new byte[2 * Monitor.LINE_PIXELS];
    /** Each pen's colour, eight times over. */
    private final long[] inks = new long[GateArray.PENS];

    private final long[] table = new long[256];
    /** That of the last picture. */
    private int mode;
    /** How many more bytes must be painted with these inks before the table is made. Below 0 it has been. */
    private int untilTable = BYTES_BEFORE_TABLE;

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

    void begin(int beamX, int line, int[] colours) {
        covered = 0;
        signal = BLANK;
        x = beamX - Monitor.LEFT_EDGE;
        y = line - Monitor.TOP_EDGE;
        for (int pen = 0; pen < colours.length; pen++) {
            setInk(pen, colours[pen]);
        }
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

    void setInk(int pen, int colour) {
        if (inks[pen] != colour * EACH_PIXEL && pen < PENS_OF_MODE[mode]) {
            untilTable = BYTES_BEFORE_TABLE;
        }
        inks[pen] = colour * EACH_PIXEL;
    }

    void newLine(int beamX) {
        x = beamX - Monitor.LEFT_EDGE;
        y++;
    }

    /** Moves the beam on within its line, showing the bytes from {@code from} if the signal is a picture. */
    void paint(byte[] bytes, int from, int micros) {
        int start = x;
        x += micros * PIXELS_PER_MICRO;
        if (signal == BLANK || y < 0 || y >= HEIGHT || micros == 0) {
            return;
        }
        boolean border = signal >> 2 == Crtc.BORDER;
        if (!border && (signal & 3) == 2) {
            start--; // Mode 2's pixels leave the gate array one pixel early.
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
        } else if (width == x - start) {
            paintPicture(bytes, from, 2 * micros, pixels, at);
        } else {
            paintPicture(bytes, from, 2 * micros, stretch, 0);
            System.arraycopy(stretch, left - start, pixels, at, width);
        }
    }

    private void paintPicture(byte[] bytes, int from, int count, byte[] into, int at) {
        if (hasTable(signal & 3, count)) {
            lookUp(bytes, from, count, into, at);
        } else {
            decode(bytes, from, count, into, at);
        }
        if (signal >> 2 == Crtc.FIRST_HALF_PICTURE) {
            for (int i = 1; i < count; i += 2) {
                EightPixels.set(into, at + 8 * i, inks[GateArray.BORDER]);
            }
        }
        if (mode == 2) {
            into[at + 8 * count] = (byte) inks[GateArray.BORDER];
        }
    }

    private boolean hasTable(int newMode, int count) {
        if (newMode != mode) {
            mode = newMode;
            untilTable = BYTES_BEFORE_TABLE;
        }
        if (untilTable >= 0) {
            untilTable -= count;
            if (untilTable < 0) {
                makeTable();
            }
        }
        return untilTable < 0;
    }

    private void makeTable() {
        decode(EVERY_BYTE, 0, EVERY_BYTE.length, stretch, 0);
        for (int at = 0; at < 8 * table.length; at++) {
            table[at >> 3] = table[at >> 3] >>> Byte.SIZE | (long) stretch[at] << Long.SIZE - Byte.SIZE;
        }
    }

    private void lookUp(byte[] bytes, int from, int count, byte[] into, int at) {
        long[] eights = table;
        for (int i = 0; i < count; i++) {
            EightPixels.set(into, at + 8 * i, eights[bytes[from + i] & 0xFF]);
        }
    }

    private void decode(byte[] bytes, int from, int count, byte[] into, int at) {
        switch (mode) {
            case 1 -> decodeMode1(bytes, from, count, into, at);
            case 2 -> decodeMode2(bytes, from, count, into, at);
            default -> decodeWide(bytes, from, count, into, at);
        }
    }

    /** Modes 0 and 3. */
    private void decodeWide(byte[] bytes, int from, int count, byte[] into, int at) {
        long[] colours = inks;
        int penMask = PENS_OF_MODE[mode] - 1;
        for (int i = 0; i < count; i++) {
            int b = bytes[from + i];
            long left = colours[MODE_0_PEN[b & 0xFF] & penMask];
            long right = colours[MODE_0_PEN[b << 1 & 0xFF] & penMask];
            EightPixels.set(into, at + 8 * i, left >>> Integer.SIZE | right << Integer.SIZE);
        }
    }

    /** A mask chooses between two inks by flipping the bits in which they differ. */
    private void decodeMode1(byte[] bytes, int from, int count, byte[] into, int at) {
        long paper = inks[0];
        long byLow = paper ^ inks[1];
        long byHigh = paper ^ inks[2];
        long byBoth = byLow ^ inks[2] ^ inks[3];
        for (int i = 0; i < count; i++) {
            int b = bytes[from + i] & 0xFF;
            long low = MODE_1_LOW_BIT[b];
            EightPixels.set(into, at + 8 * i, paper ^ low & byLow ^ MODE_1_HIGH_BIT[b] & (byHigh ^ low & byBoth));
        }
    }

    private void decodeMode2(byte[] bytes, int from, int count, byte[] into, int at) {
        long paper = inks[0];
        long byBit = paper ^ inks[1];
        for (int i = 0; i < count; i++) {
            EightPixels.set(into, at + 8 * i, paper ^ MODE_2_BIT[bytes[from + i] & 0xFF] & byBit);
        }
    }
}
