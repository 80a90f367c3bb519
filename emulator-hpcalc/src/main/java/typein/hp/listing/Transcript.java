package typein.hp.listing;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import typein.hp.model.Memory;
import typein.machine.text.Finding;

/**
 * What a reader made of a text.
 *
 * @param equations for the 32SII's list
 * @param setup the modes and data that a state file brings
 */
record Transcript(
        List<Entry> entries, List<Entry> equations, List<Finding> findings, Optional<UnaryOperator<Memory>> setup) {}
