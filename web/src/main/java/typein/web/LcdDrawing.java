package typein.web;

import typein.hp.panel.Annunciator;
import typein.hp.panel.Lcd;

/** The calculator's display as SVG, which is sharp at any size. A dot with its gap is 10 units wide. */
final class LcdDrawing {
    private static final int WIDTH = 862;
    private static final int HEIGHT = 222;
    private static final int LEFT = 48;
    private static final int TOP = 62;
    private static final int CELL_PITCH = 67;
    private static final int ACROSS = 10;
    private static final int DOWN = 14;

    private LcdDrawing() {}

    static String svg(Lcd lcd) {
        StringBuilder lit = new StringBuilder();
        StringBuilder unlit = new StringBuilder();
        (lcd.minus() ? lit : unlit).append(dot(ACROSS, TOP + Lcd.ROWS / 2 * DOWN, 25));
        for (int i = 0; i < Lcd.CELLS; i++) {
            Lcd.Cell cell = lcd.cells().get(i);
            int left = LEFT + i * CELL_PITCH;
            for (int column = 0; column < Lcd.COLUMNS; column++) {
                for (int row = 0; row < Lcd.ROWS; row++) {
                    (cell.isDark(column, row) ? lit : unlit)
                            .append(dot(left + column * ACROSS, TOP + row * DOWN, ACROSS - 1));
                }
            }
            int x = left + Lcd.COLUMNS * ACROSS + 4;
            int y = TOP + Lcd.ROWS * DOWN - 3;
            lit.append(cell.point() ? dot(x, y, ACROSS - 1) : "");
            lit.append(cell.tail() ? "M" + x + " " + (y + DOWN) + "h9l-14 15z" : "");
        }
        StringBuilder svg = new StringBuilder("<svg viewBox='0 0 " + WIDTH + " " + HEIGHT + "'>")
                .append("<path opacity='.055' d='" + unlit + "'/>")
                .append("<g opacity='" + Math.min(100, 38 + 7 * lcd.contrast()) + "%'><path d='" + lit + "'/>");
        for (Annunciator sign : lcd.annunciators()) {
            svg.append("<text x='" + (int) (LEFT + sign.position() * CELL_PITCH) + "' y='"
                    + (sign.isAbove() ? TOP - 17 : HEIGHT - 14) + "'>" + sign.symbol() + "</text>");
        }
        return svg.append("</g></svg>").toString();
    }

    private static String dot(int x, int y, int width) {
        return "M" + x + " " + y + "h" + width + "v" + (DOWN - 1) + "h-" + width + "z";
    }
}
