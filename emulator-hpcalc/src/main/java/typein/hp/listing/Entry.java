package typein.hp.listing;

import java.util.Optional;
import typein.hp.model.Instruction;
import typein.machine.text.Range;

/**
 * An instruction, and how the listing gave it.
 *
 * @param word the first of its words
 * @param place how many instructions stand before it in its row
 */
record Entry(Instruction instruction, Word word, Optional<LineName> name, int place, Form form, Extent extent) {
    /** Where its words stand, and its line number. */
    record Extent(Range words, Optional<Range> name) {}

    enum Form {
        PLAIN,
        /** In quotes: a message, which never selects the 32SII. */
        QUOTED,
        /** Marked as a message by MSG. */
        MESSAGE,
        /** Taken for a message, though it has no quotes. */
        BARE,
        /** A label followed by a checksum and a size, which may only be a note on that label. */
        TRAILER
    }

    /** One that is all of a row, and has no line number. */
    static Entry of(Instruction instruction, Word word, Form form) {
        return new Entry(instruction, word, Optional.empty(), 0, form, new Extent(word.range(), Optional.empty()));
    }

    Entry with(Instruction other, Form otherForm) {
        return new Entry(other, word, name, place, otherForm, extent);
    }
}
