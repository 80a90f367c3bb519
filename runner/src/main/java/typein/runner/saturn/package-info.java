/** The Saturn hardware joined to the host: its ROM, its memory file, listings and the debugger's steps. */
@NullMarked
package typein.runner.saturn;

import org.jspecify.annotations.NullMarked;
