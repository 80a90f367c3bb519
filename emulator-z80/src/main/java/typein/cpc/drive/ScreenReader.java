package typein.cpc.drive;

import java.nio.ByteBuffer;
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
        // Most cells are like many others, so each pattern is looked at once.
        Map<ByteBuffer, Pattern> patterns = new HashMap<>();
        Pattern[] cells = new Pattern[ROWS * columns];
        for (int i = 0; i < cells.length; i++) {
            cells[i] =
                    patterns.computeIfAbsent(bytes(mode, i / columns, i % columns), bytes -> new Pattern(mode, bytes));
            cells[i].count++;
        }
        int[] pixelsByPen = new int[PENS];
        for (Pattern pattern : patterns.values()) {
            for (byte pen : pattern.pens) {
                pixelsByPen[pen] += pattern.count;
            }
        }
        for (Pattern pattern : patterns.values()) {
            Integer code = match(pattern.pens, pixelsByPen);
            pattern.character = code == null ? UNKNOWN : country.likeness(code);
        }
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < ROWS; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < columns; column++) {
                line.appendCodePoint(cells[row * columns + column].character);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        String lines = text.toString().stripTrailing();
        return lines.isEmpty() ? "" : lines + "\n";
    }

    /** A cell's bytes, in reading order. */
    private ByteBuffer bytes(int mode, int row, int column) {
        int start = cpc.crtc().register(12) << 8 | cpc.crtc().register(13);
        int base = (start & 0x3000) << 2;
        int width = 8 / PIXELS_PER_BYTE[mode];
        int offset = 2 * start + row * BYTES_PER_ROW + column * width;
        byte[] bytes = new byte[8 * width];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) cpc.memory().ram(base + i / width * LINE_STRIDE + (offset + i % width) % LINE_STRIDE);
        }
        return ByteBuffer.wrap(bytes);
    }

    /** The pens of a cell's 64 pixels, how many cells look so, and what they read as. */
    private static final class Pattern {
        final byte[] pens = new byte[64];
        int count;
        int character;

        Pattern(int mode, ByteBuffer bytes) {
            int perByte = PIXELS_PER_BYTE[mode];
            for (int i = 0; i < pens.length; i++) {
                for (int plane = 0; plane < PEN_BITS[mode].length; plane++) {
                    pens[i] |= (byte) ((bytes.get(i / perByte) >> (PEN_BITS[mode][plane] - i % perByte) & 1) << plane);
                }
            }
        }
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
