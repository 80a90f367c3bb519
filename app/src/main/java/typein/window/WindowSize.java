package typein.window;

import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;
import typein.runner.session.MachineKind;
import typein.window.store.Settings;
import typein.window.store.Settings.Level;
import typein.window.ui.Box;
import typein.window.ui.StageLayout;

/** Gives each machine its own size of window, which grows and shrinks by the panes and bars that come and go. */
final class WindowSize {
    private record Parts(MachineKind kind, boolean bars, boolean listing, boolean page) {}

    private final HostWindow window;
    private final Settings settings;
    private @Nullable Parts parts;
    /** What all but the machine took when the parts last changed. */
    private final Vector2f surround = new Vector2f();
    /** What the screen had no room for. */
    private final Vector2f lacking = new Vector2f();

    WindowSize(HostWindow window, Settings settings) {
        this.window = window;
        this.settings = settings;
    }

    /** Returns whether the window has changed. */
    boolean fit(MachineKind kind, boolean page) {
        Parts now = new Parts(kind, settings.is(Settings.Flag.BARS), settings.is(StageLayout.paneFlag(kind)), page);
        Parts before = parts;
        if (now.equals(before)) {
            // The splitter may have moved.
            surround.set(StageLayout.surround(kind, settings, page));
            return false;
        }
        Vector2f size;
        if (before == null || before.kind() != kind) {
            remember();
            size = usual(kind).sub(StageLayout.surround(kind, settings, false));
        } else {
            size = wanted().sub(surround);
        }
        parts = now;
        surround.set(StageLayout.surround(kind, settings, page));
        size.add(surround);
        if (before != null) {
            // A pane's setting is kept at once, and so must its room be, in case the process is ended from outside.
            keep(size);
        }
        lacking.set(size).sub(window.screenSize()).max(new Vector2f());
        window.resize(size.sub(lacking));
        return true;
    }

    void remember() {
        keep(wanted());
    }

    /** For the next run, in which no page will show. */
    private void keep(Vector2fc size) {
        Parts now = parts;
        if (now != null && !window.isMaximised() && !window.isMinimised()) {
            float width = size.x() - (now.page() ? StageLayout.PAGE_WIDTH : 0);
            settings.setNearest(widthOf(now.kind()), Math.round(width));
            settings.setNearest(heightOf(now.kind()), Math.round(size.y()));
        }
    }

    private Vector2f wanted() {
        Box bounds = window.viewport().bounds();
        return new Vector2f(bounds.width(), bounds.height()).add(lacking);
    }

    private Vector2f usual(MachineKind kind) {
        int width = settings.get(widthOf(kind));
        int height = settings.get(heightOf(kind));
        boolean usable = width > 0 && height > 0 && height <= window.screenSize().y;
        return usable ? new Vector2f(width, height) : StageLayout.naturalSize(kind, settings, window.screenSize());
    }

    private static Level widthOf(MachineKind kind) {
        return kind == MachineKind.CPC ? Level.CPC_WIDTH : Level.HP32S_WIDTH;
    }

    private static Level heightOf(MachineKind kind) {
        return kind == MachineKind.CPC ? Level.CPC_HEIGHT : Level.HP32S_HEIGHT;
    }
}
