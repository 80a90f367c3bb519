package typein.window;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;
import typein.machine.InputException;
import typein.runner.play.HostKey;
import typein.window.editor.Editor;
import typein.window.ui.Box;
import typein.window.ui.Pointer;
import typein.window.ui.Viewport;

/** The platform's window and its OpenGL context, through GLFW. Only the thread that made it may use it. */
final class HostWindow implements AutoCloseable, Editor.Clipboard {
    /** What the user does to the window. */
    interface Listener {
        void keyDown(HostKey key);

        void keyRepeat(HostKey key);

        void keyUp(HostKey key);

        void character(int codePoint);

        /** In window units. */
        void mouseMoved(double x, double y);

        void mouseLeft();

        void mouseButton(boolean down, boolean shift);

        void scrolled(double notches, boolean zooming);

        void dropped(List<String> fileNames);

        void closeAsked();

        void focusLost();

        void minimised(boolean minimised);

        /** The window has been uncovered, resized or moved to another screen. */
        void damaged();
    }

    private static final int SMALLEST_WIDTH = 280;
    private static final int SMALLEST_HEIGHT = 240;
    private static final Vector2fc USUAL_SCREEN = new Vector2f(1366, 768);

    private final long handle;
    /** Events wait here, since an exception cannot pass through a callback from C. */
    private final Queue<Consumer<Listener>> events = new ConcurrentLinkedQueue<>();
    /** Place and size from before full screen. */
    private int @Nullable [] windowed;

    private final Map<Pointer.Shape, Long> cursors = new EnumMap<>(Pointer.Shape.class);
    private Pointer.Shape shape = Pointer.Shape.ARROW;

    private HostWindow(long handle) {
        this.handle = handle;
        GLFW.glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        GLFW.glfwSwapInterval(1);
        GLFW.glfwSetWindowSizeLimits(handle, SMALLEST_WIDTH, SMALLEST_HEIGHT, GLFW.GLFW_DONT_CARE, GLFW.GLFW_DONT_CARE);
        Icon.putOn(handle);
        listen();
    }

    /** A window that is not showing yet. */
    static HostWindow open() {
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHintString(GLFW.GLFW_X11_CLASS_NAME, "Typein");
        GLFW.glfwWindowHintString(GLFW.GLFW_X11_INSTANCE_NAME, "typein");
        GLFW.glfwWindowHintString(GLFW.GLFW_WAYLAND_APP_ID, "typein");
        long handle = create(3, true);
        if (handle == MemoryUtil.NULL) {
            // All that a Raspberry Pi has.
            handle = create(1, false);
        }
        if (handle == MemoryUtil.NULL) {
            throw new InputException("this display has no OpenGL 3.1; update its driver, or run with --headless");
        }
        return new HostWindow(handle);
    }

    private static long create(int minorVersion, boolean core) {
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, minorVersion);
        GLFW.glfwWindowHint(
                GLFW.GLFW_OPENGL_PROFILE, core ? GLFW.GLFW_OPENGL_CORE_PROFILE : GLFW.GLFW_OPENGL_ANY_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, core ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        return GLFW.glfwCreateWindow(SMALLEST_WIDTH, SMALLEST_HEIGHT, "Typein", MemoryUtil.NULL, MemoryUtil.NULL);
    }

    /** Waits for events, a {@link Glfw#wake} or that many seconds, and hands the events on. */
    void dispatch(double seconds, Listener listener) {
        if (events.isEmpty()) {
            GLFW.glfwWaitEventsTimeout(seconds);
        }
        while (!events.isEmpty()) {
            events.remove().accept(listener);
        }
    }

    Viewport viewport() {
        int[] pixels = pair((a, b) -> GLFW.glfwGetFramebufferSize(handle, a, b));
        int[] units = pair((a, b) -> GLFW.glfwGetWindowSize(handle, a, b));
        float[] scale = new float[1];
        GLFW.glfwGetWindowContentScale(handle, scale, null);
        return new Viewport(pixels[0], pixels[1], units[0], scale[0] > 0 ? scale[0] : 1);
    }

