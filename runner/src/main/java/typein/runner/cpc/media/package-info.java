/** The CPC's tapes and discs, joined to the host's files. */
@NullMarked
package typein.runner.cpc.media;

import org.jspecify.annotations.NullMarked;
