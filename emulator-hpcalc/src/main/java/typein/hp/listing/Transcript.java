package typein.hp.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import typein.hp.model.Memory;
import typein.machine.text.Finding;

/** What a reader makes of a text. */
final class Transcript {
    /** Far more than any memory holds; they bound the work on a file that is no listing. */
    static final int MAX_ENTRIES = 5000;

    private static final int MAX_FINDINGS = 100;

    final List<Entry> entries = new ArrayList<>();

    /** For the 32SII's list. */
    final List<Entry> equations = new ArrayList<>();

    final List<Finding> findings = new ArrayList<>();

    /** The modes and data that a state file brings. */
    Optional<UnaryOperator<Memory>> setup = Optional.empty();

    boolean isFull() {
        return entries.size() + equations.size() >= MAX_ENTRIES || findings.size() >= MAX_FINDINGS;
    }
}
