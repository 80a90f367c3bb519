/** What sessions of both machines share: running, waiting and the common script steps. */
@NullMarked
package typein.runner.session;

import org.jspecify.annotations.NullMarked;
