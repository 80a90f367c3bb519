package typein.cpc.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import typein.cpc.text.Country;
import typein.machine.text.Edit;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Range;

/** Gathers findings, and decides which are errors. */
final class Report {
    /** Of errors, and of the rest. Nobody reads more, and they bound the memory that a file of nonsense takes. */
    private static final int MOST = 500;

    private final Country country;
    private final List<Finding> findings = new ArrayList<>();
    private @Nullable Range firstLeftOut;
    private int errors;
    private int others;
    private boolean trapsErrors;

    Report(Country country) {
        this.country = country;
    }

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
    void fault(Range range, String code, boolean isCertain, String message, Optional<Edit> cure) {
        Severity severity = isCertain && !trapsErrors ? Severity.ERROR : Severity.WARNING;
        Optional<Edit> shown = cure.map(edit -> new Edit(edit.range(), country.toUnicode(edit.text())));
        add(new Finding(range, code, severity, country.toUnicode(message), shown));
    }

    void fault(Range range, String code, boolean isCertain, String message) {
        fault(range, code, isCertain, message, Optional.empty());
    }

    void warning(Range range, String code, String message) {
        fault(range, code, false, message);
    }

    /** A warning whose cure is other text for its range. */
    void warning(Range range, String code, String message, String replacement) {
        fault(range, code, false, message, Optional.of(new Edit(range, replacement)));
    }

    void add(Finding finding) {
        if ((finding.isError() ? ++errors : ++others) <= MOST) {
            findings.add(finding);
        } else if (firstLeftOut == null) {
            firstLeftOut = finding.range();
        }
    }

    /** In the file's order. */
    List<Finding> findings() {
        List<Finding> all = new ArrayList<>(findings);
        all.sort(Finding.BY_PLACE);
        if (firstLeftOut != null) {
            String message = (errors + others - all.size()) + " more findings are left out; mend those above first";
            all.add(new Finding(firstLeftOut, "too-many", Severity.NOTE, message));
        }
        return all;
    }
}
