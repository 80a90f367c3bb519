package typein.cpc.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import typein.cpc.basic.SourceLine.Place;
import typein.cpc.text.CharacterSet;

/** Gathers findings, and decides which are errors. */
final class Report {
    private final List<Finding> findings = new ArrayList<>();
    private boolean trapsErrors;

    /** A program that traps errors may count on one, to tell which BASIC it has, say. */
    void allowForTrap() {
        trapsErrors = true;
    }

    /**
     * Something that BASIC refuses if it gets there.
     *
     * @param isCertain whether it gets there whenever the line runs
     * @param message in CPC text
     */
    void fault(Place place, boolean isCertain, String message) {
        add(new Finding(place, isCertain && !trapsErrors, CharacterSet.toUnicode(message)));
    }

    void warning(Place place, String message) {
        fault(place, false, message);
    }

    void add(Finding finding) {
        findings.add(finding);
    }

    /** In the file's order. */
    List<Finding> findings() {
        return findings.stream()
                .sorted(Comparator.comparing(
                        Finding::place, Comparator.comparingInt(Place::row).thenComparingInt(Place::column)))
                .toList();
    }
}
