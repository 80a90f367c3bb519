package typein.runner.check;

import java.util.List;
import typein.machine.text.Finding;

/**
 * One program and what was found in it.
 *
 * @param name what to call it in messages
 * @param rows its text, in which the findings are placed
 */
public record Checked(String name, List<String> rows, List<Finding> findings) {
    /** For each finding its heading, its row, and a caret under the place. */
    public String full() {
        StringBuilder text = new StringBuilder();
        for (Finding finding : findings) {
            String row = finding.row() <= rows.size() ? rows.get(finding.row() - 1) : "";
            text.append(finding.heading(name)).append('\n').append(finding.excerpt(row));
        }
        return text.toString();
    }
}
