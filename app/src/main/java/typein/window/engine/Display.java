package typein.window.engine;

import java.util.List;
import java.util.Set;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.hp.panel.Lcd;
import typein.machine.Picture;
import typein.window.engine.RunState.Variable;

/** What a machine shows at one moment. It never changes, and equals the last one if it looks the same. */
public sealed interface Display {
    /** A CPC's monitor. */
    record Monitor(Picture picture) implements Display {}

    /** A calculator's front, and what its side panel tells. */
    record Panel(Faceplate faceplate, Lcd lcd, Set<Key> down, Insides insides) implements Display {}

    /**
     * A calculator's memory as text; all empty where it cannot be read.
     */
    record Insides(List<Variable> stack, List<Variable> variables) {
        static final Insides UNKNOWN = new Insides(List.of(), List.of());
    }
}
