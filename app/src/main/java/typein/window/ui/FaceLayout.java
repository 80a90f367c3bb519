package typein.window.ui;

import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;
import typein.hp.panel.Key;

/** Where the calculator's parts are: in its own units, of about a fifth of a millimetre, and in the window. */
public final class FaceLayout {
    static final Box CASE = new Box(0, 0, 400, 750);
    static final Box BEZEL = new Box(14, 16, 372, 152);
    static final Box GLASS = new Box(30, 62, 340, 88);
    static final Box KEYBOARD = new Box(14, 176, 372, 556);

    private static final float SURROUND = 12;
    private static final float KEYS_LEFT = 29;
    private static final float KEYS_TOP = 212;
    private static final float KEY_HEIGHT = 38;
    private static final float ROW_PITCH = 75;
    private static final float NARROW_WIDTH = 43;
    private static final float NARROW_PITCH = 59;
    private static final float WIDE_WIDTH = 52;
    private static final float WIDE_PITCH = 69;

    private final Matrix3x2f toWindow;

    /** The calculator as large as it fits in an area. */
    public FaceLayout(Box area) {
        Box whole = CASE.inset(-SURROUND, -SURROUND);
        Box place = area.fit(whole.width(), whole.height());
        toWindow = new Matrix3x2f()
                .translate(place.x(), place.y())
                .scale(place.width() / whole.width())
                .translate(SURROUND, SURROUND);
    }

    /** How wide an area of this height the calculator fills. */
    static float widthFor(float height) {
        return height * (CASE.width() + 2 * SURROUND) / (CASE.height() + 2 * SURROUND);
    }

    /** The lower rows have four wide keys, flush with the right of those above, and a narrow one on the left. */
    static Box cap(Key key) {
        float y = KEYS_TOP + key.row() * ROW_PITCH;
        if (key.columnsInRow() == 6 || key.column() == 0) {
            float width = NARROW_WIDTH + (key.width() - 1) * NARROW_PITCH;
            return new Box(KEYS_LEFT + key.column() * NARROW_PITCH, y, width, KEY_HEIGHT);
        }
        float right = KEYS_LEFT + 5 * NARROW_PITCH + NARROW_WIDTH;
        return new Box(right - WIDE_WIDTH - (4 - key.column()) * WIDE_PITCH, y, WIDE_WIDTH, KEY_HEIGHT);
    }

    /** Where in the window a click presses a key. Its labels count as part of it. */
    public Box target(Key key) {
        return inWindow(cap(key).inset(-7, -15).moved(0, -7));
    }

    Box inWindow(Box box) {
        Vector2f corner = toWindow.transformPosition(new Vector2f(box.x(), box.y()));
        Vector2f size = toWindow.transformDirection(new Vector2f(box.width(), box.height()));
        return new Box(corner.x, corner.y, size.x, size.y);
    }

    Matrix3x2fc toWindow() {
        return toWindow;
    }
}
