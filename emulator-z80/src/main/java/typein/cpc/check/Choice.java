package typein.cpc.check;

import java.util.List;
import java.util.Optional;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Listing;
import typein.cpc.basic.Program;
import typein.cpc.text.Country;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Range;

/**
 * The machine that a listing asks for. Loading and checking go by the same choice.
 *
 * @param listing as read for that country
 * @param note one line that says why the machine is not the default, or that the signs conflict
 */
public record Choice(Listing listing, Dialect dialect, Country country, Optional<Finding> note) {
    /** Something in a listing that only one machine explains. */
    record Sign<T>(T machine, Range range, String words) {}

    /** One of the two things that are chosen, and the signs to speak of: none, the reason, or that and its rival. */
    private record Verdict<T>(T machine, List<Sign<T>> signs) {
        /** The first sign of each machine is enough. Signs of the default alone need no word. */
        static <T> Verdict<T> of(T usual, List<Sign<T>> found) {
            for (Sign<T> reason : found) {
                if (!reason.machine.equals(usual)) {
                    return found.stream()
                            .filter(sign -> !sign.machine.equals(reason.machine))
                            .findFirst()
                            .map(rival -> new Verdict<>(usual, List.of(reason, rival)))
                            .orElse(new Verdict<>(reason.machine, List.of(reason)));
                }
            }
            return new Verdict<>(usual, List.of());
        }

        Optional<Finding> note(String chosen, String option) {
            if (signs.isEmpty()) {
                return Optional.empty();
            }
            Sign<T> reason = signs.get(0);
            String words = signs.size() == 1
                    ? reason.words + ", so it is taken for " + chosen
                    : "the signs conflict: " + reason.words + ", but " + signs.get(1).words + ", so it stays " + chosen
                            + " (" + option + " chooses)";
            return Optional.of(
                    new Finding(reason.range, "machine", signs.size() == 1 ? Severity.NOTE : Severity.WARNING, words));
        }
    }

    public static Choice of(String text) {
        return of(text, Optional.empty(), Optional.empty());
    }

    /** For a listing's Unicode text. What the user gave is taken without a word. */
    public static Choice of(String text, Optional<Dialect> dialect, Optional<Country> country) {
        Country usual = country.orElse(Country.UK);
        Listing listing = Listing.read(text, usual);
        Verdict<Country> land = Verdict.of(usual, country.isPresent() ? List.of() : CountrySigns.in(text, listing));
        return of(land.machine == usual ? listing : Listing.read(text, land.machine), dialect, land);
    }

    /** For a program that was saved as tokens, which tell no country. */
    public static Choice of(Program program, Optional<Dialect> dialect, Optional<Country> country) {
        Verdict<Country> land = new Verdict<>(country.orElse(Country.UK), List.of());
        return of(Listing.of(program, land.machine), dialect, land);
    }

    private static Choice of(Listing listing, Optional<Dialect> dialect, Verdict<Country> land) {
        Verdict<Dialect> basic = Verdict.of(
                dialect.orElse(Dialect.BASIC_1_1), dialect.isPresent() ? List.of() : DialectSigns.in(listing));
        Optional<Finding> model = basic.note(
                basic.machine == Dialect.BASIC_1_0 ? "a CPC 464, with BASIC 1.0" : "on BASIC 1.1", "--basic 1.0");
        Optional<Finding> nation = land.note(
                land.machine == Country.UK ? "British" : "a " + land.machine.adjective() + " CPC", "--country");
        Optional<Finding> note =
                model.isEmpty() ? nation : nation.isEmpty() ? model : Optional.of(both(model.get(), nation.get()));
        return new Choice(listing, basic.machine, land.machine, note);
    }

    private static Finding both(Finding first, Finding second) {
        Severity severity = first.severity() == Severity.NOTE ? second.severity() : first.severity();
        return new Finding(first.range(), first.code(), severity, first.message() + "; " + second.message());
    }

    /** The note's words. */
    public Optional<String> reason() {
        return note.map(Finding::message);
    }
}
