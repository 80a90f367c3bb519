/** The hardware that plays media: the cassette deck, and the disc controller with its drives. */
@NullMarked
package typein.cpc.storage;

import org.jspecify.annotations.NullMarked;
