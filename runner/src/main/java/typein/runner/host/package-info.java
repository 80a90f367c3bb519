/** The host's host: size limits, atomic replace and the usual places. */
@NullMarked
package typein.runner.host;

import org.jspecify.annotations.NullMarked;
