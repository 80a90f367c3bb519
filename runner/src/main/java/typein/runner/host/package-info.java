/** What only a desktop does: its files' locks and permissions, pictures and sound files. */
@NullMarked
package typein.runner.host;

import org.jspecify.annotations.NullMarked;
