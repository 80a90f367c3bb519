package typein.assembler;

/**
 * One line's code. It is emitted once in each pass, until no address moves. An instruction with forms of several
 * lengths starts with the shortest, moves to a longer one when {@link Pass#distanceTo} says so, and never goes back:
 * that makes the passes end.
 */
@FunctionalInterface
public interface Instruction {
    void emit(Pass out);
}
