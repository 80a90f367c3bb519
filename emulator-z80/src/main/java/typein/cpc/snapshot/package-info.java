/** SNA snapshots, as bytes. */
@NullMarked
package typein.cpc.snapshot;

import org.jspecify.annotations.NullMarked;
