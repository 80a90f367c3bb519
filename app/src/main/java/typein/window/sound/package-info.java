/** Sound output through OpenAL. */
@NullMarked
package typein.window.sound;

import org.jspecify.annotations.NullMarked;
