package typein.window;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryUtil;

/** The window's icon: a T and a cursor, in the CPC's yellow on blue. */
final class Icon {
    private static final List<String> DOTS = """
            ................
            ................
            ................
            .########.......
            .########.......
            ....##..........
            ....##..........
            ....##....#####.
            ....##....#####.
            ....##....#####.
            ....##....#####.
            ....##....#####.
            ....##....#####.
            ................
            ................
            ................
            """.lines().toList();
    private static final int ZOOM = 4;
    private static final int YELLOW_RGBA = 0xF3F30DFF;
    private static final int BLUE_RGBA = 0x00026BFF;

    private Icon() {}

    /** It does nothing on macOS and Wayland, where a window has no icon of its own. */
    static void putOn(long window) {
        int size = DOTS.size() * ZOOM;
        ByteBuffer pixels = MemoryUtil.memAlloc(size * size * Integer.BYTES).order(ByteOrder.BIG_ENDIAN);
        for (int at = 0; at < size * size; at++) {
            pixels.putInt(DOTS.get(at / size / ZOOM).charAt(at % size / ZOOM) == '#' ? YELLOW_RGBA : BLUE_RGBA);
        }
        GLFWImage.Buffer images = GLFWImage.create(1);
        images.get(0).set(size, size, pixels.flip());
        GLFW.glfwSetWindowIcon(window, images);
        MemoryUtil.memFree(pixels);
    }
}
