/** The assembler's front end: lines, expressions, directives and passes. */
@NullMarked
package typein.assembler;

import org.jspecify.annotations.NullMarked;
