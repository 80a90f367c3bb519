package typein.assembler;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What an assembly gave. */
public final class Assembly {
    /**
     * A name and its value.
     *
     * @param section a label's section, {@code ram} within {@code vars} or {@code phase}, {@code -} for a constant
     */
    public record Symbol(String name, long value, String section) {}

    private final List<Section> sections;
    private final Map<String, Symbol> symbols;
    private final Supplier<String> listing;

    Assembly(List<Section> sections, Map<String, Symbol> symbols, Supplier<String> listing) {
        this.sections = sections;
        this.symbols = symbols;
        this.listing = listing;
    }

    /** The first section's image; with none declared, the code from the first {@code org} to the end. */
    public byte[] bytes() {
        return sections.get(0).image();
    }

    public byte[] section(String name) {
        return sections.stream()
                .filter(section -> section.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no section " + name))
                .image();
    }

    public List<Section> sections() {
        return sections;
    }

    public int symbol(String name) {
        Symbol symbol = symbols.get(name);
        if (symbol == null) {
            throw new IllegalArgumentException("there is no symbol " + name);
        }
        return (int) symbol.value();
    }

    /** In the order of their definitions. */
    public Collection<Symbol> symbols() {
        return symbols.values();
    }

    /** Every line with its address and code. */
    public String listing() {
        return listing.get();
    }
}
