/** Finds the slips in a BASIC listing without running it. */
@NullMarked
package typein.cpc.check;

import org.jspecify.annotations.NullMarked;
