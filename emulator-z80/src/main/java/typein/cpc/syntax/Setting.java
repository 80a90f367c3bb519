package typein.cpc.syntax;

import java.util.Set;
import java.util.function.IntPredicate;
import typein.cpc.basic.Dialect;

/**
 * What the parser of one line needs to know of the rest of the program.
 *
 * @param stringLetters those that some DEFSTR names
 * @param returns whether the subroutine at a line is sure to come back
 */
public record Setting(Dialect dialect, Set<Character> stringLetters, IntPredicate returns) {
    public static Setting alone(Dialect dialect) {
        return new Setting(dialect, Set.of(), line -> false);
    }

    public Setting in(Dialect other) {
        return new Setting(other, stringLetters, returns);
    }
}
