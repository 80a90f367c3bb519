/** Drawing, with OpenGL and NanoVG, and where things are for the mouse. */
@NullMarked
package typein.window.ui;

import org.jspecify.annotations.NullMarked;
