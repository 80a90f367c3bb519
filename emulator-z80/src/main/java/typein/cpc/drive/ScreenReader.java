package typein.cpc.drive;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import typein.cpc.Cpc;
import typein.cpc.text.Country;

/** Reads the screen's pixels as text, by matching each cell against the lower ROM's font. */
public final class ScreenReader {
    private static final int FONT = 0x3800;
    private static final int ROWS = 25;
    private static final int BYTES_PER_ROW = 80;
    private static final int LINE_STRIDE = 0x800;
    private static final int PENS = 16;
    private static final int FIRST_PICTURE = 127;
    private static final int UNKNOWN = '▒';

    /** By mode, the bits of a byte that hold its leftmost pixel's pen, lowest first. */
    private static final int[][] PEN_BITS = {{7, 3, 5, 1}, {7, 3}, {7}, {7, 3}};

    private static final int[] PIXELS_PER_BYTE = {2, 4, 8, 2};

    private final Cpc cpc;
    private final Map<Long, Integer> ascii = new HashMap<>();
    private final Map<Long, Integer> pictures = new HashMap<>();

    public ScreenReader(Cpc cpc) {
        this.cpc = cpc;
    }

    /** Afresh for each reading, since a saved state brings its own ROM. */
    private void readFont() {
        ascii.clear();
        pictures.clear();
        for (int code = ' '; code < 256; code++) {
            long glyph = 0;
            for (int line = 0; line < 8; line++) {
                glyph = glyph << 8 | cpc.memory().lowerRom(FONT + 8 * code + line);
            }
            (code < FIRST_PICTURE ? ascii : pictures).putIfAbsent(glyph, code);
        }
    }

    /** Whole lines, without trailing blanks or blank last lines. */
    public String text(Country country) {
        readFont();
        int mode = cpc.gateArray().mode();
        int columns = BYTES_PER_ROW * PIXELS_PER_BYTE[mode] / 8;
        byte[][] pensByByte = pensByByte(mode);
        byte[][] cells = new byte[ROWS * columns][];
        int[] pixelsByPen = new int[PENS];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = pens(pensByByte, i / columns, i % columns);
            for (byte pen : cells[i]) {
                pixelsByPen[pen]++;
            }
        }
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < ROWS; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < columns; column++) {
                Integer code = match(cells[row * columns + column], pixelsByPen);
                line.appendCodePoint(code == null ? UNKNOWN : country.likeness(code));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        String lines = text.toString().stripTrailing();
        return lines.isEmpty() ? "" : lines + "\n";
    }

    /** For each byte of the screen, the pens of its pixels from the left. */
    private static byte[][] pensByByte(int mode) {
        byte[][] pens = new byte[256][PIXELS_PER_BYTE[mode]];
        for (int bits = 0; bits < pens.length; bits++) {
            for (int x = 0; x < pens[bits].length; x++) {
                for (int plane = 0; plane < PEN_BITS[mode].length; plane++) {
                    pens[bits][x] |= (byte) ((bits >> (PEN_BITS[mode][plane] - x) & 1) << plane);
                }
            }
        }
        return pens;
    }

    /** The pens of a cell's 64 pixels, in reading order. */
    private byte[] pens(byte[][] pensByByte, int row, int column) {
        int start = cpc.crtc().register(12) << 8 | cpc.crtc().register(13);
        int base = (start & 0x3000) << 2;
        int perByte = pensByByte[0].length;
        int offset = 2 * start + row * BYTES_PER_ROW + column * 8 / perByte;
        byte[] pens = new byte[64];
        for (int line = 0; line < 8; line++) {
            for (int x = 0, at = offset; x < 8; x += perByte, at++) {
                int bits = cpc.memory().ram(base + line * LINE_STRIDE + at % LINE_STRIDE);
                System.arraycopy(pensByByte[bits], 0, pens, 8 * line + x, perByte);
            }
        }
        return pens;
    }

    /** Some pictures are each other's inverse, so the pen that covers more of the screen is tried as paper first. */
    private @Nullable Integer match(byte[] pens, int[] pixelsByPen) {
        int first = pens[0];
        int other = first;
        long shape = 0;
        for (byte pen : pens) {
            if (pen != first && other != first && pen != other) {
                return null;
            }
            other = pen == first ? other : pen;
            shape = shape << 1 | (pen == first ? 0 : 1);
        }
        long likely = pixelsByPen[other] > pixelsByPen[first] ? ~shape : shape;
        Integer code = ascii.getOrDefault(likely, ascii.get(~likely));
        return code != null ? code : pictures.getOrDefault(likely, pictures.get(~likely));
    }
}
