package typein.hp.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.hp.panel.Faceplate;
import typein.machine.text.Finding;

/** What {@code typein check} says of a calculator listing. */
public final class ListingCheck {
    private ListingCheck() {}

    /** In the order of the text. A program is too large only if no model that can run it has room. */
    public static List<Finding> check(String text) {
        return check(CalculatorListing.read(text));
    }

    public static List<Finding> check(CalculatorListing listing) {
        List<Finding> findings = new ArrayList<>(listing.findings());
        findings.addAll(listing.missingLabels());
        Optional<Finding> tooLarge = listing.tooLargeFor(Faceplate.HP32SII);
        if (tooLarge.isPresent() && listing.needs32sii().isEmpty()) {
            tooLarge = listing.tooLargeFor(Faceplate.HP32S);
        }
        tooLarge.ifPresent(findings::add);
        findings.sort(Finding.BY_PLACE);
        return findings;
    }
}
