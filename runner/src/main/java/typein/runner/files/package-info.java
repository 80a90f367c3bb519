/** The host's files: size limits, atomic replace and the usual places. */
@NullMarked
package typein.runner.files;

import org.jspecify.annotations.NullMarked;
