/** Stands in for classes of {@code java.text}, as far as Typein uses them. */
@NullMarked
package typein.web.gaps.text;

import org.jspecify.annotations.NullMarked;
