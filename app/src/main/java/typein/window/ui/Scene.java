package typein.window.ui;

import java.nio.file.Path;
import java.util.List;
import org.joml.Vector2fc;
import org.lwjgl.opengl.GL31C;
import typein.hp.panel.Key;
import typein.machine.Picture;
import typein.runner.play.HostKey;
import typein.runner.play.Motion;
import typein.window.editor.Preface;
import typein.window.engine.Display;
import typein.window.engine.View;
import typein.window.store.Settings;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** Everything in the window, from back to front. It needs a current OpenGL context. */
public final class Scene implements AutoCloseable {
    /** What the scene asks of the rest of the program. */
    public interface Controls {
        List<Menu> menus(View view);

        /** The settings that are not as usual, in a word or two each. */
        List<String> modes(View view);

        /** The keys that a newcomer needs first. */
        String keys(View view);

        void press(Key key);

        void recover(Path copy);
    }

    private static final float SPLITTER = 6;

    private final Settings settings;
    private final Canvas canvas = new Canvas();
    private final Pointer pointer = new Pointer();
    private final Widgets widgets = new Widgets(canvas, pointer);
    private final Messages messages;
    private final MonitorRenderer monitor = new MonitorRenderer();
    private final CalculatorFace face = new CalculatorFace(canvas, pointer);
    private final SidePanel sidePanel = new SidePanel(widgets);
    private final ListingPane listing = new ListingPane(widgets);
    private final PagePane page = new PagePane(widgets);
    private final MenuBar menuBar = new MenuBar(canvas, pointer);
    private final StatusBar statusBar = new StatusBar(widgets);
    private final Toasts toasts;
    private final SheetOverlay overlay = new SheetOverlay(widgets);
    /** Hidden bars come back while the mouse is at the top. */
    private boolean peeking;

    public Scene(Settings settings, Messages messages) {
        this.messages = messages;
        toasts = new Toasts(widgets, messages);
        this.settings = settings;
    }

    public void draw(Viewport viewport, View view, Controls controls, Bench bench) {
        Box window = viewport.bounds();
        StageLayout layout = StageLayout.of(window, view.kind(), settings, bench.showsPage());

        GL31C.glClearColor(0, 0, 0, 1);
        GL31C.glClear(GL31C.GL_COLOR_BUFFER_BIT | GL31C.GL_STENCIL_BUFFER_BIT);
        if (view.display() instanceof Display.Monitor screen) {
            Picture picture = screen.picture();
            boolean green = settings.is(Settings.Flag.GREEN_MONITOR);
            monitor.draw(
                    picture, green ? Phosphor.green(picture.palette()) : picture.palette(), layout.machine(), viewport);
        }
        GL31C.glViewport(0, 0, viewport.pixelWidth(), viewport.pixelHeight());
        pointer.forgetTargets();
        pointer.offer(layout.machine(), () -> bench.setFocus(false));
        canvas.frame(viewport, () -> {
            Box beneathToasts = layout.machine();
            if (view.display() instanceof Display.Panel panel) {
                canvas.fill(layout.machine(), 0, Theme.BACKGROUND);
                face.draw(layout.machine(), panel, viewport, !isCovered(), key -> {
                    bench.setFocus(false);
                    controls.press(key);
                });
                beneathToasts = layout.listing().width() > 0 ? layout.listing() : beneathToasts;
            }
            if (layout.listing().width() > 0) {
                drawBench(layout, view, bench);
            }
            drawMotion(layout.machine(), view.motion());
            toasts.draw(beneathToasts, controls::recover);
            overlay.draw(layout.stage());
            if (settings.is(Settings.Flag.BARS)) {
                statusBar.draw(
                        window, view, controls.modes(view), controls.keys(view), bench.hasFocus() ? "" : view.hint());
            }
            if (settings.is(Settings.Flag.BARS) || peeking || menuBar.isOpen()) {
                menuBar.draw(window, controls.menus(view));
            }
        });
    }

    public Pointer pointer() {
        return pointer;
    }

    /** Returns whether the window must be drawn again. */
    public boolean moveMouse(Vector2fc points) {
        boolean wasPeeking = peeking;
        peeking = points.y() >= 0 && points.y() < MenuBar.HEIGHT;
        return pointer.moveTo(points) || peeking != wasPeeking;
    }

    public void mouseLeft() {
        peeking = false;
        pointer.leave();
    }

    /** Whether a menu or a sheet lies over the machine, and takes the keys. */
    public boolean isCovered() {
        return overlay.isOpen() || menuBar.isOpen();
    }

    public void keyOnCover(HostKey key, List<Menu> menus) {
        if (menuBar.isOpen()) {
            menuBar.keyDown(key, menus);
        } else {
            overlay.keyDown(key);
        }
    }

    public void characterOnCover(int codePoint) {
        overlay.character(codePoint);
    }

    /** Opens a menu for the keyboard. */
    public void openMenu(int index) {
        overlay.show(null);
        menuBar.open(index);
    }

    public void uncover() {
        overlay.show(null);
        menuBar.close();
    }

    public void show(Sheet sheet) {
        menuBar.close();
        overlay.show(sheet);
    }

    /** Shows a long sheet as if this had been typed to narrow it. */
    public void show(Sheet sheet, String query) {
        show(sheet);
        query.codePoints().forEach(overlay::character);
    }

    /** Shows a sheet, or takes it away if it is showing. */
    public void toggle(Sheet sheet) {
        menuBar.close();
        overlay.show(overlay.shows(sheet.title()) ? null : sheet);
    }

    public Messages messages() {
        return messages;
    }

    @Override
    public void close() {
        canvas.close();
    }

    private void drawBench(StageLayout layout, View view, Bench bench) {
        Box area = layout.listing();
        if (view.display() instanceof Display.Panel panel) {
            if (panel.insides().stack().isEmpty()) {
                canvas.fill(area, 0, Theme.BAR);
                widgets.label(
                        "Only our firmware's memory can be read.",
                        area.x() + ListingPane.PADDING,
                        area.right(),
                        area.y() + 20,
                        Widgets.FAINT);
                return;
            }
            area = sidePanel.draw(
                    area,
                    panel.insides(),
                    Preface.of(view.document().text().string()).paragraphs());
        }
        listing.draw(area, view, bench);
        if (layout.page().width() > 0) {
            page.draw(layout.page(), bench);
        }
        widgets.rule(
                layout.stage().right(layout.listing().width() + layout.page().width()));
        if (view.display() instanceof Display.Monitor) {
            float right = area.right();
            pointer.offer(area.left(SPLITTER).moved(-SPLITTER + 1, 0), Pointer.Shape.SPLIT, touch -> {
                settings.setNearest(Settings.Level.LISTING_WIDTH, Math.round(right - touch.x()));
            });
        }
    }

    private void drawMotion(Box stage, Motion motion) {
        String text = switch (motion) {
            case RUNNING -> "";
            case PAUSED -> "Paused";
            case REWINDING -> "◀◀ Rewinding";
            case STOPPED -> "Stopped by the debugger";
        };
        if (!text.isEmpty()) {
            Style style = Style.strong(Theme.ON_ACCENT);
            float width = canvas.width(text, style) + 28;
            Box badge = new Box(stage.centreX() - width / 2, stage.y() + 8, width, 24);
            canvas.fill(badge, 12, Theme.ACCENT);
            canvas.text(text, badge.centreX(), badge.centreY(), Align.CENTRE, style);
        }
    }
}
