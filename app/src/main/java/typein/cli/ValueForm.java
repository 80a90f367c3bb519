package typein.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.text.Country;
import typein.machine.InputException;

/**
 * What the value of an option or a parameter looks like.
 *
 * @param label as the help shows it
 * @param reader refuses a word with an {@link InputException}
 * @param choices the words that a shell may complete it to
 */
record ValueForm<T>(String label, Class<T> type, Function<String, T> reader, List<String> choices) {
    static final ValueForm<Path> FILE = path("FILE");
    static final ValueForm<Model> MODEL = oneOf(Model.class, Model::number);
    static final ValueForm<Dialect> BASIC = oneOf(Dialect.class, Dialect::toString);
    static final ValueForm<Country> COUNTRY = oneOf(Country.class, Country::name);
    static final ValueForm<Double> SECONDS = new ValueForm<>("SECONDS", Double.class, ValueForm::positive);

    ValueForm(String label, Class<T> type, Function<String, T> reader) {
        this(label, type, reader, List.of());
    }

    static ValueForm<Path> path(String label) {
        return new ValueForm<>(label, Path.class, Path::of);
    }

    static ValueForm<String> text(String label) {
        return new ValueForm<>(label, String.class, word -> word);
    }

    static <T extends Enum<T>> ValueForm<T> oneOf(Class<T> type, Function<T, ?> name) {
        return oneOf(type, type.getEnumConstants(), name);
    }

    /** One of a few values, by its name in either case. */
    static <T> ValueForm<T> oneOf(Class<T> type, T[] values, Function<T, ?> name) {
        List<String> names = Stream.of(values)
                .map(value -> name.apply(value).toString().toLowerCase(Locale.ROOT))
                .toList();
        Function<String, T> reader = word -> {
            int index = names.indexOf(word.toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw new InputException(
                        "'" + word + "' is not " + String.join(", ", names).replaceFirst(",([^,]*)$", " or$1"));
            }
            return values[index];
        };
        return new ValueForm<>(String.join("|", names), type, reader, names);
    }

    /** An empty word leaves the choice open. */
    @Nullable
    T readIfAny(String word) {
        return word.isEmpty() ? null : reader.apply(word);
    }

    static double positive(String word) {
        if (!word.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+") || Double.parseDouble(word) == 0) {
            throw new InputException("'" + word + "' is not a number above 0");
        }
        return Double.parseDouble(word);
    }
}
