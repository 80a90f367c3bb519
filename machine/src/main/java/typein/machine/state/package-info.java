/** How chips write and restore their state. Not public API. */
@NullMarked
package typein.machine.state;

import org.jspecify.annotations.NullMarked;