    /** The usable size of the main screen, in points. */
    Vector2f screenSize() {
        long monitor = GLFW.glfwGetPrimaryMonitor();
        int[] size = monitor == MemoryUtil.NULL
                ? new int[2]
                : pair((a, b) -> GLFW.glfwGetMonitorWorkarea(monitor, null, null, a, b));
        if (size[1] <= 0) {
            return new Vector2f(USUAL_SCREEN);
        }
        float unit = viewport().pointsPerWindowUnit();
        if (GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WAYLAND) {
            // There the work area is in the monitor's pixels, and not in window units.
            float[] scale = new float[1];
            GLFW.glfwGetMonitorContentScale(monitor, scale, null);
            unit = 1 / Math.max(1, scale[0]);
        }
        return new Vector2f(size[0], size[1]).mul(unit);
    }

    void resize(Vector2fc points) {
        float unit = viewport().pointsPerWindowUnit();
        int width = Math.round(points.x() / unit);
        int height = Math.round(points.y() / unit);
        if (windowed != null) {
            windowed = new int[] {windowed[0], windowed[1], width, height};
        } else if (!isMaximised()) {
            GLFW.glfwSetWindowSize(handle, width, height);
            keepOnScreen(width);
        }
    }

    /** A window that has grown moves left, as far as it must and can. Wayland tells nobody where windows are. */
    private void keepOnScreen(int width) {
        if (GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WAYLAND) {
            return;
        }
        int[] place = pair((a, b) -> GLFW.glfwGetWindowPos(handle, a, b));
        long monitor = monitorAt(place[0], place[1]);
        if (monitor != MemoryUtil.NULL) {
            int[] across = pair((a, b) -> GLFW.glfwGetMonitorWorkarea(monitor, a, null, b, null));
            int left = Math.max(across[0], across[0] + across[1] - width);
            if (place[0] > left) {
                GLFW.glfwSetWindowPos(handle, left, place[1]);
            }
        }
    }

    void setPointer(Pointer.Shape wanted) {
        if (wanted != shape) {
            shape = wanted;
            GLFW.glfwSetCursor(
                    handle,
                    cursors.computeIfAbsent(
                            wanted,
                            any -> GLFW.glfwCreateStandardCursor(
                                    switch (wanted) {
                                        case ARROW -> GLFW.GLFW_ARROW_CURSOR;
                                        case TEXT -> GLFW.GLFW_IBEAM_CURSOR;
                                        case SPLIT -> GLFW.GLFW_RESIZE_EW_CURSOR;
                                    })));
        }
    }

