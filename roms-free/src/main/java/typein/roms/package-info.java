/** The free firmware's ROM images and their symbols. */
@NullMarked
package typein.roms;

import org.jspecify.annotations.NullMarked;
