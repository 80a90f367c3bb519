package typein.window;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;
import typein.machine.InputException;
import typein.window.editor.Editor;
import typein.window.ui.Box;
import typein.window.ui.Pointer;
import typein.window.ui.Viewport;

/** The platform's window and its OpenGL context, through GLFW. Only the thread that made it may use it. */
final class HostWindow implements AutoCloseable, Editor.Clipboard {

    private static final int SMALLEST_WIDTH = 280;
    private static final int SMALLEST_HEIGHT = 240;
    private static final Vector2fc USUAL_SCREEN = new Vector2f(1366, 768);

    final long handle;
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
