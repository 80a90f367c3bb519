package typein.assembler;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/**
 * What an assembly gave.
 *
 * @param symbols in the order of their definitions
 */
public record Assembly(List<Section> sections, Collection<Symbol> symbols, Supplier<String> lister) {
    /**
     * A name and its value.
     *
     * @param section a label's section, {@code ram} within {@code vars} or {@code phase}, {@code -} for a constant
     */
    public record Symbol(String name, long value, String section) {}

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

    public int symbol(String name) {
        return (int) symbols.stream()
                .filter(symbol -> symbol.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no symbol " + name))
                .value();
    }

    /** Every line with its address and code. */
    public String listing() {
        return lister.get();
    }
}
