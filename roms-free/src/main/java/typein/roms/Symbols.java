package typein.roms;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A symbol file: one line a symbol, as {@code NAME HEX-VALUE SECTION}. */
public final class Symbols {
    /**
     * A name and its value.
     *
     * @param section where a label lies: a ROM's section, {@code ram} for variables and code that runs elsewhere, or
     *     {@code -} for a constant
     */
    public record Symbol(String name, int value, String section) {}

    private final Map<String, Symbol> byName = new LinkedHashMap<>();
    private final Map<Integer, List<Symbol>> byValue;

    Symbols(List<String> lines) {
        for (String line : lines) {
            String[] words = line.split(" ");
            byName.put(words[0], new Symbol(words[0], (int) Long.parseLong(words[1], 16), words[2]));
        }
        byValue = byName.values().stream().collect(Collectors.groupingBy(Symbol::value));
    }

    /** In the order of their definition. */
    public List<Symbol> withValue(int value) {
        return byValue.getOrDefault(value, List.of());
    }

    public Optional<Symbol> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The value of a symbol that the firmware is known to define. */
    public int value(String name) {
        return find(name)
                .orElseThrow(() -> new IllegalArgumentException("the firmware has no symbol " + name))
                .value();
    }

    public Collection<Symbol> all() {
        return Collections.unmodifiableCollection(byName.values());
    }
}
