/** Finds the likeliest reading of one line. The checker proposes it as a cure, and the mender makes it. */
@NullMarked
package typein.cpc.repair;

import org.jspecify.annotations.NullMarked;
