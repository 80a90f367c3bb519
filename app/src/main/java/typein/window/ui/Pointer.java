package typein.window.ui;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** The mouse, and what it can press. Whatever draws itself says here where it is; later ones lie on top. */
final class Pointer {
    private record Target(Box box, Runnable action) {}

    private final List<Target> targets = new ArrayList<>();
    private final Vector2f at = new Vector2f(-1, -1);

    /** Called before each frame is drawn. */
    void forgetTargets() {
        targets.clear();
    }

    /** Returns whether the mouse is over the box. */
    boolean offer(Box box, Runnable action) {
        targets.add(new Target(box, action));
        return box.contains(at.x, at.y);
    }

    /** Returns whether it has come over something else. */
    boolean moveTo(Vector2fc points) {
        int before = under();
        at.set(points);
        return under() != before;
    }

    void press() {
        int target = under();
        if (target >= 0) {
            targets.get(target).action().run();
        }
    }

    private int under() {
        int index = targets.size() - 1;
        while (index >= 0 && !targets.get(index).box().contains(at.x, at.y)) {
            index--;
        }
        return index;
    }
}
