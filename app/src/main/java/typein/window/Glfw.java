package typein.window;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;
import typein.machine.InputException;

/** The connection to the display. Make it on the main thread. */
final class Glfw implements AutoCloseable {
    private boolean closed;

    Glfw() {
        if (Platform.get() == Platform.MACOSX
                && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                                + ProcessHandle.current().pid())
                        == null) {
            // A bare java -jar lacks the launcher's flag. This build of GLFW hands its calls to the first thread
            // itself.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
            // Else GLFW tries Wayland first, whose library complains on standard error.
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        GLFW.glfwInitHint(GLFW.GLFW_JOYSTICK_HAT_BUTTONS, GLFW.GLFW_FALSE);
        GLFW.glfwInitHint(GLFW.GLFW_COCOA_CHDIR_RESOURCES, GLFW.GLFW_FALSE);
        if (!GLFW.glfwInit()) {
            throw new InputException("there is no display to open a window on; run with --headless");
        }
    }

    /** Ends the window's wait for events. Any thread may call this. */
    synchronized void wake() {
        if (!closed) {
            GLFW.glfwPostEmptyEvent();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        GLFW.glfwTerminate();
    }
}
