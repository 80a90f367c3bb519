package typein.hp.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import typein.hp.model.KeyCommand.Action;
import typein.hp.number.Fault;
import typein.hp.panel.Key;

/**
 * One of MEM's two lists: the variables that are not zero, or the labels in the order of memory.
 *
 * @param item the variable or label shown
 */
record Catalogue(boolean ofLabels, int item) implements Dialogue {
    /** Raises a fault if the list is empty. */
    static Catalogue at(Storage storage, boolean ofLabels, int position) {
        List<Integer> items = items(storage, ofLabels);
        (ofLabels ? Fault.NO_LABELS : Fault.NO_VARIABLES).raiseIf(items.isEmpty());
        return new Catalogue(ofLabels, items.get(Math.floorMod(position, items.size())));
    }

    /** Negative if the item is not in the list. */
    int position(Storage storage) {
        return items(storage, ofLabels).indexOf(item);
    }

    @Override
    public boolean take(Console console, Key key, boolean shifted, KeyCommand command) {
        Processor processor = console.processor;
        Storage storage = processor.storage;
        int position = position(storage);
        if (command == Action.UP || command == Action.DOWN) {
            console.dialogue = at(storage, ofLabels, position + (command == Action.DOWN ? 1 : -1));
        } else if (command == Action.CLEAR) {
            clearItem(processor);
            console.dialogue = at(storage, ofLabels, position);
        } else if (command == Action.SHOW) {
            console.dialogue = this;
            console.held = Console.Held.SHOW;
        } else if (command == Action.BACK) {
            console.openMenu(SoftMenu.MEM);
        } else if (!ofLabels && command == Op.ENTER) {
            processor.perform(Instruction.of(Op.RCL, item));
        } else if (ofLabels && (command == Op.XEQ || command == Op.STOP)) {
            console.programs.close();
            console.issue(Instruction.of(Op.XEQ, item));
        } else if (ofLabels && command == Action.PRGM) {
            processor.setPointer(storage.program().lineOf(item));
            console.programs.open();
        } else {
            return command == Action.CANCEL;
        }
        return true;
    }

    /** Zeroes the variable, or deletes the label with its lines. */
    private void clearItem(Processor processor) {
        if (ofLabels) {
            Program program = processor.storage.program();
            int lines = program.routine(item).size();
            processor.edit(program.edited(program.lineOf(item) - 1, lines, List.of()), 0);
        } else {
            processor.storage.store(item, BigDecimal.ZERO);
        }
    }

    private static List<Integer> items(Storage storage, boolean ofLabels) {
        if (ofLabels) {
            return storage.program().labels();
        }
        return IntStream.rangeClosed(1, Operand.INDEX)
                .filter(variable -> storage.value(variable).signum() != 0)
                .boxed()
                .toList();
    }
}
