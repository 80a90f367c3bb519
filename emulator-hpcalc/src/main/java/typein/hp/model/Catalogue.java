package typein.hp.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import typein.hp.number.Fault;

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

    Catalogue moved(Storage storage, int by) {
        return at(storage, ofLabels, position(storage) + by);
    }

    /** Zeroes the variable, or deletes the label with its lines; the next one shows. */
    Catalogue clearItem(Processor processor) {
        int position = position(processor.storage);
        if (ofLabels) {
            Program program = processor.storage.program();
            processor.edit(
                    program.edited(
                            program.lineOf(item) - 1, program.routine(item).size(), List.of()),
                    0);
        } else {
            processor.storage.store(item, BigDecimal.ZERO);
        }
        return at(processor.storage, ofLabels, position);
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
