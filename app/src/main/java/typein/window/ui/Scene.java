package typein.window.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.lwjgl.opengl.GL31C;
import typein.hp.panel.Key;
import typein.machine.Picture;
import typein.runner.play.HostKey;
import typein.runner.play.Motion;
import typein.runner.session.MachineKind;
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

        void press(Key key);

        void recover(Path copy);
    }

    private static final float BARS = MenuBar.HEIGHT + StatusBar.HEIGHT;
    private static final Box CPC_PICTURE = new Box(0, 0, 768, 544);
    private static final float CALCULATOR_HEIGHT = 774;
    private static final float NARROWEST_CALCULATOR = 200;
    /** How much of the screen's height a new window may take. */
    private static final float SHARE_OF_SCREEN = 0.92f;

    private final Settings settings;
    private final Canvas canvas = new Canvas();
    private final Pointer pointer = new Pointer();
    private final Widgets widgets = new Widgets(canvas, pointer);
    private final Messages messages = new Messages();
    private final MonitorRenderer monitor = new MonitorRenderer();
    private final CalculatorFace face = new CalculatorFace(canvas, pointer);
    private final SidePanel sidePanel = new SidePanel(canvas);
    private final MenuBar menuBar = new MenuBar(canvas, pointer);
    private final StatusBar statusBar = new StatusBar(widgets);
    private final Toasts toasts = new Toasts(widgets, messages);
    private final SheetOverlay overlay = new SheetOverlay(widgets);
    /** Hidden bars come back while the mouse is at the top. */
    private boolean peeking;

    public Scene(Settings settings) {
        this.settings = settings;
    }

    /** A good size for a new window, in points. A CPC's pixels come out whole where they can. */
    public static Vector2f naturalSize(MachineKind kind, Settings settings, float screenHeight) {
        Vector2f size = surround(kind, settings);
        float room = screenHeight * SHARE_OF_SCREEN - size.y;
        if (kind == MachineKind.CPC) {
            float zoom = room >= 1.5f * CPC_PICTURE.height() ? 1.5f : 1;
            return size.add(CPC_PICTURE.width() * zoom, CPC_PICTURE.height() * zoom);
        }
        float height = Math.min(CALCULATOR_HEIGHT, room);
        return size.add(FaceLayout.widthFor(height), height);
    }

    /** The width and height that bars and side panel take. */
    public static Vector2f surround(MachineKind kind, Settings settings) {
        boolean panel = kind == MachineKind.HP32S && settings.is(Settings.Flag.SIDE_PANEL);
        return new Vector2f(panel ? SidePanel.WIDTH : 0, settings.is(Settings.Flag.BARS) ? BARS : 0);
    }

    /** The part of the window that is the machine's. */
    public static Box stage(Box window, Settings settings) {
        return settings.is(Settings.Flag.BARS)
                ? new Box(0, MenuBar.HEIGHT, window.width(), window.height() - BARS)
                : window;
    }

    /** Where the calculator stands. The side panel, if there is room for it, is the rest of the pair on the right. */
    public static Box calculatorArea(Box stage, Settings settings) {
        float panel = hasSidePanel(stage, settings) ? SidePanel.WIDTH : 0;
        float width = Math.min(FaceLayout.widthFor(stage.height()), stage.width() - panel);
        return new Box(stage.x() + (stage.width() - width - panel) / 2, stage.y(), width, stage.height());
    }

    public void draw(Viewport viewport, View view, Controls controls) {
        Box window = viewport.bounds();
        Box stage = stage(window, settings);
        GL31C.glViewport(0, 0, viewport.pixelWidth(), viewport.pixelHeight());
        GL31C.glClearColor(0, 0, 0, 1);
        GL31C.glClear(GL31C.GL_COLOR_BUFFER_BIT | GL31C.GL_STENCIL_BUFFER_BIT);
        if (view.display() instanceof Display.Monitor screen) {
            Picture picture = screen.picture();
            boolean green = settings.is(Settings.Flag.GREEN_MONITOR);
            monitor.draw(picture, green ? Phosphor.green(picture.palette()) : picture.palette(), stage, viewport);
        }
        pointer.forgetTargets();
        canvas.frame(viewport, () -> {
            if (view.display() instanceof Display.Panel panel) {
                drawCalculator(stage, panel, viewport, controls::press);
            }
            drawMotion(stage, view.motion());
            boolean beside = view.kind() == MachineKind.HP32S && hasSidePanel(stage, settings);
            toasts.draw(beside ? sidePanelArea(stage) : stage, controls::recover);
            overlay.draw(stage);
            if (settings.is(Settings.Flag.BARS)) {
                statusBar.draw(window, view, controls.modes(view));
            }
            if (settings.is(Settings.Flag.BARS) || peeking || menuBar.isOpen()) {
                menuBar.draw(window, controls.menus(view));
            }
        });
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

    /** Shows a sheet, or takes it away if it is showing. */
    public void toggle(Sheet sheet) {
        menuBar.close();
        overlay.show(overlay.shows(sheet.title()) ? null : sheet);
    }

    public Messages messages() {
        return messages;
    }

    public Pointer pointer() {
        return pointer;
    }

    @Override
    public void close() {
        canvas.close();
    }

    private static boolean hasSidePanel(Box stage, Settings settings) {
        return settings.is(Settings.Flag.SIDE_PANEL) && stage.width() >= SidePanel.WIDTH + NARROWEST_CALCULATOR;
    }

    private Box sidePanelArea(Box stage) {
        return new Box(calculatorArea(stage, settings).right(), stage.y(), SidePanel.WIDTH, stage.height());
    }

    private void drawCalculator(Box stage, Display.Panel panel, Viewport viewport, Consumer<Key> press) {
        canvas.fill(stage, 0, Theme.BACKGROUND);
        if (hasSidePanel(stage, settings)) {
            sidePanel.draw(sidePanelArea(stage), panel.insides());
            pointer.offerWheel(stage, sidePanel::scroll);
        }
        face.draw(calculatorArea(stage, settings), panel, viewport, !isCovered(), press);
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
