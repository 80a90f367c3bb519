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

    /** A calculator's front, and its stack, which is empty if its memory cannot be read. */
    record Panel(Faceplate faceplate, Lcd lcd, Set<Key> down, List<Variable> stack) implements Display {}
}
