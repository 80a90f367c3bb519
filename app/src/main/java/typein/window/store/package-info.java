/** What the window keeps between runs: settings, recovery copies and save-state slots. */
@NullMarked
package typein.window.store;

import org.jspecify.annotations.NullMarked;
