package typein.runner.cpc.media;

import typein.cpc.basic.Dialect;
import typein.cpc.check.Choice;
import typein.cpc.text.Country;

/** The BASIC and the country for which text becomes tokens, and tokens text. */
public record Idiom(Dialect dialect, Country country) {
    static Idiom of(Choice choice) {
        return new Idiom(choice.dialect(), choice.country());
    }
}
