package typein.machine.state;

/** A chip that can write and restore its whole state. */
@FunctionalInterface
public interface Stateful {
    /** Passes every field through {@code state}, as in {@code count = state.exchange(count)}. */
    void exchange(State state);
}
