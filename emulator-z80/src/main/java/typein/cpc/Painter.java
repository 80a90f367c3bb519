package typein.cpc;

import static typein.cpc.Monitor.HEIGHT;
import static typein.cpc.Monitor.PIXELS_PER_MICRO;
import static typein.cpc.Monitor.WIDTH;

import java.util.Arrays;
import typein.machine.Picture;

/**
 * Turns screen bytes into pixels, eight at a time in a {@code long}. Its tables hold pen bits, not colours, so a
 * program that changes inks on every line costs no more than one that does not.
 */
final class Painter {
    /** The signal during blanking. The others come from {@link #signal}. */
    static final int BLANK = 3 << 2;

    private static final long EACH_PIXEL = 0x0101010101010101L;
    private static final long LEFT_HALF = 0xFFFFFFFFL;

    // For each screen byte, all ones in the pixels whose pen has a certain bit set.
    private static final long[] MODE_2_BIT = new long[256];
    private static final long[] MODE_1_LOW_BIT = new long[256];
    private static final long[] MODE_1_HIGH_BIT = new long[256];
    /** The pen of the left pixel. The right one's bits lie one place lower. */
    private static final byte[] MODE_0_PEN = new byte[256];

    static {
        for (int b = 0; b < 256; b++) {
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

    private boolean stale;
    private int signal;
    // The beam, from the top left corner of the glass.
    private int x;
    private int y;

    /** What the gate array puts out, given the CRTC's DISPEN and the mode. */
    static int signal(int display, int mode) {
        return display << 2 | mode;
    }

    void begin(int beamX, int line, int[] colours) {
        stale = true;
        signal = BLANK;
        x = beamX - Monitor.LEFT_EDGE;
        y = line - Monitor.TOP_EDGE;
        for (int pen = 0; pen < colours.length; pen++) {
            setInk(pen, colours[pen]);
        }
    }

    /** Wipes the glass, once a frame: whatever the beam does not light is black. */
    void prepare() {
        if (stale) {
            stale = false;
            Arrays.fill(pixels, (byte) Palette.BLACK);
        }
    }

    Picture picture() {
        return picture;
    }

    void setSignal(int newSignal) {
        signal = newSignal;
    }

    void setInk(int pen, int colour) {
        inks[pen] = colour * EACH_PIXEL;
    }

    void newLine(int beamX) {
        x = beamX - Monitor.LEFT_EDGE;
        y++;
    }

    /** Moves the beam on within its line, showing the bytes from {@code from} if the signal is a picture. */
    void paint(byte[] bytes, int from, int micros) {
        int end = x + micros * PIXELS_PER_MICRO;
        if (signal != BLANK && y >= 0 && y < HEIGHT && micros > 0) {
            if (signal >> 2 == Crtc.BORDER) {
                paintBorder(x, end);
            } else {
                paintPicture(bytes, from, 2 * micros, end);
            }
        }
        x = end;
    }

    private void paintBorder(int start, int end) {
        if (end > 0 && start < WIDTH) {
            int row = y * WIDTH;
            Arrays.fill(pixels, row + Math.max(start, 0), row + Math.min(end, WIDTH), (byte) inks[GateArray.BORDER]);
        }
    }

    private void paintPicture(byte[] bytes, int from, int count, int end) {
        int mode = signal & 3;
        switch (mode) {
            case 1 -> decodeMode1(bytes, from, count);
            case 2 -> decodeMode2(bytes, from, count);
            default -> decodeWide(bytes, from, count, mode == 0 ? 0x0F : 0x03);
        }
        if (signal >> 2 == Crtc.FIRST_HALF_PICTURE) {
            for (int i = 1; i < count; i += 2) {
                EightPixels.set(stretch, 8 * i, inks[GateArray.BORDER]);
            }
        }
        int start = x;
        if (mode == 2) { // its pixels leave the gate array one pixel early
            start--;
            stretch[8 * count] = (byte) inks[GateArray.BORDER];
        }
        int left = Math.max(start, 0);
        int right = Math.min(end, WIDTH);
        if (left < right) {
            System.arraycopy(stretch, left - start, pixels, y * WIDTH + left, right - left);
        }
    }

    /** Modes 0 and 3. */
    private void decodeWide(byte[] bytes, int from, int count, int penMask) {
        for (int i = 0; i < count; i++) {
            int b = bytes[from + i];
            long left = inks[MODE_0_PEN[b & 0xFF] & penMask];
            long right = inks[MODE_0_PEN[b << 1 & 0xFF] & penMask];
            EightPixels.set(stretch, 8 * i, choose(LEFT_HALF, right, left));
        }
    }

    private void decodeMode1(byte[] bytes, int from, int count) {
        long ink0 = inks[0];
        long ink1 = inks[1];
        long ink2 = inks[2];
        long ink3 = inks[3];
        for (int i = 0; i < count; i++) {
            int b = bytes[from + i] & 0xFF;
            long low = MODE_1_LOW_BIT[b];
            EightPixels.set(
                    stretch, 8 * i, choose(MODE_1_HIGH_BIT[b], choose(low, ink0, ink1), choose(low, ink2, ink3)));
        }
    }

    private void decodeMode2(byte[] bytes, int from, int count) {
        long ink0 = inks[0];
        long ink1 = inks[1];
        for (int i = 0; i < count; i++) {
            EightPixels.set(stretch, 8 * i, choose(MODE_2_BIT[bytes[from + i] & 0xFF], ink0, ink1));
        }
    }

    private static long choose(long mask, long whereClear, long whereSet) {
        return whereClear ^ mask & (whereClear ^ whereSet);
    }
}
