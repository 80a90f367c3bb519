package typein.hp.panel;

import java.util.Arrays;
import typein.machine.Picture;

/** Draws the display's glass: dark segments, and the faint ones that show on an unlit LCD. */
public final class LcdPicture {
    public static final int WIDTH = 672;
    public static final int HEIGHT = 128;

    private static final int DOT_WIDTH = 8;
    private static final int DOT_HEIGHT = 10;
    private static final int CELL_PITCH = 52;
    private static final int LEFT = 38;
    private static final int TOP = 28;
    private static final int SMALL_DOT = 2;
    private static final byte FAINT = 1;
    private static final byte DARK = 2;
    private static final int GLASS_RGB = 0xB4BEA4;
    private static final int INK_RGB = 0x101814;

    private final byte[] pixels = new byte[WIDTH * HEIGHT];

    private LcdPicture() {}

    public static Picture draw(Lcd lcd) {
        LcdPicture picture = new LcdPicture();
        picture.fill(8, TOP + 3 * DOT_HEIGHT, 22, DOT_HEIGHT - 1, lcd.minus() ? DARK : FAINT);
        for (int i = 0; i < Lcd.CELLS; i++) {
            picture.cell(LEFT + i * CELL_PITCH, lcd.cells().get(i));
        }
        lcd.annunciators().forEach(picture::annunciator);
        int[] palette = {GLASS_RGB, inked(1 + lcd.contrast() / 2), inked(Math.min(100, 44 + 6 * lcd.contrast()))};
        return new Picture(WIDTH, HEIGHT, picture.pixels, palette, 1);
    }

    private void cell(int left, Lcd.Cell cell) {
        for (int column = 0; column < Lcd.COLUMNS; column++) {
            for (int row = 0; row < Lcd.ROWS; row++) {
                byte shade = cell.isDark(column, row) ? DARK : FAINT;
                fill(left + column * DOT_WIDTH, TOP + row * DOT_HEIGHT, DOT_WIDTH - 1, DOT_HEIGHT - 1, shade);
            }
        }
        int x = left + Lcd.COLUMNS * DOT_WIDTH + 2;
        int y = TOP + Lcd.ROWS * DOT_HEIGHT - 7;
        fill(x, y, 7, 8, cell.point() ? DARK : FAINT);
        for (int row = 0; cell.tail() && row < 7; row++) {
            fill(x + 3 - row * 2 / 3, y + 8 + row, 4, 1, DARK);
        }
    }

    private void annunciator(Annunciator annunciator) {
        int x = LEFT + (int) Math.round(annunciator.position() * CELL_PITCH);
        int y = annunciator.isAbove() ? 7 : HEIGHT - 18;
        for (String character : LcdFont.split(annunciator.symbol())) {
            boolean point = character.equals(".");
            Lcd.Cell glyph = new Lcd.Cell(point ? 1 << (Lcd.ROWS - 1) : LcdFont.dots(character), false, false);
            for (int column = 0; column < Lcd.COLUMNS; column++) {
                for (int row = 0; row < Lcd.ROWS; row++) {
                    if (glyph.isDark(column, row)) {
                        fill(x + column * SMALL_DOT, y + row * SMALL_DOT, SMALL_DOT, SMALL_DOT, DARK);
                    }
                }
            }
            x += (point ? 2 : Lcd.COLUMNS + 1) * SMALL_DOT;
        }
    }

    private void fill(int x, int y, int width, int height, byte shade) {
        for (int row = y; row < y + height; row++) {
            Arrays.fill(pixels, row * WIDTH + x, row * WIDTH + x + width, shade);
        }
    }

    private static int inked(int percent) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int glass = GLASS_RGB >> shift & 0xFF;
            int ink = INK_RGB >> shift & 0xFF;
            rgb |= (glass + (ink - glass) * percent / 100) << shift;
        }
        return rgb;
    }
}
