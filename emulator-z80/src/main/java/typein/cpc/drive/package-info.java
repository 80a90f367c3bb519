/** Drives a CPC from outside, as a person would: waits for it, types and reads the screen. */
@NullMarked
package typein.cpc.drive;

import org.jspecify.annotations.NullMarked;
