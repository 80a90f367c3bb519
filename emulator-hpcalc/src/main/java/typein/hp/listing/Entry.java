package typein.hp.listing;

import java.util.Optional;
import typein.hp.listing.CalculatorListing.Placed;
import typein.hp.model.Instruction;

/**
 * An instruction, and how the listing gave it.
 *
 * @param word the first of its words
 * @param place how many instructions stand before it in its row
 */
record Entry(Placed placed, Word word, Optional<LineName> name, int place, Form form) {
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
        return new Entry(new Placed(instruction, word.range(), Optional.empty()), word, Optional.empty(), 0, form);
    }

    Entry with(Instruction other, Form otherForm) {
        return new Entry(new Placed(other, placed.range(), placed.name()), word, name, place, otherForm);
    }

    Instruction instruction() {
        return placed.instruction();
    }
}
