package typein.hp.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import typein.hp.panel.Key;

/** What is offered the next key first, and shows on the display meanwhile. There is one at a time, or none. */
sealed interface Dialogue permits Dialogue.Menus, Dialogue.Prefix, OperandPrompt, Catalogue {
    /** Whether it took the key. The console has closed it already: one that goes on opens itself, or its successor. */
    boolean take(Console console, Key key, boolean shifted, KeyCommand command);

    /** HYP or CMPLX. */
    record Prefix(KeyCommand.Action action) implements Dialogue {
        @Override
        public boolean take(Console console, Key key, boolean shifted, KeyCommand command) {
            Optional<Op> op = action.before(command.text());
            op.ifPresent(console::function);
            return op.isPresent() || command.dismisses();
        }
    }

    /** The open menu, last, and those that led to it. */
    record Menus(List<SoftMenu> path) implements Dialogue {
        SoftMenu open() {
            return path.get(path.size() - 1);
        }

        /** Any key but the top row's, C and ← leaves the menu and acts. */
        @Override
        public boolean take(Console console, Key key, boolean shifted, KeyCommand command) {
            if (key.row() != 0 || shifted) {
                if (command == KeyCommand.Action.BACK && path.size() > 1) {
                    console.dialogue = new Menus(path.subList(0, path.size() - 1));
                }
                return command.dismisses();
            }
            KeyCommand chosen =
                    open().choiceAt(key.column()).map(SoftMenu.Choice::command).orElse(null);
            if (chosen == null) {
                console.dialogue = this;
            } else if (chosen instanceof KeyCommand.Open) {
                SoftMenu inner = SoftMenu.named(chosen.text(), console.model());
                console.dialogue =
                        new Menus(Stream.concat(path.stream(), Stream.of(inner)).toList());
            } else {
                console.act(chosen);
            }
            return true;
        }
    }
}
