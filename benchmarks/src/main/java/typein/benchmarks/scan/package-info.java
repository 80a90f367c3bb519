/** Makes the scanner's templates, and measures the scanner on generated pages. */
@NullMarked
package typein.benchmarks.scan;

import org.jspecify.annotations.NullMarked;
