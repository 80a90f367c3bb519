package typein.window.ui;

import typein.hp.panel.Annunciator;
import typein.hp.panel.Lcd;
import typein.window.ui.Canvas.Style;

/** The calculator's liquid-crystal display. Its dots are laid on whole pixels, so that they stay crisp at any size. */
record LcdFace(Widgets ui) {
    private static final int INK = 0x10180F;
    private static final int UNLIT = 0x0E000000 | INK;
    /** In dots: a character, its point, and a gap. */
    private static final float CELL_PITCH = 6.7f;

    private static final float MINUS_ROOM = 3.8f;
    private static final float DOTS_ACROSS = MINUS_ROOM + Lcd.CELLS * CELL_PITCH + 2;
    private static final float DOT_ASPECT = 1.35f;

    /** The size of a dot with the gap after it, of that gap, and of a pixel; all in points. */
    private record Grid(float across, float down, float gap, float pixel) {
        float snap(float points) {
            return Math.round(points / pixel) * pixel;
        }

        Box dot(float left, float top, float column, int row) {
            return new Box(snap(left + column * across), top + row * down, across - gap, down - gap);
        }
    }

    void draw(Box glass, Lcd lcd, Viewport viewport) {
        float radius = glass.height() / 20;
        ui.fill(glass, radius, 0xFFA9B596, 0xFFC3CDB0);
        ui.fill(new Box(glass.x(), glass.y(), glass.width(), glass.height() / 9), radius, 0x48000000, 0);

        float pitch = glass.width() / DOTS_ACROSS;
        float pixel = 1 / viewport.scale();
        int pixels = Math.max(1, (int) (pitch / pixel + 0.3f));
        float gap = pixel * (pixels < 3 ? 0 : pixels < 5 ? 0.45f : pixels / 6f);
        Grid grid = new Grid(pixels * pixel, Math.round(pitch * DOT_ASPECT / pixel) * pixel, gap, pixel);
        int ink = Math.min(0xFF, 0x60 + 0x12 * lcd.contrast()) << 24 | INK;
        float left = glass.x() + (1 + MINUS_ROOM) * pitch;
        float top = grid.snap(glass.centreY() - grid.down() * Lcd.ROWS / 2);

        Box minus = grid.dot(left - MINUS_ROOM * pitch, top, 0, Lcd.ROWS / 2);
        ui.fill(new Box(minus.x(), minus.y(), 2.5f * pitch, minus.height()), 0, lcd.minus() ? ink : UNLIT);
        for (int i = 0; i < Lcd.CELLS; i++) {
            drawCell(lcd.cells().get(i), grid.snap(left + i * CELL_PITCH * pitch), top, grid, ink);
        }
        Style style = new Style(glass.height() * 0.125f, true, ink);
        for (Annunciator lit : lcd.annunciators()) {
            float y = glass.y() + glass.height() * (lit.isAbove() ? 0.16f : 0.88f);
            ui.text(lit.symbol(), left + (float) lit.position() * CELL_PITCH * pitch, y, style);
        }
    }

    private void drawCell(Lcd.Cell cell, float left, float top, Grid grid, int ink) {
        for (int column = 0; column < Lcd.COLUMNS; column++) {
            for (int row = 0; row < Lcd.ROWS; row++) {
                ui.fill(grid.dot(left, top, column, row), 0, cell.isDark(column, row) ? ink : UNLIT);
            }
        }
        Box point = grid.dot(left, top + grid.snap(grid.down() * 0.8f), Lcd.COLUMNS + 0.35f, Lcd.ROWS - 1);
        if (cell.point()) {
            ui.fill(point, 0, ink);
        }
        if (cell.tail()) {
            float y = point.bottom() + grid.gap();
            float tip = point.x() - point.width() / 2;
            ui.polygon(ink, point.x(), y, tip, y + grid.down() * 1.1f, point.right(), y);
        }
    }
}
