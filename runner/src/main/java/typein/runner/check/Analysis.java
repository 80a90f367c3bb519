package typein.runner.check;

import java.util.List;
import java.util.Optional;
import typein.machine.text.Finding;

/**
 * What the checker made of a text.
 *
 * @param size the program's bytes, in words; empty if there is no program
 */
public record Analysis(String text, List<Finding> findings, List<Line> lines, String size) {
    public static final Analysis NONE = new Analysis("", List.of(), List.of(), "");

    /**
     * A line of the program, and its rows, which count from 0.
     *
     * @param number BASIC's line number, or the calculator's step from the top of memory
     * @param length in characters, or 0 where that does not matter
     */
    public record Line(int number, int firstRow, int lastRow, int length) {}

    /** Of two with one number, the later counts. */
    public Optional<Line> numbered(int number) {
        return lines.stream().filter(line -> line.number() == number).reduce((first, second) -> second);
    }

    public Optional<Line> inRow(int row) {
        return lines.stream()
                .filter(line -> line.firstRow() <= row && row <= line.lastRow())
                .findFirst();
    }
}
