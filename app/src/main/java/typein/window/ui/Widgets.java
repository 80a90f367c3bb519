package typein.window.ui;

import java.util.function.DoubleConsumer;
import typein.window.ui.Canvas.Style;

/** A canvas with a mouse over it: buttons and the like, which are drawn and offered to the mouse in one go. */
final class Widgets extends Canvas {
    /** Between a pane's edge and what it holds. */
    static final float PADDING = 12;

    static final Style SMALL = Style.plain(Theme.TEXT).sized(12.5f);
    static final Style FAINT = Style.plain(Theme.FAINT).sized(12.5f);
    /** For words that quote a listing: in the other fonts, l looks like I, and O like 0. */
    static final Style QUOTING = Style.code(Theme.TEXT).sized(11.5f);

    static final Style HEADING = Style.strong(Theme.FAINT).sized(11);

    private static final float BUTTON_HEIGHT = 22;
    private static final float BUTTON_PADDING = 9;
    private static final float SPACE = 6;
    private static final float BAR_WIDTH = 12;
    private static final float SHORTEST_THUMB = 24;

    final Pointer pointer = new Pointer();

    /** A floating panel, as of a menu. A click on it reaches nothing beneath. */
    void card(Box box, Runnable onClick) {
        shadow(box.moved(0, 4), 10, 18, 0x90000000);
        fill(box, 7, Theme.PANEL);
        outline(box, 7, 1, Theme.LINE);
        pointer.offer(box, onClick);
    }

    /**
     * A button that ends at {@code right}. Returns where the next to its left may end.
     *
     * @param key its shortcut, or empty
     */
    float button(String label, String key, boolean main, float right, float y, Runnable action) {
        Style style = new Style(SMALL.size(), main, main ? Theme.ON_ACCENT : Theme.TEXT);
        Style hint = new Style(11, false, main ? Theme.ON_ACCENT : Theme.FAINT);
        float width = width(label, style) + 2 * BUTTON_PADDING + (key.isEmpty() ? 0 : width(key, hint) + SPACE);
        Box box =
                new Box(Math.round(right - width), Math.round(y - BUTTON_HEIGHT / 2), Math.round(width), BUTTON_HEIGHT);
        boolean hovered = pointer.offer(box, action);
        fill(box, 4, main ? (hovered ? Theme.TEXT : Theme.ACCENT) : (hovered ? Theme.HOVERED : Theme.RAISED));
        float end = text(label, box.x() + BUTTON_PADDING, box.centreY(), style);
        text(key, end + SPACE, box.centreY(), hint);
        return box.x() - SPACE;
    }

    /** One line of text, shortened if it would pass {@code right}. Returns where it ends. */
    float label(String text, float left, float right, float y, Style style) {
        return right <= left ? left : text(shortened(text, right - left, style), left, y, style);
    }

    /** A line along the top of a box. */
    void rule(Box box) {
        fill(new Box(box.x(), Math.round(box.y()), box.width(), 1), 0, Theme.LINE);
    }

    /** A bullet, from {@code left} on. Returns where its text begins. */
    float dot(float left, float y, int colour) {
        fill(new Box(left, y - 4, 8, 8), 4, colour);
        return left + 14;
    }

    void gauge(Box box, double progress) {
        fill(box, 3, Theme.RAISED);
        fill(box.left(box.width() * (float) Math.min(1, progress)), 3, Theme.ACCENT);
    }

    /** At an area's right edge, if not all of {@code whole} shows. Dragging it asks for another {@code first}. */
    void scrollBar(Box area, float first, float shown, float whole, DoubleConsumer scrollTo) {
        if (whole <= shown + 0.5f) {
            return;
        }
        Box track = area.right(BAR_WIDTH).inset(0, 2);
        float length = Math.min(track.height(), Math.max(SHORTEST_THUMB, track.height() * shown / whole));
        float travel = Math.max(1, track.height() - length);
        boolean hovered = pointer.offer(
                track,
                Pointer.Shape.ARROW,
                touch -> scrollTo.accept((touch.y() - track.y() - length / 2) / travel * (whole - shown)));
        Box thumb = new Box(track.x() + 4, track.y() + travel * first / (whole - shown), 5, length);
        fill(thumb, 2.5f, hovered ? Theme.FAINT : Theme.HOVERED);
    }
}
