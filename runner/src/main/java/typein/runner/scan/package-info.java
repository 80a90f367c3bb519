/**
 * Reads a listing from pictures of its pages. JVM only. {@link typein.runner.scan.PageScanner} is the way in, and
 * docs/reading.md gives the steps.
 */
@NullMarked
package typein.runner.scan;

import org.jspecify.annotations.NullMarked;
