/** One debugger for every machine, and its script steps. Each machine brings its own {@code Target}. */
@NullMarked
package typein.runner.debug;

import org.jspecify.annotations.NullMarked;
