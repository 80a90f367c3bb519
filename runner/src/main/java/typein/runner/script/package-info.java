/** Script steps: their table, their arguments, the time that they pass, and how a script is read. */
@NullMarked
package typein.runner.script;

import org.jspecify.annotations.NullMarked;
