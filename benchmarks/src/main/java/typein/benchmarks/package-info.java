/** Measures the machines and their parts with JMH, and the whole CPC side by side with MAME. */
@NullMarked
package typein.benchmarks;

import org.jspecify.annotations.NullMarked;
