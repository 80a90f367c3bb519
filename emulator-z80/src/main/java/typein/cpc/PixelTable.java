package typein.cpc;

/**
 * The eight pixels of each screen byte in one mode, as a {@code long}.
 *
 * <p>Raster effects change an ink more often than a table could follow. So the pen that changed last is left loose: its
 * pixels are corrected as they are painted, until another pen changes or a stretch is long enough to pay for new entries.
 */
final class PixelTable {
    /** For each mode, the bits of a byte that make its first pixel's pen, from the pen's lowest. */
    private static final int[][] PEN_BITS = {{7, 3, 5, 1}, {7, 3}, {7}, {7, 3}};

    private static final int[] PIXELS_IN_BYTE = {2, 4, 8, 2};
    private static final int BYTES = 256;
    private static final int LONG_STRETCH = 32;

    private final long[] table = new long[BYTES];
    /** For each pen and byte, all ones in the pixels that have that pen. */
    private final long[][] pixelsOfPen;
    /** The colour that each pen has in the table, eight times over. */
    private final long[] inks;

    private int loosePen;
    /** The bits in which the loose pen's colour differs from that. */
    private long difference;

    PixelTable(int mode) {
        inks = new long[1 << PEN_BITS[mode].length];
        pixelsOfPen = new long[inks.length][BYTES];
        int pixelBits = Long.SIZE / PIXELS_IN_BYTE[mode];
        for (int b = 0; b < BYTES; b++) {
            for (int pixel = 0; pixel < PIXELS_IN_BYTE[mode]; pixel++) {
                pixelsOfPen[firstPen(b << pixel, PEN_BITS[mode])][b] |= (1L << pixelBits) - 1 << pixel * pixelBits;
            }
        }
    }

    private static int firstPen(int screenByte, int[] bits) {
        int pen = 0;
        for (int i = 0; i < bits.length; i++) {
            pen |= (screenByte >> bits[i] & 1) << i;
        }
        return pen;
    }

    /** Takes a pen's colour, eight times over. A pen that the mode lacks is ignored. */
    void setInk(int pen, long ink) {
        if (pen >= inks.length || ink == (pen == loosePen ? inks[pen] ^ difference : inks[pen])) {
            return;
        }
        if (pen != loosePen) {
            settle();
            loosePen = pen;
        }
        difference = ink ^ inks[pen];
    }

    void paint(byte[] bytes, int from, int count, byte[] into, int at) {
        if (difference != 0 && count < LONG_STRETCH) {
            lookUpAndCorrect(bytes, from, count, into, at);
        } else {
            settle();
            lookUp(bytes, from, count, into, at);
        }
    }

    private void lookUp(byte[] bytes, int from, int count, byte[] into, int at) {
        long[] eights = table;
        for (int i = 0; i < count; i++) {
            EightPixels.set(into, at + 8 * i, eights[bytes[from + i] & eights.length - 1]);
        }
    }

    private void lookUpAndCorrect(byte[] bytes, int from, int count, byte[] into, int at) {
        long[] eights = table;
        long[] loose = pixelsOfPen[loosePen];
        long flips = difference;
        for (int i = 0; i < count; i++) {
            int b = bytes[from + i];
            EightPixels.set(into, at + 8 * i, eights[b & eights.length - 1] ^ loose[b & loose.length - 1] & flips);
        }
    }

    private void settle() {
        if (difference == 0) {
            return;
        }
        long[] eights = table;
        long[] loose = pixelsOfPen[loosePen];
        long flips = difference;
        for (int b = 0; b < BYTES; b++) {
            eights[b] ^= loose[b] & flips;
        }
        inks[loosePen] ^= flips;
        difference = 0;
    }
}
