package typein.window;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import typein.runner.play.Joystick;
import typein.runner.play.JoystickPorts;

/** Reads whatever gamepads and joysticks are plugged in. They send no events, and must be asked. */
final class Gamepads {
    /** Up, right, down and left, both in a hat's bits and among a known gamepad's buttons. */
    private static final int DIRECTIONS = 4;

    private final GLFWGamepadState state = GLFWGamepadState.create();
    private final JoystickPorts ports = new JoystickPorts();
    private Set<String> closed = Set.of();

    /**
     * Tells which CPC keys they close, if that has changed. Returns whether there are any to ask again.
     *
     * @param wanted if not, they close none
     */
    boolean poll(boolean wanted, Consumer<Set<String>> onChange) {
        Map<Integer, Joystick> sticks = wanted ? read() : Map.of();
        Set<String> now = wanted ? ports.closedBy(sticks) : Set.of();
        if (!now.equals(closed)) {
            closed = now;
            onChange.accept(now);
        }
        return !sticks.isEmpty();
    }

    /** By their numbers. */
    private Map<Integer, Joystick> read() {
        Map<Integer, Joystick> sticks = new TreeMap<>();
        for (int id = GLFW.GLFW_JOYSTICK_1; id <= GLFW.GLFW_JOYSTICK_LAST; id++) {
            int number = id;
            Optional<Joystick> stick = GLFW.glfwGetGamepadState(id, state) ? Optional.of(known(state)) : raw(id);
            stick.ifPresent(it -> sticks.put(number, it));
        }
        return sticks;
    }

    /** GLFW's table of gamepads knows where each has its direction pad. */
    static Joystick known(GLFWGamepadState state) {
        int hat = 0;
        for (int i = 0; i < DIRECTIONS; i++) {
            hat |= state.buttons(GLFW.GLFW_GAMEPAD_BUTTON_DPAD_UP + i) << i;
        }
        return of(state.axes(), hat, state.buttons());
    }

    /** A retro stick that no table knows: its first two axes or its first hat steer. */
    private static Optional<Joystick> raw(int id) {
        FloatBuffer axes = GLFW.glfwGetJoystickAxes(id);
        ByteBuffer buttons = GLFW.glfwGetJoystickButtons(id);
        ByteBuffer hats = GLFW.glfwGetJoystickHats(id);
        return axes == null || axes.limit() < 2 || buttons == null
                ? Optional.empty()
                : Optional.of(of(axes, hats == null || hats.limit() == 0 ? 0 : hats.get(0), buttons));
    }

    /** The first four buttons are in turn the main and the second fire button. */
    private static Joystick of(FloatBuffer axes, int hat, ByteBuffer buttons) {
        return new Joystick(
                axes.get(0) + bit(hat, GLFW.GLFW_HAT_RIGHT) - bit(hat, GLFW.GLFW_HAT_LEFT),
                axes.get(1) + bit(hat, GLFW.GLFW_HAT_DOWN) - bit(hat, GLFW.GLFW_HAT_UP),
                isDown(buttons, 0) || isDown(buttons, 2),
                isDown(buttons, 1) || isDown(buttons, 3));
    }

    private static int bit(int hat, int direction) {
        return (hat & direction) == 0 ? 0 : 1;
    }

    private static boolean isDown(ByteBuffer buttons, int index) {
        return index < buttons.limit() && buttons.get(index) == GLFW.GLFW_PRESS;
    }
}
