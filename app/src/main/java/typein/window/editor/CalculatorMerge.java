package typein.window.editor;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.hp.listing.CalculatorListing;
import typein.hp.model.Instruction;
import typein.machine.text.Finding;

/** Takes over a calculator's changes. Its memory has no comments, so each stays with the instruction that it was at. */
public final class CalculatorMerge implements Merge {
    private static final Pattern REMARK = Pattern.compile("(^|\\s++)[#;].*");

    /** An instruction's comments: the rows above it, and the end of its own. */
    private record Remarks(String above, String beside) {}

    @Override
    public String apply(String text, String listingBefore, String listingAfter) {
        // The preface is the whole program's, so what is keyed at the top goes below it.
        Preface head = Preface.of(text);
        int end = head.paragraphs().isEmpty() ? 0 : new Rows(text).start(head.rows());
        String preface = text.substring(0, end);
        return preface
                + (preface.isEmpty() || preface.endsWith("\n") ? "" : "\n")
                + merged(text.substring(end), listingBefore, listingAfter);
    }

    private static String merged(String text, String listingBefore, String listingAfter) {
        List<Instruction> before =
                CalculatorListing.read(listingBefore).program().lines();
        CalculatorListing own = CalculatorListing.read(text);
        if (!own.program().lines().equals(before) || own.findings().stream().anyMatch(Finding::isError)) {
            return text; // Steps have no numbers of their own by which two sets of changes could be joined.
        }
        List<Remarks> remarks = remarksIn(text);
        List<String> rows = listingAfter.lines().filter(row -> !isRemark(row)).toList();
        if (before.isEmpty() || remarks.size() != before.size() + 1) {
            return remarks.get(0).above() + String.join("\n", rows) + "\n";
        }
        List<String> was = listingBefore.lines().filter(row -> !isRemark(row)).toList();
        StringBuilder merged = new StringBuilder();
        for (AbstractDelta<String> delta :
                DiffUtils.diff(unnamed(was), unnamed(rows), true).getDeltas()) {
            int kept = delta.getSource().size();
            int now = delta.getTarget().size();
            for (int i = 0; i < Math.max(kept, now); i++) {
                Remarks at = i < kept ? remarks.get(delta.getSource().getPosition() + i) : new Remarks("", "");
                merged.append(at.above());
                if (i < now) {
                    merged.append(rows.get(delta.getTarget().getPosition() + i))
                            .append(at.beside())
                            .append('\n');
                }
            }
        }
        return merged + remarks.get(before.size()).above();
    }

    /** For each instruction, and then for the end of the text. */
    private static List<Remarks> remarksIn(String text) {
        List<Remarks> remarks = new ArrayList<>();
        StringBuilder above = new StringBuilder();
        for (String row : text.lines().toList()) {
            if (isRemark(row)) {
                // A size that the calculator listed would go stale.
                above.append(row.matches("# .: [\\d.]+ bytes") ? "" : row + "\n");
            } else {
                Matcher beside = REMARK.matcher(row);
                remarks.add(new Remarks(above.toString(), beside.find() ? beside.group() : ""));
                above.setLength(0);
            }
        }
        remarks.add(new Remarks(above.toString(), ""));
        return remarks;
    }

    private static boolean isRemark(String row) {
        return row.isBlank() || REMARK.matcher(row).matches();
    }

    private static List<String> unnamed(List<String> rows) {
        return rows.stream().map(row -> row.substring(row.indexOf(' ') + 1)).toList();
    }
}
