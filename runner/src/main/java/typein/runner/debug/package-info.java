/** The CPC's debugger, as script steps. */
@NullMarked
package typein.runner.debug;

import org.jspecify.annotations.NullMarked;
