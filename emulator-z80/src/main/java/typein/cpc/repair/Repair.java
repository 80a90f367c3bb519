package typein.cpc.repair;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A better reading of one statement.
 *
 * @param before the whole line, which the fixes turn into {@code after} one by one
 * @param gain by how much it is likelier
 * @param rival another reading of the line that is as likely
 */
public record Repair(Parsed before, Parsed after, List<Fix> fixes, double gain, Optional<String> rival) {
    /** The one fix that does it all, in whole words. */
    public Fix whole() {
        String old = before.text();
        String text = after.text();
        int start = old.length();
        int tail = old.length();
        int length = old.length();
        List<Slip> slips = new ArrayList<>();
        for (Fix fix : fixes) {
            start = Math.min(start, fix.start());
            tail = Math.min(tail, length - fix.end());
            length += fix.text().length() - (fix.end() - fix.start());
            slips.addAll(fix.slips());
        }
        double cost = fixes.stream().mapToDouble(Fix::cost).sum();
        return new Fix(start, old.length() - tail, text.substring(start, text.length() - tail), cost, slips)
                .inWholeWords(old);
    }
}
