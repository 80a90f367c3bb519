package typein.runner.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class JoystickPortsTest {
    private static final Joystick AT_REST = new Joystick(0.1f, 0, false, false);
    private static final Joystick UP = new Joystick(0, -1, false, false);
    private static final Joystick TOUCH_SCREEN = new Joystick(-1, -1, false, false);

    private final JoystickPorts ports = new JoystickPorts();

    @Test
    void aDeviceThatIsNeverCentredOrNeverMovedTakesNoPort() {
        assertThat(ports.closedBy(Map.of(0, TOUCH_SCREEN, 1, AT_REST, 2, AT_REST)))
                .isEmpty();
        assertThat(ports.closedBy(Map.of(0, TOUCH_SCREEN, 1, AT_REST, 2, UP))).containsExactly("JOYUP");
        assertThat(ports.closedBy(Map.of(0, TOUCH_SCREEN, 1, UP, 2, AT_REST))).containsExactly("6");
    }

    @Test
    void anotherDeviceUnderAnOldNumberBeginsAgain() {
        ports.closedBy(Map.of(0, AT_REST));
        ports.closedBy(Map.of(0, UP));
        ports.closedBy(Map.of());
        assertThat(ports.closedBy(Map.of(0, TOUCH_SCREEN))).isEmpty();
    }
}
