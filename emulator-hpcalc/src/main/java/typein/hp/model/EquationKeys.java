package typein.hp.model;

import static typein.hp.model.KeyCommand.Action.BACK;
import static typein.hp.model.KeyCommand.Action.CANCEL;
import static typein.hp.model.KeyCommand.Action.DOWN;
import static typein.hp.model.KeyCommand.Action.UP;

import java.util.Set;
import typein.hp.model.KeyCommand.Action;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;

/** What keys mean in an equation, or in a message of the 32S. Each method says whether it took the key. */
record EquationKeys(Console console, EquationEditor equations) {
    private static final Set<KeyCommand> ENDS_EQUATION =
            Set.of(UP, DOWN, Action.PRGM, Action.EQN, Action.SHOW, Action.CLEAR, Op.XEQ, Op.SOLVE, Op.INTEGRATE);

    /** Keys are their letters, but ENTER ends the message. M and the digits are shifted, and R/S is a blank. */
    boolean typeMessage(Key key, boolean shifted) {
        String letter = console.model().letter(key);
        String legend = console.model().label(key, Shift.NONE);
        if (key == Key.C) {
            equations.cancelTyping();
        } else if (key == Key.BACK && !shifted) {
            equations.backspace();
        } else if (shifted && (key == Key.ENTER || key.digit() >= 0)) {
            equations.type(key == Key.ENTER ? letter : legend);
        } else if (shifted || key == Key.ENTER || key == Key.DOWN || key == Key.XEQ) {
            equations.commit();
            return key == Key.ENTER;
        } else {
            equations.type(key == Key.RUN ? " " : letter.isEmpty() || key == Key.POINT ? legend : letter);
        }
        return true;
    }

    boolean take(KeyCommand command) {
        boolean typing = equations.isTyping();
        if (typing && (ENDS_EQUATION.contains(command) || command.text().equals(SoftMenu.MEM))) {
            equations.commit();
            return false;
        }
        if (command == Action.OPENING_BRACKET || command == Action.CLOSING_BRACKET || command == Action.EQUALS) {
            equations.type(command.text());
        } else if (command == Op.STOP) {
            equations.type(typing ? " " : "");
        } else if (command == Op.STO || command == Op.RCL) {
            equations.begin();
            console.dialogue = new OperandPrompt(Op.RCL, "");
        } else if (typing && command == Op.ENTER) {
            equations.commit();
        } else if (typing && command == CANCEL) {
            equations.cancelTyping();
        } else if (typing && command == BACK) {
            equations.backspace();
        } else {
            return false;
        }
        return true;
    }
}
