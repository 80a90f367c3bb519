package typein.hp.model;

import static typein.hp.model.KeyCommand.Action.BACK;
import static typein.hp.model.KeyCommand.Action.CANCEL;
import static typein.hp.model.KeyCommand.Action.DOWN;
import static typein.hp.model.KeyCommand.Action.UP;

import java.util.Optional;
import typein.hp.model.KeyCommand.Action;
import typein.hp.panel.Key;

/** What keys mean while a prompt, a prefix, a menu or a catalogue is open. */
record DialogueKeys(Console console, Processor processor) {
    /** A console.dialogue that does not take the key ends, as does one in which there is a fault. */
    boolean take(Key key, boolean shifted, KeyCommand command) {
        Dialogue open = console.dialogue;
        console.dialogue = Dialogue.NONE;
        if (open instanceof OperandPrompt prompt && !shifted) {
            console.dialogue = prompt.take(key, processor, !console.equations.isTyping(), console::issue);
            return true;
        }
        if (open instanceof Dialogue.Prefix prefix) {
            Optional<Op> op = prefix.key().before(command.text());
            op.ifPresent(console::function);
            return op.isPresent() || command.dismisses();
        }
        if (open instanceof Dialogue.Menus menus) {
            return takeInMenu(menus, key, shifted, command);
        }
        return open instanceof Catalogue catalogue && takeInCatalogue(catalogue, command);
    }

    /** Any key but the top row's, C and ← leaves the menu and acts. */
    private boolean takeInMenu(Dialogue.Menus menus, Key key, boolean shifted, KeyCommand command) {
        if (key.row() != 0 || shifted) {
            console.dialogue = command == BACK ? menus.back() : Dialogue.NONE;
            return command.dismisses();
        }
        Optional<KeyCommand> chosen = menus.open().choiceAt(key.column()).map(SoftMenu.Choice::command);
        if (chosen.isEmpty()) {
            console.dialogue = menus;
        } else if (chosen.get() instanceof KeyCommand.Open inner) {
            console.dialogue = menus.into(SoftMenu.named(inner.text(), console.model()));
        } else {
            console.act(chosen.get());
        }
        return true;
    }

    private boolean takeInCatalogue(Catalogue catalogue, KeyCommand command) {
        boolean labels = catalogue.ofLabels();
        int item = catalogue.item();
        if (command == UP || command == DOWN) {
            console.dialogue = catalogue.moved(processor.storage, command == DOWN ? 1 : -1);
        } else if (command == Action.CLEAR) {
            console.dialogue = catalogue.clearItem(processor);
        } else if (command == Action.SHOW) {
            console.dialogue = catalogue;
            console.held = Console.Held.SHOW;
        } else if (command == BACK) {
            console.openMenu(SoftMenu.MEM);
        } else if (!labels && command == Op.ENTER) {
            processor.perform(Instruction.of(Op.RCL, item));
        } else if (labels && (command == Op.XEQ || command == Op.STOP)) {
            console.programs.close();
            console.issue(Instruction.of(Op.XEQ, item));
        } else if (labels && command == Action.PRGM) {
            processor.setPointer(processor.storage.program().lineOf(item));
            console.programs.open();
        } else {
            return command == CANCEL;
        }
        return true;
    }
}
