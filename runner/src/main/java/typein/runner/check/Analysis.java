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
     * @param name as the debugger knows it: {@code 120}, or {@code A07}
     * @param length in characters, or 0 where that does not matter
     */
    public record Line(String name, int firstRow, int lastRow, int length) {}

    /** Of two with one name, the later counts. */
    public Optional<Line> named(String name) {
        return lines.stream().filter(line -> line.name().equals(name)).reduce((first, second) -> second);
    }

    public Optional<Line> inRow(int row) {
        return lines.stream()
                .filter(line -> line.firstRow() <= row && row <= line.lastRow())
                .findFirst();
    }
}
