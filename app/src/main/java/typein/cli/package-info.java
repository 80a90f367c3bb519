/** The command line, on picocli. */
@NullMarked
package typein.cli;

import org.jspecify.annotations.NullMarked;
