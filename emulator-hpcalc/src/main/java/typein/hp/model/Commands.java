package typein.hp.model;

import java.util.Map;
import java.util.Optional;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;

/** A key's command is its label, except where a program line spells the function otherwise. */
public final class Commands {
    static final String CANCEL = "C";
    static final String BACK = "←";
    static final String DOWN = "▼";
    static final String UP = "▲";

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

    private Commands() {}

    public static String of(Faceplate model, Key key, Shift shift) {
        String label = model.label(key, shift);
        return RESPELT.containsKey(label) ? RESPELT.get(label).text() : label;
    }

    /** The function that a command is after HYP or CMPLX, if it can follow that prefix. */
    public static Optional<Op> prefixed(String prefix, String command) {
        return Op.named(prefix.equals("HYP") ? command + "H" : prefix + command);
    }

    static boolean dismisses(String command) {
        return command.equals(CANCEL) || command.equals(BACK);
    }
}
