package typein.runner.cpc;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.files.Content;
import typein.runner.session.MachineSession;

/** What the user has said about the machine. The file that is opened chooses the rest. */
public record Wanted(Optional<Model> model, Optional<Dialect> basic, Optional<Country> country) {
    public static final Wanted ANY = new Wanted(Optional.empty(), Optional.empty(), Optional.empty());

    public static Wanted of(Model model) {
        return new Wanted(Optional.of(model), Optional.empty(), Optional.empty());
    }

    /** What the user of a session, or the user's ROM, has settled. */
    public static Wanted by(MachineSession session) {
        return session instanceof CpcSession cpc ? cpc.wanted() : ANY;
    }

    /** From words such as {@code 464 1.1 fr}, in any order. */
    public static Wanted parse(List<String> words) {
        Wanted all = ANY;
        for (String word : words) {
            Wanted one = new Wanted(Model.named(word), named(Dialect.values(), word), named(Country.values(), word));
            if (one.equals(ANY)) {
                throw new InputException(
                        word + " names no CPC; give a model (464 664 6128), a BASIC (1.0 1.1) or a country (uk fr es)");
            }
            all = one.or(all);
        }
        return all;
    }

    /** As {@link #parse} takes them. */
    public List<String> words() {
        return Stream.of(model.map(Model::number), basic, country)
                .flatMap(Optional::stream)
                .map(Object::toString)
                .toList();
    }

    /** A BASIC or a country, by the word that users give for it. */
    public static <T> Optional<T> named(T[] values, String word) {
        return Arrays.stream(values)
                .filter(value -> word.equalsIgnoreCase(value.toString()))
                .findFirst();
    }

    /** With what this leaves open taken from the other. */
    public Wanted or(Wanted other) {
        return new Wanted(model.or(other::model), basic.or(other::basic), country.or(other::country));
    }

    /** Reads a program for the machine that it asks for, as far as this leaves that open. */
    public CpcProgram read(Content content, Consumer<String> notes) {
        return CpcProgram.of(content, dialect(), country, notes);
    }

    /** The BASIC that was named, or the named model's own. */
    public Optional<Dialect> dialect() {
        return basic.or(() -> model.map(Wanted::dialectOf));
    }

    static Dialect dialectOf(Model model) {
        return model == Model.CPC464 ? Dialect.BASIC_1_0 : Dialect.BASIC_1_1;
    }
}
