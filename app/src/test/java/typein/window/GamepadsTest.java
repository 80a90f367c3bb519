package typein.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import typein.runner.play.Joystick;

class GamepadsTest {
    @Test
    void aKnownGamepadSteersByItsDirectionPad() {
        GLFWGamepadState state = GLFWGamepadState.create();
        state.buttons(GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) GLFW.GLFW_PRESS);
        state.buttons(GLFW.GLFW_GAMEPAD_BUTTON_DPAD_DOWN, (byte) GLFW.GLFW_PRESS);
        state.buttons(GLFW.GLFW_GAMEPAD_BUTTON_A, (byte) GLFW.GLFW_PRESS);
        assertThat(Gamepads.known(state)).isEqualTo(new Joystick(-1, 1, true, false));
    }
}
