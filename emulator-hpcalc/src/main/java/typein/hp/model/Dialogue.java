package typein.hp.model;

import java.util.List;
import java.util.stream.Stream;

/** What is offered the next key first, and shows on the display meanwhile. There is one at a time. */
sealed interface Dialogue permits Dialogue.None, Dialogue.Menus, Dialogue.Prefix, OperandPrompt, Catalogue {
    Dialogue NONE = new None();

    record None() implements Dialogue {}

    /** HYP or CMPLX. */
    record Prefix(KeyCommand.Action key) implements Dialogue {}

    /** The open menu, last, and those that led to it. */
    record Menus(List<SoftMenu> path) implements Dialogue {
        SoftMenu open() {
            return path.get(path.size() - 1);
        }

        Menus into(SoftMenu menu) {
            return new Menus(Stream.concat(path.stream(), Stream.of(menu)).toList());
        }

        Dialogue back() {
            return path.size() == 1 ? NONE : new Menus(path.subList(0, path.size() - 1));
        }
    }
}
