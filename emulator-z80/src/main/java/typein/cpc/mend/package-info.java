/** Restores a whole listing from character recognition or hurried typing. */
@NullMarked
package typein.cpc.mend;

import org.jspecify.annotations.NullMarked;
