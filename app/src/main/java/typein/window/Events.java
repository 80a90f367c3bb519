package typein.window;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWDropCallback;
import typein.runner.play.DeadCaret;
import typein.runner.play.HostKey;
import typein.runner.play.KeyListener;
import typein.runner.play.Player.Hold;
import typein.window.engine.CalculatorStation;
import typein.window.ui.Mailbox;
import typein.window.ui.Scene;

/** What the user does to the window. Each event waits in the mailbox, since an exception cannot pass through C. */
final class Events {
    private static final int LINES_PER_NOTCH = 3;

    private final Desk desk;
    private final Mailbox mailbox;
    private final Scene scene;
    private final Runnable drawIfStale;
    private final long handle;
    private double unscrolled;

    Events(Desk desk, Runnable drawIfStale) {
        this.desk = desk;
        this.drawIfStale = drawIfStale;
        mailbox = desk.mailbox();
        scene = desk.scene();
        handle = desk.window().handle;
    }

    void listen() {
        KeyRouter router = new KeyRouter(desk);
        KeyListener keys = new DeadCaret(router);
        GLFW.glfwSetKeyCallback(handle, (window, code, scancode, action, modifiers) -> {
            HostKey key = GlfwKeys.of(code, scancode, modifiers);
            mailbox.event(
                    switch (action) {
                        case GLFW.GLFW_PRESS -> () -> keys.keyDown(key);
                        case GLFW.GLFW_RELEASE -> () -> keys.keyUp(key);
                        default -> () -> router.keyRepeat(key);
                    });
        });
        GLFW.glfwSetCharCallback(handle, (window, codePoint) -> mailbox.event(() -> keys.character(codePoint)));
        GLFW.glfwSetCursorPosCallback(handle, (window, x, y) -> mailbox.event(() -> mouseMoved(x, y)));
        GLFW.glfwSetCursorEnterCallback(handle, (window, entered) -> {
            if (!entered) {
                mailbox.post(scene::mouseLeft);
            }
        });
        GLFW.glfwSetMouseButtonCallback(handle, (window, button, action, modifiers) -> {
            if (button == GLFW.GLFW_MOUSE_BUTTON_LEFT) {
                mailbox.event(action == GLFW.GLFW_PRESS ? () -> mouseDown(modifiers) : this::mouseUp);
            }
        });
        GLFW.glfwSetScrollCallback(handle, (window, x, y) -> {
            boolean zooming = IntStream.of(
                            GLFW.GLFW_KEY_LEFT_CONTROL, GLFW.GLFW_KEY_RIGHT_CONTROL, GLFW.GLFW_KEY_LEFT_SUPER)
                    .anyMatch(key -> GLFW.glfwGetKey(handle, key) == GLFW.GLFW_PRESS);
            mailbox.post(() -> scrolled(y, zooming));
        });
        GLFW.glfwSetDropCallback(handle, (window, count, names) -> {
            List<String> all = IntStream.range(0, count)
                    .mapToObj(i -> GLFWDropCallback.getName(names, i))
                    .toList();
            mailbox.event(() -> desk.files().open(all.stream().map(Path::of).toList()));
        });
        GLFW.glfwSetWindowFocusCallback(handle, (window, focused) -> {
            if (!focused) {
                // GLFW follows this with a release of each key that it knows, but there are keys that it does not.
                mailbox.event(() -> desk.emulation()
                        .errand(station -> station.player().input().releaseAll()));
            }
        });
        GLFW.glfwSetWindowCloseCallback(handle, window -> mailbox.event(desk.files()::close));
        GLFW.glfwSetWindowIconifyCallback(
                handle, (window, small) -> mailbox.post(() -> desk.emulation().hold(Hold.HIDDEN, small)));
        GLFW.glfwSetWindowRefreshCallback(handle, window -> mailbox.redraw());
        GLFW.glfwSetFramebufferSizeCallback(handle, (window, width, height) -> mailbox.redraw());
        GLFW.glfwSetWindowContentScaleCallback(handle, (window, x, y) -> mailbox.redraw());
    }

    private void mouseMoved(double x, double y) {
        if (scene.moveMouse(desk.window().viewport().toPoints(x, y))) {
            mailbox.redraw();
        }
        desk.window().setPointer(scene.pointer().shape());
    }

    private void mouseDown(int modifiers) {
        // What can be pressed is what was last drawn.
        drawIfStale.run();
        mailbox.redraw();
        scene.pointer().press((modifiers & GLFW.GLFW_MOD_SHIFT) != 0);
    }

    private void mouseUp() {
        scene.pointer().release();
        desk.emulation()
                .errand(
                        CalculatorStation.class,
                        station -> station.player().input().mouseUp());
    }

    private void scrolled(double notches, boolean zooming) {
        unscrolled -= notches * LINES_PER_NOTCH;
        int lines = (int) unscrolled;
        unscrolled -= lines;
        scene.pointer().scroll(lines, zooming);
    }
}
