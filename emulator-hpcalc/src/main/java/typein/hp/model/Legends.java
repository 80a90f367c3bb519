package typein.hp.model;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Turns what is printed on the case, or written in a menu's table, into commands. */
public final class Legends {
    private static final Map<String, KeyCommand> COMMANDS = new HashMap<>(Map.of(
            "√x", Op.SQRT,
            "R/S", Op.STOP,
            "∫", Op.INTEGRATE,
            "→θ,r", Op.TO_POLAR,
            "→y,x", Op.TO_RECTANGULAR));

    static {
        for (KeyCommand.Action action : KeyCommand.Action.values()) {
            COMMANDS.put(action.text(), action);
        }
        for (int digit = 0; digit <= 9; digit++) {
            COMMANDS.put(String.valueOf(digit), new KeyCommand.Digit(String.valueOf(digit)));
        }
    }

    private Legends() {}

    /** Units are printed in small letters. What is nothing else names a menu, which {@link SoftMenu#named} must know. */
    public static KeyCommand command(String legend) {
        return Optional.ofNullable(COMMANDS.get(legend))
                .or(() -> Op.named(legend))
                .or(() -> Op.named(legend.toUpperCase(Locale.ROOT)))
                .orElseGet(() -> new KeyCommand.Open(legend));
    }
}
