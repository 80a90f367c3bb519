package typein.assembler;

import java.util.Optional;

/** What the front end needs to know of a processor. */
public interface InstructionSet {
    /** The width of what one address holds: 8, or 4 for a processor that addresses nibbles. */
    int unitBits();

    int addressBits();

    /**
     * Reads one line, once. The result belongs to that line, so it may keep state from pass to pass.
     *
     * @param mnemonic the line's first word after any label, up to a blank, as written
     * @param operands the rest, trimmed and without the comment; see {@link Operands} and {@link Expression#parse}
     * @return nothing if the mnemonic is not one of this set's
     * @throws SourceException if the mnemonic is known but the operands do not fit
     */
    Optional<Instruction> parse(String mnemonic, String operands);

    /** Whether a symbol of this name would be taken for a register, and so may not be defined. */
    default boolean isReserved(String name) {
        return false;
    }
}
