/** Twelve-digit decimals: their functions, and how they are shown. */
@NullMarked
package typein.hp.number;

import org.jspecify.annotations.NullMarked;
