package typein.cpc.basic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Range;

/** What the reader has to say. What names no fault is said once for the file, at the first place. */
final class Remarks {
    /** Of one kind. It bounds the memory that a file of nonsense takes. */
    private static final int MOST = 500;

    private static final int MOST_CHANGES = 20;

    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final Set<String> changes = new LinkedHashSet<>();
    private Range firstChange = Range.START;

    void add(Range range, String code, Severity severity, String message) {
        if (counts.merge(code, 1, Integer::sum) <= MOST) {
            findings.add(new Finding(range, code, severity, message));
        }
    }

    /** A character that the CPC lacks, and what was read for it. */
    void changed(Range range, String character, String result) {
        if (changes.isEmpty() || range.start().compareTo(firstChange.start()) < 0) {
            firstChange = range;
        }
        if (changes.size() < MOST_CHANGES) {
            changes.add(character + " as " + (result.isEmpty() ? "nothing" : result.isBlank() ? "a blank" : result));
        }
    }

    /** In the order of the rows. */
    List<Finding> findings() {
        List<Finding> all = new ArrayList<>(findings);
        if (!changes.isEmpty()) {
            String message = "the CPC lacks some characters, so from here on read " + String.join(", ", changes);
            all.add(new Finding(firstChange, "nearest-character", Severity.NOTE, message));
        }
        all.sort(Finding.BY_PLACE);
        return List.copyOf(all);
    }
}
