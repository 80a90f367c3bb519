package typein.window.ui;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;
import typein.runner.play.CalculatorLayout;
import typein.window.engine.Display;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** The calculator's case and keys. */
record CalculatorFace(Widgets ui) {
    private static final int ORANGE = 0xFFF09A38;
    private static final int BLUE = 0xFF6DB9E8;
    private static final int LEGEND = 0xFFF6F3EC;
    private static final int LETTER = 0xFFB9B5AB;
    private static final int DARK_LEGEND = 0xFF1E1A16;
    private static final float TRAVEL = 2.5f;
    private static final float RAISED_SIZE = 0.72f;

    /** @param reachable false while a menu or a sheet lies over the keys */
    void draw(Box area, Display.Panel panel, Viewport viewport, boolean reachable, Consumer<Key> press) {
        FaceLayout layout = new FaceLayout(area);
        Key hovered = reachable ? offerKeys(layout, press) : null;
        ui.transformed(layout.toWindow(), () -> {
            drawCase(panel.faceplate());
            for (Key key : Key.values()) {
                drawLabels(key, panel.faceplate());
                drawCap(key, panel.faceplate(), panel.down().contains(key), key == hovered);
            }
        });
        new LcdFace(ui).draw(layout.inWindow(FaceLayout.GLASS), panel.lcd(), viewport);
        if (hovered != null) {
            drawHint(CalculatorLayout.hint(hovered, panel.faceplate()), layout.inWindow(FaceLayout.cap(hovered)), area);
        }
    }

    private @Nullable Key offerKeys(FaceLayout layout, Consumer<Key> press) {
        Key hovered = null;
        for (Key key : Key.values()) {
            hovered = ui.pointer.offer(layout.target(key), () -> press.accept(key)) ? key : hovered;
        }
        return hovered;
    }

    private void drawCase(Faceplate faceplate) {
        Box body = FaceLayout.CASE;
        ui.shadow(body.moved(0, 4), 26, 16, 0xC0000000);
        ui.fill(body, 24, 0xFF45413E, 0xFF282523);
        ui.outline(body, 24, 1.5f, 0x30FFFFFF);

        Box bezel = FaceLayout.BEZEL;
        ui.fill(bezel, 12, 0xFF34322F, 0xFF1F1E1C);
        ui.outline(bezel, 12, 1.2f, 0xFF8D887C);
        float y = bezel.y() + 24;
        Box glass = FaceLayout.GLASS;
        ui.text("Typein", glass.x(), y, new Style(17, true, LEGEND));
        Style kind = new Style(11.5f, true, ORANGE);
        ui.text("RPN SCIENTIFIC", glass.right(), y + 2, Align.RIGHT, kind);
        float modelRight = glass.right() - ui.width("RPN SCIENTIFIC", kind) - 9;
        ui.text(faceplate.modelName(), modelRight, y - 1, Align.RIGHT, new Style(20, true, LEGEND));
        ui.fill(glass.inset(-3, -3), 7, 0xFF0A0A09, 0xFF45433E);

        ui.fill(FaceLayout.KEYBOARD, 12, 0xFF2F2B29, 0xFF24211F);
        ui.outline(FaceLayout.KEYBOARD, 12, 1.2f, 0x70000000);
    }

    private void drawLabels(Key key, Faceplate faceplate) {
        Box cap = FaceLayout.cap(key);
        String left = faceplate.label(key, Shift.LEFT);
        String right = faceplate.label(key, Shift.RIGHT);
        boolean two = !right.isEmpty() && !right.equals(left);
        float room = cap.width() + 12;
        Style probe = new Style(two ? 11.5f : 13.5f, true, ORANGE);
        float needed = legendWidth(left, probe) + (two ? legendWidth(right, probe) + 6 : 0);
        float size = probe.size() * Math.min(1, (room - 2) / Math.max(1, needed));
        float leftWidth = legendWidth(left, probe.sized(size));
        float rightWidth = legendWidth(right, probe.sized(size));
        float spread = Math.max(leftWidth + rightWidth + 4, cap.width() - 4) / 2;
        float y = cap.y() - 12;
        float leftX = two ? cap.centreX() - spread + leftWidth / 2 : cap.centreX();
        drawLabel(
                left,
                leftX,
                y,
                new Style(size, true, right.equals(left) ? BLUE : ORANGE),
                faceplate.opensMenu(key, Shift.LEFT));
        if (two) {
            float rightX = cap.centreX() + spread - rightWidth / 2;
            drawLabel(right, rightX, y, new Style(size, true, BLUE), faceplate.opensMenu(key, Shift.RIGHT));
        }
        ui.text(faceplate.letter(key), cap.right() + 2.5f, cap.bottom() - 1, new Style(11, true, LETTER));
        ui.text(faceplate.under(key), cap.centreX(), cap.bottom() + 14, Align.CENTRE, new Style(11.5f, true, LEGEND));
    }

