/** What the user touches and sees: the keys, the faceplate and the LCD. */
@NullMarked
package typein.hp.panel;

import org.jspecify.annotations.NullMarked;
