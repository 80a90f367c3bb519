/** The listing as text that can be edited, with its slips and its page. Nothing here draws. */
@NullMarked
package typein.window.editor;

import org.jspecify.annotations.NullMarked;
