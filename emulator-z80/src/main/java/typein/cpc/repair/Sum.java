package typein.cpc.repair;

import java.util.function.Predicate;

/**
 * A checksum of one line.
 *
 * @param agrees tells whether a reading of the line has it
 * @param weight what a reading costs that has not
 */
public record Sum(Predicate<String> agrees, double weight) {
    /** For a magazine's CRC, which few wrong readings have by chance. */
    public static final double STRONG = 15;

    /** For a plain total, which a second slip can make right again. */
    static final double WEAK = 9.5;
}
