/** Calculator programs and memory as text. */
@NullMarked
package typein.hp.listing;

import org.jspecify.annotations.NullMarked;
