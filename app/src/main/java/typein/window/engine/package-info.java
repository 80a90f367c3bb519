/** The emulation thread: it runs the sessions at the clock's pace, and tells the window what to show. */
@NullMarked
package typein.window.engine;

import org.jspecify.annotations.NullMarked;
