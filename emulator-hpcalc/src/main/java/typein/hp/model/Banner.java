package typein.hp.model;

import typein.machine.state.State;

/** What the display shows in place of X, until the next key. */
record Banner(Kind kind, String text, int variable) {
    static final Banner NONE = new Banner(Kind.NONE, "", 0);
    static final Banner INTEGRAL = new Banner(Kind.INTEGRAL, "", 0);

    enum Kind {
        NONE,
        VARIABLE,
        INTEGRAL,
        /** A message line of a program. */
        MESSAGE,
        /** A message of the calculator's that is no error, such as YES. */
        NOTE,
        ERROR
    }

    static Banner ofVariable(int variable) {
        return new Banner(Kind.VARIABLE, "", variable);
    }

    static Banner of(Kind kind, String text) {
        return new Banner(kind, text, 0);
    }

    Banner exchange(State state) {
        Kind saved = state.exchange(kind);
        return new Banner(
                saved,
                Instruction.exchangeText(state, text),
                state.exchange(variable, saved == Kind.VARIABLE ? 1 : 0, Memory.VARIABLES));
    }
}
