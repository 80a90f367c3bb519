package typein.hp.model;

import java.util.List;
import java.util.Optional;
import typein.hp.number.Fault;
import typein.machine.state.State;

/** Program entry. The line shown is the one at the processor's pointer. */
final class ProgramEditor {
    private final Processor processor;
    private boolean active;

    ProgramEditor(Processor processor) {
        this.processor = processor;
    }

    boolean isActive() {
        return active;
    }

    void open() {
        active = true;
        move(0);
    }

    void close() {
        active = false;
    }

    /** The line shown, unless that is PRGM TOP or program entry is off. */
    Optional<Instruction> line(Op op) {
        int pointer = processor.pointer();
        return active && pointer > 0
                ? Optional.of(program().line(pointer)).filter(line -> line.op() == op)
                : Optional.empty();
    }

    /** By so many lines, wrapping through PRGM TOP. */
    void move(int lines) {
        int from = processor.pointer() > program().size() ? 0 : processor.pointer();
        processor.setPointer(Math.floorMod(from + lines, program().size() + 1));
    }

    /** The name of the line that an instruction would go to. */
    String nextLineName() {
        int pointer = processor.pointer();
        return program().edited(pointer, 0, List.of(Instruction.of(Op.STOP))).lineName(pointer + 1);
    }

    void insert(Instruction line) {
        Fault.DUPLICATE_LABEL.raiseIf(line.op() == Op.LBL && program().lineOf(line.operand()) != 0);
        processor.edit(program().edited(processor.pointer(), 0, List.of(line)), processor.pointer() + 1);
    }

    void replace(Instruction line) {
        processor.edit(program().edited(processor.pointer() - 1, 1, List.of(line)), processor.pointer());
    }

    void delete() {
        int before = processor.pointer() - 1;
        if (before >= 0) {
            processor.edit(program().edited(before, 1, List.of()), before);
        }
    }

    void exchange(State state) {
        active = state.exchange(active);
        state.require(!active || (processor.pointer() <= program().size() && !processor.isRunning()));
    }

    private Program program() {
        return processor.storage.program();
    }
}
