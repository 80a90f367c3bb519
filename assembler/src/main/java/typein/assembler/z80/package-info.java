/** The Z80's instructions, in Zilog's syntax. */
@NullMarked
package typein.assembler.z80;

import org.jspecify.annotations.NullMarked;
