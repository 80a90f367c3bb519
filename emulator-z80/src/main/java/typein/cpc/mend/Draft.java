package typein.cpc.mend;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import typein.cpc.basic.PlacedText;
import typein.cpc.basic.PrintedRow;
import typein.cpc.basic.SourceLine;
import typein.cpc.repair.Fix;
import typein.cpc.repair.Repair;
import typein.cpc.repair.Slip;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Range;

/** One line on its way to being mended. Its text is Unicode, and still knows where each character stood. */
final class Draft {
    /** What the line starts with: its number and a blank, as they were typed if they were right. */
    final String prefix;

    /** What was changed to make the line, and within it. */
    final List<Finding> changes = new ArrayList<>();

    final List<Slip> slips = new ArrayList<>();

    /** By the message, since a line is looked at more than once. */
    final Map<String, Finding> doubts = new LinkedHashMap<>();

    /** Its number is 0 if it has none, and is left as it stands. */
    SourceLine line;

    Draft(String prefix, SourceLine line) {
        this.prefix = prefix;
        this.line = line;
    }

    String text() {
        return line.text();
    }

    void append(String filler, PrintedRow row, int from) {
        PlacedText body =
                line.body().plus(PlacedText.of(filler, line.body().end())).plus(row.from(from));
        line = new SourceLine(line.number(), line.head(), body);
    }

    void note(Range range, String code, String message) {
        changes.add(new Finding(range, code, Severity.NOTE, message));
    }

    void change(Fix fix) {
        String old = text().substring(fix.start(), fix.end());
        note(line.range(fix.start(), fix.end()), "mended", "line " + line.number() + ": " + describe(old, fix.text()));
        slips.addAll(fix.slips());
        line = line.with(fix.start(), fix.end(), fix.text());
    }

    private static String describe(String old, String meant) {
        if (old.isBlank() != meant.isBlank()) {
            return old.isBlank() ? "put in " + meant.strip() : "dropped " + old.strip();
        }
        return old.isBlank() ? "changed the blanks" : "read " + old.strip() + " as " + meant.strip();
    }

    void apply(List<Repair> repairs) {
        for (Repair repair : repairs) {
            Fix fix = repair.whole();
            if (repair.rival().isPresent()) {
                String message = "line " + line.number() + " may be "
                        + repair.after().text().strip() + " or "
                        + repair.rival().get().strip() + "; compare it with the page";
                Range range = line.range(fix.start(), fix.end());
                doubts.put(message, new Finding(range, "two-readings", Severity.WARNING, message));
            } else {
                change(fix);
            }
        }
    }
}
