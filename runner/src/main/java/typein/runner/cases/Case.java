package typein.runner.cases;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Steps, and the lines that they should print.
 *
 * @param row where its heading stands in the file, from 1; the steps follow row by row
 * @param machine as the case or its file names it
 */
public record Case(Path file, int row, String name, CaseMachine machine, List<String> steps, List<String> expected) {
    private static final int ANY_BEYOND_ASCII = '▒';

    /** Where its steps look for files first. */
    Path folder() {
        return file.resolveSibling("");
    }

    /** Whether a printed line is the expected one, in which a shaded block stands for any character outside ASCII. */
    static boolean matches(String expected, String actual) {
        int[] wanted = expected.codePoints().toArray();
        int[] got = actual.codePoints().toArray();
        return wanted.length == got.length
                && IntStream.range(0, got.length)
                        .allMatch(i -> wanted[i] == got[i] || (wanted[i] == ANY_BEYOND_ASCII && got[i] > 127));
    }

    /** Blank last lines are how people set cases apart, so they never count. */
    static List<String> withoutBlankEnd(List<String> lines) {
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).isBlank()) {
            end--;
        }
        return lines.subList(0, end);
    }

    @Override
    public String toString() {
        return file.getFileName() + ": " + name;
    }
}
