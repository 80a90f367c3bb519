package typein.runner.cases;

import java.util.List;
import java.util.Optional;

/**
 * What came of running a case.
 *
 * @param fault why its steps did not run to the end
 * @param emulatedMicros how long it took the machine
 */
public record Outcome(Case subject, List<String> printed, Optional<String> fault, long emulatedMicros) {
    public boolean passed() {
        return fault.isEmpty() && Diff.isSame(subject.expected(), printed);
    }

    /** The fault, or how what was printed differs from what was expected, in whole lines. */
    public String explanation() {
        return fault.map(line -> line + "\n").orElseGet(() -> Diff.of(subject.expected(), printed));
    }
}
