/** Writes a program in a form that can be handed on: a page, a site, or a medium for a real machine. JVM only. */
@NullMarked
package typein.export;

import org.jspecify.annotations.NullMarked;
