package typein.cpc.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;
import typein.cpc.check.Choice.Sign;
import typein.cpc.text.Country;
import typein.machine.text.Place;
import typein.machine.text.Range;

/** Finds the characters that only one country's CPC can show. */
final class CountrySigns {
    private static final String FRENCH = "àçéùè";
    private static final String SPANISH = "Ññ₧";

    /** No CPC has most of them, but they show that an é is Spanish. */
    private static final String ALSO_SPANISH = "¿¡áíóú";

    /** What a French CPC shows as letters. A backslash is left out, since PRINT USING needs it in strings. */
    private static final String NOT_IN_FRANCE = "@{|}";

    private CountrySigns() {}

    /** The first sign of each country. The UK's count only against a country that would show them wrongly. */
    static List<Sign<Country>> in(String text, Listing listing) {
        if (Country.isAscii(text)) {
            return List.of();
        }
        boolean isSpanish = text.chars().anyMatch(c -> (SPANISH + ALSO_SPANISH).indexOf(c) >= 0);

        List<Sign<Country>> signs = new ArrayList<>();
        first(listing, isSpanish ? FRENCH.replace("é", "") : FRENCH, Country.FR).ifPresent(signs::add);
        first(listing, SPANISH, Country.ES).ifPresent(signs::add);
        if (signs.size() == 1) {
            first(listing, signs.get(0).machine() == Country.FR ? NOT_IN_FRANCE : "£", Country.UK)
                    .ifPresent(signs::add);
        }
        return signs;
    }

    /** Titles and prose have no say. The UK's signs count only in strings: in code they are the same everywhere. */
    private static Optional<Sign<Country>> first(Listing listing, String characters, Country country) {
        for (SourceLine line : listing.lines()) {
            boolean isQuoted = false;
            for (int row = line.start().row(); row <= line.lastRow(); row++) {
                int[] typed = listing.rows().get(row - 1).codePoints().toArray();
                for (int i = 0; i < typed.length; i++) {
                    isQuoted ^= typed[i] == '"' || typed[i] == '“' || typed[i] == '”';
                    if (characters.indexOf(typed[i]) >= 0 && (isQuoted || country != Country.UK)) {
                        String words =
                                "line " + line.number() + " has the " + country.adjective() + " " + (char) typed[i];
                        return Optional.of(new Sign<>(country, Range.of(new Place(row, i + 1), 1), words));
                    }
                }
            }
        }
        return Optional.empty();
    }
}
