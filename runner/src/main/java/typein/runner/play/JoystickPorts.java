package typein.runner.play;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives the CPC's two joystick ports to the host's devices, in the order in which they are first used. Hosts also list
 * keyboards and touch screens, whose axes may lie anywhere, so a device counts once it has been centred and then moved.
 */
public final class JoystickPorts {
    private final Set<Integer> centred = new HashSet<>();
    private final List<Integer> inUse = new ArrayList<>();

    /** The CPC keys that are closed, given every device that is plugged in, by its number. */
    public Set<String> closedBy(Map<Integer, Joystick> devices) {
        centred.retainAll(devices.keySet());
        inUse.retainAll(devices.keySet());
        devices.forEach((id, stick) -> {
            if (stick.isAtRest()) {
                centred.add(id);
            } else if (centred.contains(id) && !inUse.contains(id)) {
                inUse.add(id);
            }
        });
        return Joystick.closedBy(inUse.stream().map(devices::get).toList());
    }
}
