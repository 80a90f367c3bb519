package typein.hp.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import typein.hp.number.Fault;
import typein.machine.state.State;

/** MEM's two lists: the variables that are not zero, and the labels in the order of memory. */
final class Catalogue {
    private final Processor processor;
    private boolean ofLabels;

    /** The variable or label shown, or 0 while the catalogue is closed. */
    private int item;

    Catalogue(Processor processor) {
        this.processor = processor;
    }

    boolean isActive() {
        return item != 0;
    }

    boolean isOfLabels() {
        return ofLabels;
    }

    int item() {
        return item;
    }

    Program routine() {
        return processor.storage.program().routine(item);
    }

    void open(boolean labels) {
        ofLabels = labels;
        showAt(0);
    }

    void close() {
        item = 0;
    }

    void move(int by) {
        showAt(items().indexOf(item) + by);
    }

    /** Zeroes the variable, or deletes the label with its lines; the next one shows. */
    void clearItem() {
        int position = items().indexOf(item);
        if (ofLabels) {
            Program program = processor.storage.program();
            processor.edit(program.edited(program.lineOf(item) - 1, routine().size(), List.of()), 0);
        } else {
            processor.storage.store(item, BigDecimal.ZERO);
        }
        showAt(position);
    }

    void exchange(State state) {
        ofLabels = state.exchange(ofLabels);
        item = state.exchange(item);
    }

    private void showAt(int position) {
        close();
        List<Integer> items = items();
        (ofLabels ? Fault.NO_LABELS : Fault.NO_VARIABLES).raiseIf(items.isEmpty());
        item = items.get(Math.floorMod(position, items.size()));
    }

    private List<Integer> items() {
        if (ofLabels) {
            return processor.storage.program().lines().stream()
                    .filter(line -> line.op() == Op.LBL)
                    .map(Instruction::operand)
                    .toList();
        }
        return IntStream.rangeClosed(1, Operand.INDEX)
                .filter(variable -> processor.storage.value(variable).signum() != 0)
                .boxed()
                .toList();
    }
}