    boolean isMinimised() {
        return GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_ICONIFIED) == GLFW.GLFW_TRUE;
    }

    /** Whether its size is the screen's, and none of the user's choosing. */
    boolean isMaximised() {
        return windowed != null || GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_MAXIMIZED) == GLFW.GLFW_TRUE;
    }

    void setFullScreen(boolean full) {
        int[] before = windowed;
        if (full && before == null) {
            int[] place = pair((a, b) -> GLFW.glfwGetWindowPos(handle, a, b));
            int[] size = pair((a, b) -> GLFW.glfwGetWindowSize(handle, a, b));
            long monitor = monitorAt(place[0] + size[0] / 2, place[1] + size[1] / 2);
            GLFWVidMode mode = monitor == MemoryUtil.NULL ? null : GLFW.glfwGetVideoMode(monitor);
            if (mode != null) {
                windowed = new int[] {place[0], place[1], size[0], size[1]};
                GLFW.glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
            }
        } else if (!full && before != null) {
            windowed = null;
            GLFW.glfwSetWindowMonitor(handle, MemoryUtil.NULL, before[0], before[1], before[2], before[3], 0);
        }
    }

    void show() {
        GLFW.glfwShowWindow(handle);
    }

    void setTitle(String title) {
        GLFW.glfwSetWindowTitle(handle, title);
    }

    void swapBuffers() {
        GLFW.glfwSwapBuffers(handle);
    }

    @Override
    public Optional<String> clipboard() {
        return Optional.ofNullable(GLFW.glfwGetClipboardString(handle)).filter(text -> !text.isEmpty());
    }

    @Override
    public void setClipboard(String text) {
        // The overload for strings uses a small stack, which a long listing would overflow.
        ByteBuffer bytes = MemoryUtil.memUTF8(text);
        GLFW.glfwSetClipboardString(handle, bytes);
        MemoryUtil.memFree(bytes);
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        GLFW.glfwDestroyWindow(handle);
    }

    private void listen() {
        GLFW.glfwSetKeyCallback(handle, (window, code, scancode, action, modifiers) -> {
            HostKey key = GlfwKeys.of(code, scancode, modifiers);
            events.add(
                    switch (action) {
                        case GLFW.GLFW_PRESS -> to -> to.keyDown(key);
                        case GLFW.GLFW_RELEASE -> to -> to.keyUp(key);
                        default -> to -> to.keyRepeat(key);
                    });
        });
        GLFW.glfwSetCharCallback(handle, (window, codePoint) -> events.add(to -> to.character(codePoint)));
        GLFW.glfwSetCursorPosCallback(handle, (window, x, y) -> events.add(to -> to.mouseMoved(x, y)));
        GLFW.glfwSetCursorEnterCallback(handle, (window, entered) -> {
            if (!entered) {
                events.add(Listener::mouseLeft);
            }
        });
        GLFW.glfwSetMouseButtonCallback(handle, (window, button, action, modifiers) -> {
            if (button == GLFW.GLFW_MOUSE_BUTTON_LEFT) {
                events.add(to -> to.mouseButton(action == GLFW.GLFW_PRESS, (modifiers & GLFW.GLFW_MOD_SHIFT) != 0));
            }
        });
        GLFW.glfwSetScrollCallback(handle, (window, x, y) -> {
            boolean zooming = IntStream.of(
                            GLFW.GLFW_KEY_LEFT_CONTROL, GLFW.GLFW_KEY_RIGHT_CONTROL, GLFW.GLFW_KEY_LEFT_SUPER)
                    .anyMatch(key -> GLFW.glfwGetKey(handle, key) == GLFW.GLFW_PRESS);
            events.add(to -> to.scrolled(y, zooming));
        });
        GLFW.glfwSetDropCallback(handle, (window, count, names) -> {
            List<String> all = IntStream.range(0, count)
                    .mapToObj(i -> GLFWDropCallback.getName(names, i))
                    .toList();
            events.add(to -> to.dropped(all));
        });
        GLFW.glfwSetWindowFocusCallback(handle, (window, focused) -> {
            if (!focused) {
                events.add(Listener::focusLost);
            }
        });
        GLFW.glfwSetWindowCloseCallback(handle, window -> events.add(Listener::closeAsked));
        GLFW.glfwSetWindowIconifyCallback(handle, (window, small) -> events.add(to -> to.minimised(small)));
        GLFW.glfwSetWindowRefreshCallback(handle, window -> events.add(Listener::damaged));
        GLFW.glfwSetFramebufferSizeCallback(handle, (window, width, height) -> events.add(Listener::damaged));
        GLFW.glfwSetWindowContentScaleCallback(handle, (window, x, y) -> events.add(Listener::damaged));
    }

    private static long monitorAt(int x, int y) {
        PointerBuffer monitors = GLFW.glfwGetMonitors();
        while (monitors != null && monitors.hasRemaining()) {
            long monitor = monitors.get();
            int[] corner = pair((a, b) -> GLFW.glfwGetMonitorPos(monitor, a, b));
            GLFWVidMode mode = GLFW.glfwGetVideoMode(monitor);
            if (mode != null && new Box(corner[0], corner[1], mode.width(), mode.height()).contains(x, y)) {
                return monitor;
            }
        }
        return GLFW.glfwGetPrimaryMonitor();
    }

    private static int[] pair(BiConsumer<int[], int[]> query) {
        int[] first = new int[1];
        int[] second = new int[1];
        query.accept(first, second);
        return new int[] {first[0], second[0]};
    }
}
