package typein.cpc.check;

import java.util.Set;
import java.util.function.IntPredicate;

/**
 * What the parser of one line needs to know of the rest of the program.
 *
 * @param stringLetters those that some DEFSTR names
 * @param returns whether the subroutine at a line is sure to come back
 */
record Setting(Set<Character> stringLetters, IntPredicate returns) {
    static final Setting ALONE = new Setting(Set.of(), line -> false);
}
