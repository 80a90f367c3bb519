/** What every machine offers a front end: time, keys, picture, sound and saved state. Public API. */
@NullMarked
package typein.machine;

import org.jspecify.annotations.NullMarked;
