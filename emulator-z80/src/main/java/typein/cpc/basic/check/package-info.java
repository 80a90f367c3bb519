/** Finds the slips in a BASIC listing without running it. */
@NullMarked
package typein.cpc.basic.check;

import org.jspecify.annotations.NullMarked;
