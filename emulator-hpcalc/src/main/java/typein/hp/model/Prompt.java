package typein.hp.model;

import java.util.Optional;
import typein.hp.number.Fault;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;
import typein.machine.state.State;

/** A function that waits for its operand, as in {@code STO _}; and the two GTO . forms, which only move the pointer. */
final class Prompt {
    private final Processor processor;

    /** {@link Op#NUMBER} while there is no prompt. */
    private Op op = Op.NUMBER;

    /** What has been keyed so far: the point of .0 and .1, or a line's name after GTO and a point. */
    private String typed = "";

    Prompt(Processor processor) {
        this.processor = processor;
    }

    boolean isActive() {
        return op != Op.NUMBER;
    }

    void open(Op function) {
        op = function;
        typed = "";
    }

    void close() {
        open(Op.NUMBER);
    }

    boolean wantsLetter() {
        return op.operand().isLetter() && typed.length() < 2;
    }

    String display() {
        if (!op.operand().isLetter()) {
            return op.text() + (typed.isEmpty() ? " _" : " 1_");
        }
        return op.text() + " " + typed + "_";
    }

    /** Takes an unshifted key, and gives the instruction once it is whole. Keys that do not fit are ignored. */
    Optional<Instruction> take(Key key, boolean arithmeticAllowed) {
        Faceplate model = processor.storage.model();
        if (key == Key.C) {
            close();
        } else if (key == Key.BACK) {
            back();
        } else if (op == Op.GTO && (key == Key.POINT || !typed.isEmpty())) {
            takeLineName(key, Operand.ofLetter(model.letter(key)));
        } else if (op.operand().isLetter()) {
            if (arithmeticAllowed && key.row() >= Key.DIVIDE.row()) {
                op = Op.named(op.text() + model.label(key, Shift.NONE)).orElse(op);
            }
            return complete(Operand.ofLetter(model.letter(key)));
        } else if (key == Key.POINT) {
            typed = ".";
        } else if (key.digit() >= 0) {
            return complete(key.digit() + 10 * typed.length());
        }
        return Optional.empty();
    }

    void exchange(State state) {
        op = state.exchange(op);
        typed = state.exchange(typed);
    }

    private Optional<Instruction> complete(int operand) {
        if (!op.operand().accepts(operand, processor.storage.model())) {
            return Optional.empty();
        }
        Instruction instruction = Instruction.of(op, operand);
        close();
        return Optional.of(instruction);
    }

    private void back() {
        if (!typed.isEmpty()) {
            typed = typed.substring(0, typed.length() - 1);
        } else if (op.text().matches("(STO|RCL)[-+×÷]")) {
            op = op.text().startsWith("STO") ? Op.STO : Op.RCL;
        } else {
            close();
        }
    }

    /** A point, a label, a point for each hundred, and two digits; or two points for PRGM TOP. */
    private void takeLineName(Key key, int letter) {
        if (typed.equals(".") && key == Key.POINT) {
            close();
            processor.setPointer(0);
        } else if (typed.equals(".")) {
            typed += letter >= 1 && letter <= Operand.LETTERS ? Operand.letter(letter) : "";
        } else if (key == Key.POINT) {
            typed += typed.matches("(\\.[A-Z]\\.?)?") ? "." : "";
        } else if (key.digit() >= 0) {
            typed += key.digit();
        }
        if (typed.matches(".*\\d\\d")) {
            int number = 100 * (typed.length() - 4) + Integer.parseInt(typed.substring(typed.length() - 2));
            int line = processor.storage.program().lineOf(Operand.ofLetter(typed.substring(1, 2)), number);
            close();
            Fault.NONEXISTENT.raiseIf(line == 0);
            processor.setPointer(line);
        }
    }
}
