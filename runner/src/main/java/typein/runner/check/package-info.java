/** Checks a listing for either machine, and words the findings. */
@NullMarked
package typein.runner.check;

import org.jspecify.annotations.NullMarked;
