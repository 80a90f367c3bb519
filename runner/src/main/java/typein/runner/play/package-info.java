/**
 * A machine played by a person: its pace, rewinding, and the host's keys. The clock is the front end's, so a window and
 * a browser's page use it alike.
 */
@NullMarked
package typein.runner.play;

import org.jspecify.annotations.NullMarked;
