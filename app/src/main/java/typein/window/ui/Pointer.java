package typein.window.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** The mouse, and what it can press. Whatever draws itself says here where it is; later ones lie on top. */
public final class Pointer {
    /** What the mouse looks like. */
    public enum Shape {
        ARROW,
        TEXT,
        SPLIT
    }

    /**
     * A press of the button, or a move while it is down.
     *
     * @param clicks 2 for a double click, and 0 for a move
     */
    record Touch(float x, float y, int clicks, boolean shift) {}

    /** Takes the press, and then each move until the button goes up. */
    interface Drag {
        void at(Touch touch);
    }

    private record Target(Box box, Shape shape, Drag drag) {}

    private record Wheel(Box box, boolean zooms, IntConsumer lines) {}

    private static final long DOUBLE_CLICK_MILLIS = 400;
    private static final float DOUBLE_CLICK_POINTS = 4;

    private final List<Target> targets = new ArrayList<>();
    private final List<Wheel> wheels = new ArrayList<>();
    private final Vector2f at = new Vector2f(-1, -1);
    private final Vector2f pressedAt = new Vector2f();
    private long pressedMillis;
    private int clicks;
    private @Nullable Target held;

    /** Called before each frame is drawn. */
    void forgetTargets() {
        targets.clear();
        wheels.clear();
    }

    /** Returns whether the mouse is over the box. */
    boolean offer(Box box, Runnable action) {
        return offer(box, Shape.ARROW, touch -> {
            if (touch.clicks() > 0) {
                action.run();
            }
        });
    }

    boolean offer(Box box, Shape shape, Drag drag) {
        targets.add(new Target(box, shape, drag));
        return box.contains(at.x, at.y);
    }

    void offerWheel(Box box, IntConsumer lines) {
        wheels.add(new Wheel(box, false, lines));
    }

    /** For the wheel with Ctrl. */
    void offerZoom(Box box, IntConsumer lines) {
        wheels.add(new Wheel(box, true, lines));
    }

    /** Returns whether it is dragging, or has come over something else. */
    boolean moveTo(Vector2fc points) {
        int before = under();
        at.set(points);
        if (held != null && at.distance(pressedAt) >= DOUBLE_CLICK_POINTS) {
            pressedAt.set(Float.MAX_VALUE);
            held.drag().at(new Touch(at.x, at.y, 0, false));
            return true;
        }
        return under() != before;
    }

    /** A drag goes on outside the window. */
    void leave() {
        if (held == null) {
            at.set(-1, -1);
        }
    }

    public Shape shape() {
        return held != null
                ? held.shape()
                : under() < 0 ? Shape.ARROW : targets.get(under()).shape();
    }

    public void press(boolean shift) {
        long nowMillis = Messages.millis();
        boolean again = nowMillis - pressedMillis < DOUBLE_CLICK_MILLIS && at.distance(pressedAt) < DOUBLE_CLICK_POINTS;
        clicks = again ? clicks + 1 : 1;
        pressedMillis = nowMillis;
        pressedAt.set(at);
        if (under() >= 0) {
            held = targets.get(under());
            held.drag().at(new Touch(at.x, at.y, clicks, shift));
        }
    }

    public void release() {
        held = null;
    }

    public void scroll(int lines, boolean zooming) {
        wheels.stream()
                .filter(wheel -> wheel.zooms() == zooming && wheel.box().contains(at.x, at.y))
                .reduce((below, above) -> above)
                .ifPresent(wheel -> wheel.lines().accept(lines));
    }

    private int under() {
        int index = targets.size() - 1;
        while (index >= 0 && !targets.get(index).box().contains(at.x, at.y)) {
            index--;
        }
        return index;
    }
}
