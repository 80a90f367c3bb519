/** BASIC's grammar, and a parser that tells what a line does and where it stops making sense. */
@NullMarked
package typein.cpc.syntax;

import org.jspecify.annotations.NullMarked;
