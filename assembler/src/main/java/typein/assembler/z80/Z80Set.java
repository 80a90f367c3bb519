package typein.assembler.z80;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import typein.assembler.Expression;
import typein.assembler.Instruction;
import typein.assembler.InstructionSet;
import typein.assembler.Operands;
import typein.assembler.Pass;
import typein.assembler.SourceException;

/** The Z80's instructions, and {@code jump}: a JR where that reaches, else a JP. */
public final class Z80Set implements InstructionSet {
    private static final Opcodes OPCODES = new Opcodes();
    private static final Set<String> REGISTERS = Set.of(
            "a", "f", "b", "c", "d", "e", "h", "l", "i", "r", "af", "af'", "bc", "de", "hl", "sp", "ix", "iy", "ixh",
            "ixl", "iyh", "iyl");
    private static final Set<String> BRANCHES = Set.of("jp", "jr", "call");
    private static final int JR_LENGTH = 2;
    private static final int[] INTERRUPT_MODE_BITS = {0x00, 0x10, 0x18};

    @Override
    public int unitBits() {
        return 8;
    }

    @Override
    public int addressBits() {
        return 16;
    }

    @Override
    public boolean isReserved(String name) {
        return REGISTERS.contains(name.toLowerCase(Locale.ROOT));
    }

    @Override
    public Optional<Instruction> parse(String mnemonic, String operands) {
        String name = mnemonic.toLowerCase(Locale.ROOT);
        if (name.equals("jump")) {
            return Optional.of(new Jump(operands));
        }
        return OPCODES.has(name) ? Optional.of(new Form(name, operands).instruction()) : Optional.empty();
    }

    /** An instruction's operands, sorted into the shape that {@link Opcodes} knows and the numbers in it. */
    private static final class Form {
        private final String written;
        private final String shape;
        private Expression number = scope -> 0;
        private Expression index = scope -> 0;

        Form(String mnemonic, String operandText) {
            written = (mnemonic + " " + operandText).strip();
            List<String> operands = Operands.split(operandText);
            boolean isConditional = mnemonic.equals("ret") || (BRANCHES.contains(mnemonic) && operands.size() > 1);
            List<String> shapes = new ArrayList<>();
            for (String operand : operands) {
                String lower = operand.toLowerCase(Locale.ROOT);
                if (REGISTERS.contains(lower) || (isConditional && Opcodes.CONDITIONS.contains(lower))) {
                    shapes.add(lower);
                } else if (Operands.isBracketed(operand)) {
                    String inner = operand.substring(1, operand.length() - 1).strip();
                    shapes.add("(" + address(inner, mnemonic.equals("jp")) + ")");
                } else {
                    number = Expression.parse(operand);
                    shapes.add("n");
                }
            }
            shape = (mnemonic + " " + String.join(",", shapes)).strip();
        }

        private String address(String inner, boolean isJump) {
            String lower = inner.toLowerCase(Locale.ROOT);
            if (lower.startsWith("ix") || lower.startsWith("iy")) {
                String offset = inner.substring(2).strip();
                if (offset.startsWith("+") || offset.startsWith("-") || (offset.isEmpty() && !isJump)) {
                    index = Expression.parse("0" + offset);
                    return lower.substring(0, 2) + "+d";
                }
            }
            if (REGISTERS.contains(lower)) {
                return lower;
            }
            number = Expression.parse(inner);
            return "n";
        }

        Instruction instruction() {
            String code = OPCODES.code(shape);
            if (code == null) {
                throw new SourceException("the Z80 has no " + written);
            }
            List<Instruction> fields = new ArrayList<>();
            for (String field : code.split(" ", -1)) {
                fields.add(field(field));
            }
            return out -> fields.forEach(field -> field.emit(out));
        }

        private Instruction field(String field) {
            int opcode = field.length() > 1 ? Integer.parseInt(field.substring(field.length() - 2), 16) : 0;
            return switch (field.charAt(0)) {
                case 'n' -> out -> out.emit(out.byteValue(number), 1);
                case 'w' -> out -> out.emit(out.wordValue(number), 2);
                case 'd' -> out -> out.emit(out.value(index, Byte.MIN_VALUE, Byte.MAX_VALUE, "an index"), 1);
                case 'e' -> out -> out.emit(displacement(out), 1);
                case 'b' -> out -> out.emit(opcode + 8 * out.value(number, 0, 7, "a bit number"), 1);
                case 't' -> out -> out.emit(opcode + restart(out), 1);
                case 'm' -> out -> out.emit(opcode | INTERRUPT_MODE_BITS[(int) out.value(number, 0, 2, "im")], 1);
                case 'z' -> out -> out.emit(opcode + out.value(number, 0, 0, "out (c)"), 1);
                default -> out -> out.emit(opcode, 1);
            };
        }

        private long displacement(Pass out) {
            long next = out.address() + JR_LENGTH;
            long displacement = out.tryValue(number).orElse(next) - next;
            if (displacement != (byte) displacement) {
                long excess = displacement - (displacement < 0 ? Byte.MIN_VALUE : Byte.MAX_VALUE);
                out.error(written + " is out of reach by " + Math.abs(excess) + "; use jump");
            }
            return displacement;
        }

        private long restart(Pass out) {
            long address = out.tryValue(number).orElse(0);
            if ((address & ~0x38) != 0) {
                out.error("rst needs a multiple of 8 up to &38, not " + address);
            }
            return address & 0x38;
        }
    }

    private static final class Jump implements Instruction {
        private final Expression target;
        private final Instruction far;
        private Instruction chosen;

        Jump(String operands) {
            Form relative = new Form("jr", operands);
            target = relative.number;
            far = new Form("jp", operands).instruction();
            chosen = OPCODES.code(relative.shape) == null ? far : relative.instruction();
        }

        @Override
        public void emit(Pass out) {
            OptionalLong distance = out.distanceTo(target);
            long displacement = distance.orElse(0) - JR_LENGTH;
            if (displacement != (byte) displacement) {
                chosen = far;
            }
            chosen.emit(out);
        }
    }
}
