package typein.hp.model;

import typein.machine.state.State;

/** The prompts for a variable's value, by INPUT and by equations. The answers stay on the stack. */
final class Questions {
    private final Stack stack;
    private final Storage storage;

    private int variable;
    private boolean forEquation;

    /** Bit n is set once variable n has been answered for. */
    private long answered;

    Questions(Stack stack, Storage storage) {
        this.stack = stack;
        this.storage = storage;
    }

    /** The variable being asked for, or 0. */
    int variable() {
        return variable;
    }

    boolean isAnswered(int asked) {
        return (answered >> asked & 1) != 0;
    }

    void ask(int asked, boolean byEquation) {
        variable = asked;
        forEquation = byEquation;
        stack.push(storage.value(asked));
        stack.lift = false;
    }

    /** Stores X, and says whether that completes a line: an INPUT, not an equation. */
    boolean answer() {
        storage.store(variable, stack.x);
        answered |= 1L << variable;
        variable = 0;
        stack.lift = true;
        return !forEquation;
    }

    void cancel() {
        variable = 0;
    }

    /** From now on, every variable is asked for afresh. */
    void forget() {
        answered = 0;
    }

    void exchange(State state, boolean atLine) {
        if (state.version() == 1) {
            // It holds the stack from before the prompt.
            stack.values().forEach(value -> Stack.exchange(state, value));
            state.exchange(stack.lift);
        }
        variable = state.exchange(variable, 0, Memory.VARIABLES);
        forEquation = state.exchange(forEquation);
        state.require(variable == 0 || forEquation || atLine);
        answered = state.exchange(answered);
    }
}
