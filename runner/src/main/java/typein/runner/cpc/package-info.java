/** A CPC joined to the host's files. */
@NullMarked
package typein.runner.cpc;

import org.jspecify.annotations.NullMarked;
