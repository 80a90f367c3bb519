/** Compiles the page's engine. It runs during the build, and is not shipped. */
@NullMarked
package typein.web.build;

import org.jspecify.annotations.NullMarked;
