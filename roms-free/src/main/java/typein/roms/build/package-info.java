/** The build step that assembles the firmware. It is not shipped. */
@NullMarked
package typein.roms.build;

import org.jspecify.annotations.NullMarked;
