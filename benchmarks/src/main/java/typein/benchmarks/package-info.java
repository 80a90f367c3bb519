/** Measures the CPC: its parts with JMH, and the whole of it side by side with MAME. */
@NullMarked
package typein.benchmarks;

import org.jspecify.annotations.NullMarked;
