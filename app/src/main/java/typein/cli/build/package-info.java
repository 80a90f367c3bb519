/** Makes the jar quick to start. It runs during the build, and is not shipped. */
@NullMarked
package typein.cli.build;

import org.jspecify.annotations.NullMarked;
