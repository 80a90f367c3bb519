package typein.hp.model;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;

/** Turns what is printed on the case, or written in a menu's table, into commands. An unknown legend fails at once. */
public final class Legends {
    private static final Map<String, Op> RESPELT = Map.ofEntries(
            Map.entry("√x", Op.SQRT),
            Map.entry("R/S", Op.STOP),
            Map.entry("∫", Op.INTEGRATE),
            Map.entry("→θ,r", Op.TO_POLAR),
            Map.entry("→y,x", Op.TO_RECTANGULAR),
            Map.entry("→kg", Op.TO_KILOGRAMS),
            Map.entry("→lb", Op.TO_POUNDS),
            Map.entry("→cm", Op.TO_CENTIMETRES),
            Map.entry("→in", Op.TO_INCHES),
            Map.entry("→l", Op.TO_LITRES),
            Map.entry("→gal", Op.TO_GALLONS));

    private Legends() {}

    public static KeyCommand of(Faceplate model, Key key, Shift shift) {
        return Keys.COMMANDS[model.ordinal()][shift.ordinal()][key.ordinal()];
    }

    static KeyCommand resolve(String legend, Predicate<String> isMenu) {
        KeyCommand known = KeyCommand.Action.named(legend)
                .<KeyCommand>map(action -> action)
                .or(() -> Op.named(legend))
                .orElse(RESPELT.get(legend));
        if (known != null) {
            return known;
        }
        if (isMenu.test(legend)) {
            return new KeyCommand.Open(legend);
        }
        if (legend.matches("\\d")) {
            return new KeyCommand.Digit(legend);
        }
        throw new IllegalArgumentException("no command is called " + legend);
    }

    /** Apart, since the menus are resolved first. */
    private static final class Keys {
        static final KeyCommand[][][] COMMANDS = Arrays.stream(Faceplate.values())
                .map(model -> Arrays.stream(Shift.values())
                        .map(shift -> Arrays.stream(Key.values())
                                .map(key -> resolve(model.label(key, shift), SoftMenu::exists))
                                .toArray(KeyCommand[]::new))
                        .toArray(KeyCommand[][]::new))
                .toArray(KeyCommand[][][]::new);
    }
}
