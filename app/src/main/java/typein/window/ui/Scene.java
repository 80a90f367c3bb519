package typein.window.ui;

import java.util.List;
import org.joml.Vector2fc;
import org.lwjgl.opengl.GL31C;
import typein.runner.play.HostKey;
import typein.runner.play.Motion;
import typein.window.editor.Editor;
import typein.window.engine.Display;
import typein.window.engine.Emulation;
import typein.window.engine.View;
import typein.window.store.Settings;
import typein.window.ui.Canvas.Align;
import typein.window.ui.Canvas.Style;

/** Everything in the window, from back to front. It needs a current OpenGL context. */
public final class Scene implements AutoCloseable {

    private static final float SPLITTER = 6;

    private final Widgets ui = new Widgets();
    private final MonitorRenderer monitor = new MonitorRenderer();
    private final SidePanel sidePanel = new SidePanel(ui);
    private final MenuBar menuBar = new MenuBar(ui);
    private final SheetOverlay overlay = new SheetOverlay(ui);
    private final Settings settings;
    private final Workbench bench;
    private final ListingPane listing;
    private final PagePane page;
    private final Toasts toasts;
    /** Hidden bars come back while the mouse is at the top. */
    private boolean peeking;

    public Scene(Emulation emulation, Settings settings, Mailbox mailbox, Editor.Clipboard clipboard) {
        this.settings = settings;
        bench = new Workbench(emulation, settings, mailbox, clipboard, this::show);
        listing = new ListingPane(ui, bench);
        page = new PagePane(ui, bench);
        toasts = new Toasts(ui, mailbox.messages(), bench::recover);
    }

    /** The status bar names {@code keys}, which are those that a newcomer needs first. */
    public void draw(Viewport viewport, List<Menu> menus, String keys) {
        View view = bench.view();
        Box window = viewport.bounds();
        StageLayout layout = StageLayout.of(window, view.kind(), settings, bench.showsPage());

        GL31C.glClearColor(0, 0, 0, 1);
        GL31C.glClear(GL31C.GL_COLOR_BUFFER_BIT | GL31C.GL_STENCIL_BUFFER_BIT);
        if (view.display() instanceof Display.Monitor screen) {
            int[] colours = screen.picture().palette();
            boolean green = settings.is(Settings.Flag.GREEN_MONITOR);
            monitor.draw(screen.picture(), green ? Phosphor.green(colours) : colours, layout.machine(), viewport);
        }
        GL31C.glViewport(0, 0, viewport.pixelWidth(), viewport.pixelHeight());
        ui.pointer.forgetTargets();
        ui.pointer.offer(layout.machine(), () -> bench.setFocus(false));
        ui.frame(viewport, () -> {
            if (view.display() instanceof Display.Panel panel) {
                ui.fill(layout.machine(), 0, Theme.BACKGROUND);
                new CalculatorFace(ui).draw(layout.machine(), panel, viewport, !isCovered(), bench::press);
            }
            boolean paned = layout.listing().width() > 0;
            if (paned) {
                drawPanes(layout, view);
            }
            drawMotion(layout.machine(), view.motion());
            toasts.draw(paned && !view.isCpc() ? layout.listing() : layout.machine());
            overlay.draw(layout.stage());
            if (settings.is(Settings.Flag.BARS)) {
                new StatusBar(ui, settings).draw(window, view, keys, bench.hasFocus() ? "" : view.hint());
            }
            if (settings.is(Settings.Flag.BARS) || peeking || menuBar.isOpen()) {
                menuBar.draw(window, menus);
            }
        });
    }

    public Workbench bench() {
        return bench;
    }

    public Pointer pointer() {
        return ui.pointer;
    }

    /** Returns whether the window must be drawn again. */
    public boolean moveMouse(Vector2fc points) {
        boolean wasPeeking = peeking;
        peeking = points.y() >= 0 && points.y() < MenuBar.HEIGHT;
        return ui.pointer.moveTo(points) || peeking != wasPeeking;
    }

    public void mouseLeft() {
        peeking = false;
        ui.pointer.leave();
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

    @Override
    public void close() {
        ui.close();
    }

    private void drawPanes(StageLayout layout, View view) {
        Box area = layout.listing();
        Box panes = layout.stage().right(area.width() + layout.page().width());
        ui.fill(panes, 0, Theme.BAR);
        if (!(view.display() instanceof Display.Panel panel)) {
            listing.draw(area);
            if (layout.page().width() > 0) {
                page.draw(layout.page());
            }
            ui.pointer.offer(area.left(SPLITTER).moved(-SPLITTER + 1, 0), Pointer.Shape.SPLIT, touch -> {
                settings.setNearest(Settings.Level.LISTING_WIDTH, Math.round(area.right() - touch.x()));
            });
        } else if (panel.stack().isEmpty()) {
            float left = area.x() + Widgets.PADDING;
            ui.label("Only our firmware's memory can be read.", left, area.right(), area.y() + 20, Widgets.FAINT);
        } else {
            listing.draw(sidePanel.draw(area, panel.stack(), view));
        }
        ui.rule(panes);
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
            float width = ui.width(text, style) + 28;
            Box badge = new Box(stage.centreX() - width / 2, stage.y() + 8, width, 24);
            ui.fill(badge, 12, Theme.ACCENT);
            ui.text(text, badge.centreX(), badge.centreY(), Align.CENTRE, style);
        }
    }
}
