/** Text as users write it, for both machines' listings. Not public API. */
@NullMarked
package typein.machine.text;

import org.jspecify.annotations.NullMarked;
