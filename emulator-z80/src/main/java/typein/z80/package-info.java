/** The Zilog Z80 and its disassembler. It knows nothing of the machine around it. */
@NullMarked
package typein.z80;

import org.jspecify.annotations.NullMarked;