    /** A label that opens a menu stands on a darker patch. */
    private void drawLabel(String label, float x, float y, Style style, boolean menu) {
        if (menu) {
            float width = legendWidth(label, style) + 5;
            ui.fill(new Box(x - width / 2, y - 8, width, 16), 3, 0xFF141211);
        }
        drawLegend(label, x, y, style);
    }

    private void drawCap(Key key, Faceplate faceplate, boolean down, boolean hovered) {
        Box rest = FaceLayout.cap(key);
        Box cap = rest.moved(0, down ? TRAVEL : 0);
        Shift shift = faceplate.shiftOf(key);
        int[] shades = switch (shift) {
            case LEFT -> new int[] {0xFFF9B055, 0xFFDE8524, 0xFF99570F};
            case RIGHT -> new int[] {0xFF8CCBF2, 0xFF519FD2, 0xFF2E6A93};
            case NONE -> new int[] {0xFF57524E, 0xFF3A3633, 0xFF1E1C1A};
        };
        ui.fill(rest.inset(-1.5f, -2.5f).moved(0, 1.5f), 7, 0xFF0C0B0A);
        ui.fill(new Box(cap.x(), cap.y(), cap.width(), rest.bottom() + TRAVEL - cap.y()), 5.5f, shades[2]);
        Box top = new Box(cap.x(), cap.y(), cap.width(), cap.height() - 2);
        ui.fill(top, 5.5f, shades[down ? 1 : 0], shades[down ? 2 : 1]);
        ui.outline(top, 5.5f, 1, hovered ? 0x80FFFFFF : 0x1CFFFFFF);

        String legend = faceplate.cap(key);
        float size = legend.length() > 1 ? 15.5f : "+-×÷.".contains(legend) ? 25 : 20;
        Style style = new Style(size, true, shift == Shift.NONE ? LEGEND : DARK_LEGEND);
        drawLegend(legend.equals(".") ? "•" : legend, top.centreX(), top.centreY(), style);
    }

    private void drawHint(String hint, Box cap, Box area) {
        Style style = Style.strong(Theme.ON_ACCENT).sized(12);
        float width = ui.width(hint, style) + 14;
        float left = Math.max(area.x(), Math.min(cap.centreX() - width / 2, area.right() - width));
        Box tag = new Box(left, cap.bottom() - 3, width, 19);
        ui.fill(tag, 5, Theme.TEXT);
        ui.text(hint, tag.centreX(), tag.centreY(), Align.CENTRE, style);
    }

    /** Centred. What follows a caret is raised. */
    private void drawLegend(String label, float x, float y, Style style) {
        String[] parts = typeset(label);
        float right = ui.text(parts[0], x - legendWidth(label, style) / 2, y, style);
        if (parts.length > 1) {
            ui.text(parts[1], right, y - style.size() * 0.33f, raised(style));
        }
    }

    private float legendWidth(String label, Style style) {
        String[] parts = typeset(label);
        return ui.width(parts[0], style) + (parts.length > 1 ? ui.width(parts[1], raised(style)) : 0);
    }

    private static Style raised(Style style) {
        return style.sized(style.size() * RAISED_SIZE);
    }

    private static String[] typeset(String label) {
        return label.replace('-', '−').replace("<>", "⇄").replace("x√y", "ˣ√y").split("\\^", 2);
    }
}
