package typein.hp.model;

import org.jspecify.annotations.Nullable;
import typein.hp.number.Fault;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;

/**
 * A function that waits for its operand, as in {@code STO _}; and the two GTO . forms, which only move the pointer.
 *
 * @param typed what has been keyed so far: the point of .0 and .1, or a line's name after GTO and a point
 */
record OperandPrompt(Op op, String typed) implements Dialogue {
    OperandPrompt {
        String begun =
                op == Op.GTO ? "(\\.([A-Z]\\.{0,2}\\d?)?)?" : op.operand().isLetter() ? "" : "\\.?";
        if (op.operand() == Operand.NONE || !typed.matches(begun)) {
            throw new IllegalArgumentException(op + " " + typed);
        }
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

    @Override
    public boolean take(Console console, Key key, boolean shifted, KeyCommand command) {
        console.dialogue = shifted ? null : after(key, console);
        return !shifted;
    }

    /** Issues the instruction once it is whole, which ends the prompt. Keys that do not fit are ignored. */
    private @Nullable Dialogue after(Key key, Console console) {
        Faceplate model = console.model();
        int letter = Operand.ofLetter(model.letter(key));
        if (key == Key.C || key == Key.BACK) {
            return key == Key.C ? null : back();
        }
        if (op == Op.GTO && (key == Key.POINT || !typed.isEmpty())) {
            return takeLineName(key, letter, console.processor);
        }
        if (!op.operand().isLetter() && key == Key.POINT) {
            return new OperandPrompt(op, ".");
        }
        int operand = op.operand().isLetter() ? letter : key.digit() < 0 ? -1 : key.digit() + 10 * typed.length();
        if (op.operand().accepts(operand, model)) {
            console.issue(Instruction.of(op, operand));
            return null;
        }
        return op.before(model.label(key, Shift.NONE))
                .filter(arithmetic -> !console.equations.isTyping())
                .map(arithmetic -> new OperandPrompt(arithmetic, ""))
                .orElse(this);
    }

    private @Nullable Dialogue back() {
        if (!typed.isEmpty()) {
            return new OperandPrompt(op, typed.substring(0, typed.length() - 1));
        }
        return op.plain() == op ? null : new OperandPrompt(op.plain(), "");
    }

    /** A point, a label, a point for each hundred, and two digits; or two points for PRGM TOP. */
    private @Nullable Dialogue takeLineName(Key key, int letter, Processor processor) {
        String name = typed;
        if (name.equals(".") && key == Key.POINT) {
            processor.setPointer(0);
            return null;
        } else if (name.equals(".")) {
            name += letter >= 1 && letter <= Operand.LETTERS ? Operand.letter(letter) : "";
        } else if (key == Key.POINT) {
            name += name.matches("(\\.[A-Z]\\.?)?") ? "." : "";
        } else if (key.digit() >= 0) {
            name += key.digit();
        }
        if (!name.matches(".*\\d\\d")) {
            return new OperandPrompt(op, name);
        }
        int number = 100 * (name.length() - 4) + Integer.parseInt(name.substring(name.length() - 2));
        int line = processor.storage.program().lineOf(Operand.ofLetter(name.substring(1, 2)), number);
        Fault.NONEXISTENT.raiseIf(line == 0);
        processor.setPointer(line);
        return null;
    }
}
