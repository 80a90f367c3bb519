/** From the host's keys to each machine's key switches. Nothing here needs a display. */
@NullMarked
package typein.window.keys;

import org.jspecify.annotations.NullMarked;
