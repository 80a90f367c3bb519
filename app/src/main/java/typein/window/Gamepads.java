package typein.window;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.glfw.GLFW;
import typein.runner.play.Joystick;

/** Reads whatever gamepads and joysticks are plugged in. They send no events, and must be asked. */
final class Gamepads {
    private Gamepads() {}

    /**
     * Reads them raw, so that a retro stick that no database knows works too: the first two axes or the first hat
     * steer, and the buttons fire in turn the main and the second button.
     */
    static List<Joystick> read() {
        List<Joystick> sticks = new ArrayList<>();
        for (int id = GLFW.GLFW_JOYSTICK_1; id <= GLFW.GLFW_JOYSTICK_LAST; id++) {
            FloatBuffer axes = GLFW.glfwGetJoystickAxes(id);
            ByteBuffer buttons = GLFW.glfwGetJoystickButtons(id);
            ByteBuffer hats = GLFW.glfwGetJoystickHats(id);
            if (axes != null && axes.limit() >= 2 && buttons != null) {
                int hat = hats == null || hats.limit() == 0 ? 0 : hats.get(0);
                sticks.add(new Joystick(
                        axes.get(0) + bit(hat, GLFW.GLFW_HAT_RIGHT) - bit(hat, GLFW.GLFW_HAT_LEFT),
                        axes.get(1) + bit(hat, GLFW.GLFW_HAT_DOWN) - bit(hat, GLFW.GLFW_HAT_UP),
                        isDown(buttons, 0) || isDown(buttons, 2),
                        isDown(buttons, 1) || isDown(buttons, 3)));
            }
        }
        return sticks;
    }

    private static int bit(int hat, int direction) {
        return (hat & direction) == 0 ? 0 : 1;
    }

    private static boolean isDown(ByteBuffer buttons, int index) {
        return index < buttons.limit() && buttons.get(index) == GLFW.GLFW_PRESS;
    }
}
