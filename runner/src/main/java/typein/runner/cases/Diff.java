package typein.runner.cases;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Patch;
import java.util.List;

/** Compares expected lines with printed ones. */
final class Diff {
    private static final int CONTEXT_LINES = 3;

    /** From the first line that differs. A diff takes time by the square of their number. */
    private static final int MOST_COMPARED = 1000;

    private static final String BLANKS_HINT =
            "Lines that look alike differ in the blanks at their ends; PRINT puts one after a number.\n";

    private Diff() {}

    static boolean isSame(List<String> expected, List<String> printed) {
        return expected.size() == printed.size() && sameAtStart(expected, printed) == printed.size();
    }

    private static int sameAtStart(List<String> expected, List<String> printed) {
        int same = 0;
        while (same < Math.min(expected.size(), printed.size())
                && Case.matches(expected.get(same), printed.get(same))) {
            same++;
        }
        return same;
    }

    /** A unified diff, in whole lines. */
    static String of(List<String> expected, List<String> printed) {
        int end = sameAtStart(expected, printed) + MOST_COMPARED;
        String diff = whole(
                expected.stream().limit(end).toList(),
                printed.stream().limit(end).toList());
        return Math.max(expected.size(), printed.size()) <= end
                ? diff
                : diff + "This is only up to line " + end + " of " + expected.size() + " expected and " + printed.size()
                        + " printed.\n";
    }

    private static String whole(List<String> expected, List<String> printed) {
        Patch<String> patch = DiffUtils.diff(expected, printed, Case::matches);
        List<String> lines =
                UnifiedDiffUtils.generateUnifiedDiff("expected", "printed", expected, patch, CONTEXT_LINES);
        boolean isInvisible = patch.getDeltas().stream()
                .anyMatch(delta -> isSame(
                        stripped(delta.getSource().getLines()),
                        stripped(delta.getTarget().getLines())));
        return String.join("\n", lines) + "\n" + (isInvisible ? BLANKS_HINT : "");
    }

    private static List<String> stripped(List<String> lines) {
        return lines.stream().map(String::stripTrailing).toList();
    }
}
