package typein.runner.cpc.media;

import java.util.Optional;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Program;
import typein.cpc.check.Choice;
import typein.cpc.text.Country;
import typein.runner.files.Content;

/** The BASIC and the country for which text becomes tokens, and tokens text. */
public record Idiom(Dialect dialect, Country country) {
    /** What a program asks for by its own signs, when no machine is at hand to say. */
    public static Idiom askedBy(Content content) {
        Content program = content instanceof Content.Image image ? new MediaFiles(image).program() : content;
        Optional<Choice> choice = Optional.empty();
        if (program instanceof Content.BasicText text) {
            choice = Optional.of(Choice.of(text.text()));
        } else if (program instanceof Content.Stored stored && stored.file().isBasic()) {
            choice = Program.parse(stored.file().data())
                    .map(lines -> Choice.of(lines, Optional.empty(), Optional.empty()));
        }
        return choice.map(chosen -> new Idiom(chosen.dialect(), chosen.country()))
                .orElse(new Idiom(Dialect.BASIC_1_1, Country.UK));
    }
}
