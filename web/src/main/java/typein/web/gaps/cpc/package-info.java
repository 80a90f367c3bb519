/** Stands in for classes of {@code typein.cpc}. */
@NullMarked
package typein.web.gaps.cpc;

import org.jspecify.annotations.NullMarked;
