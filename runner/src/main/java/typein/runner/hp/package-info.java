/** A calculator joined to the host's files. */
@NullMarked
package typein.runner.hp;

import org.jspecify.annotations.NullMarked;
