/** The Saturn's instructions, in HP's mnemonics. */
@NullMarked
package typein.assembler.saturn;

import org.jspecify.annotations.NullMarked;
