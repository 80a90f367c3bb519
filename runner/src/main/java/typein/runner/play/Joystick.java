package typein.runner.play;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The position of a gamepad's stick and buttons, as a digital joystick. Y grows downwards. */
public record Joystick(float x, float y, boolean fire, boolean secondFire) {
    static final String MAIN_FIRE = "FIRE2";
    static final String SECOND_FIRE = "FIRE1";

    private static final float DEAD_ZONE = 0.4f;
    /** Up, down, left, right and the two buttons. The second joystick shares its switches with keys. */
    private static final List<List<String>> SWITCHES = List.of(
            List.of("JOYUP", "JOYDOWN", "JOYLEFT", "JOYRIGHT", MAIN_FIRE, SECOND_FIRE),
            List.of("6", "5", "R", "T", "G", "F"));

    boolean isAtRest() {
        return closedBy(List.of(this)).isEmpty();
    }

    /** The CPC keys that the first two joysticks close. */
    static Set<String> closedBy(List<Joystick> sticks) {
        Set<String> closed = new HashSet<>();
        for (int port = 0; port < Math.min(sticks.size(), SWITCHES.size()); port++) {
            Joystick it = sticks.get(port);
            boolean[] on = {
                it.y < -DEAD_ZONE, it.y > DEAD_ZONE, it.x < -DEAD_ZONE, it.x > DEAD_ZONE, it.fire, it.secondFire
            };
            for (int i = 0; i < on.length; i++) {
                if (on[i]) {
                    closed.add(SWITCHES.get(port).get(i));
                }
            }
        }
        return closed;
    }
}
