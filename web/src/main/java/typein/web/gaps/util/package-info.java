/** Stands in for classes of {@code java.util}, as far as Typein uses them. */
@NullMarked
package typein.web.gaps.util;

import org.jspecify.annotations.NullMarked;
