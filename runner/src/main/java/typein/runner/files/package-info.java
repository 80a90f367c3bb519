/** The user's files: what each is, its limits, and the one rule by which any is written. */
@NullMarked
package typein.runner.files;

import org.jspecify.annotations.NullMarked;
