/** The windows, on LWJGL. */
@NullMarked
package typein.window;

import org.jspecify.annotations.NullMarked;
