package typein.hp.model;

import java.util.Optional;

/** What a key or a menu's word asks for: a function, a menu, a digit, or something of the console's own. */
public sealed interface KeyCommand permits Op, KeyCommand.Action, KeyCommand.Digit, KeyCommand.Open {
    /** Its label, except where a program line spells the function otherwise. */
    String text();

    /** Whether it only takes away a message, a menu or the like, if there is one. */
    default boolean dismisses() {
        return this == Action.CANCEL || this == Action.BACK;
    }

    /** The function that this makes with the key after it, as HYP does with SIN, and STO with +. */
    default Optional<Op> before(String next) {
        return Op.named(this == Action.HYP ? next + "H" : text() + next);
    }

    record Digit(String text) implements KeyCommand {}

    /** Opens the menu of this name. */
    record Open(String text) implements KeyCommand {}

    enum Action implements KeyCommand {
        NOTHING(""),
        LEFT_SHIFT("↰"),
        RIGHT_SHIFT("↱"),
        OFF("OFF"),
        CANCEL("C"),
        BACK("←"),
        UP("▲"),
        DOWN("▼"),
        POINT("."),
        EXPONENT("E"),
        HYP("HYP"),
        CMPLX("CMPLX"),
        PRGM("PRGM"),
        SHOW("SHOW"),
        FDISP("FDISP"),
        EQN("EQN"),
        SCRL("SCRL"),
        OPENING_BRACKET("("),
        CLOSING_BRACKET(")"),
        EQUALS("="),
        /** A menu that depends on what is being edited. */
        CLEAR("CLEAR"),
        VARIABLES("VAR"),
        LABELS("PGM"),
        ERASE_ALL("erase all"),
        ERASE_PROGRAMS("erase programs"),
        ERASE_EQUATION("erase equation"),
        KEEP("keep");

        private final String text;

        Action(String text) {
            this.text = text;
        }

        @Override
        public String text() {
            return text;
        }
    }
}
