/** The CPC's characters in Unicode. */
@NullMarked
package typein.cpc.text;

import org.jspecify.annotations.NullMarked;
