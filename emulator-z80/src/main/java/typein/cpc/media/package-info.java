/** The CPC's files, tapes, discs and snapshots as bytes. */
@NullMarked
package typein.cpc.media;

import org.jspecify.annotations.NullMarked;
