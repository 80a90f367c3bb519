package typein.cpc.check;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /** One of the two things that are chosen, and what there is to say about it. */
    private record Verdict<T>(T machine, Optional<Sign<T>> reason, Optional<Sign<T>> rival) {
        /** The first sign of each machine is enough. Signs of the default alone need no word. */
        static <T> Verdict<T> of(Optional<T> given, T usual, Supplier<List<Sign<T>>> signs) {
            List<Sign<T>> found = given.isPresent() ? List.of() : signs.get();
            Optional<Sign<T>> reason =
                    found.stream().filter(sign -> !sign.machine().equals(usual)).findFirst();
            Optional<Sign<T>> rival = reason.flatMap(first -> found.stream()
                    .filter(sign -> !sign.machine().equals(first.machine()))
                    .findFirst());
            T asked = reason.filter(any -> rival.isEmpty()).map(Sign::machine).orElse(usual);
            return new Verdict<>(given.orElse(asked), reason, rival);
        }

        Optional<String> words(String chosen, String option) {
            return reason.map(sign -> rival.map(other -> "the signs conflict: " + sign.words() + ", but "
                            + other.words() + ", so it stays " + chosen + " (" + option + " chooses)")
                    .orElse(sign.words() + ", so it is taken for " + chosen));
        }
    }

    public static Choice of(String text) {
        return of(text, Optional.empty(), Optional.empty());
    }

    /** For a listing's Unicode text. What the user gave is taken without a word. */
    public static Choice of(String text, Optional<Dialect> dialect, Optional<Country> country) {
        Verdict<Country> land = Verdict.of(country, Country.UK, () -> CountrySigns.in(text));
        return of(Listing.read(text, land.machine()), dialect, land);
    }

    /** For a program that was saved as tokens, which tell no country. */
    public static Choice of(Program program, Optional<Dialect> dialect, Optional<Country> country) {
        Verdict<Country> land = Verdict.of(country, Country.UK, List::of);
        return of(Listing.of(program, land.machine()), dialect, land);
    }

    private static Choice of(Listing listing, Optional<Dialect> dialect, Verdict<Country> land) {
        Verdict<Dialect> basic = Verdict.of(dialect, Dialect.BASIC_1_1, () -> DialectSigns.in(listing));
        String model = basic.machine() == Dialect.BASIC_1_0 ? "a CPC 464, with BASIC 1.0" : "on BASIC 1.1";
        String nation =
                land.machine() == Country.UK ? "British" : "a " + land.machine().adjective() + " CPC";
        String words = Stream.of(basic.words(model, "--basic 1.0"), land.words(nation, "--country"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("; "));
        Severity severity = basic.rival().isPresent() || land.rival().isPresent() ? Severity.WARNING : Severity.NOTE;
        Optional<Finding> note = basic.reason()
                .map(Sign::range)
                .or(() -> land.reason().map(Sign::range))
                .map(range -> new Finding(range, "machine", severity, words));
        return new Choice(listing, basic.machine(), land.machine(), note);
    }

    /** The note's words. */
    public Optional<String> reason() {
        return note.map(Finding::message);
    }
}
