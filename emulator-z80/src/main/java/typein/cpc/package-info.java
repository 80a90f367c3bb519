/** The Amstrad CPC: one class a chip, and the board that wires them. */
@NullMarked
package typein.cpc;

import org.jspecify.annotations.NullMarked;
