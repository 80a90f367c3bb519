/** Records a session as an animated GIF or a WAV file, with or without a window. */
@NullMarked
package typein.runner.record;

import org.jspecify.annotations.NullMarked;
