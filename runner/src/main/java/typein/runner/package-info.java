/** The entry points for driving a machine from Java. Public API. */
@NullMarked
package typein.runner;

import org.jspecify.annotations.NullMarked;
