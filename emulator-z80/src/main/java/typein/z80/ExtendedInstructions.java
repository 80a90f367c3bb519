package typein.z80;

import static typein.z80.Alu.CARRY;
import static typein.z80.Registers.A;
import static typein.z80.Registers.AT_HL;

/** The opcodes after ED. Those that are not named here or among the block instructions do nothing. */
final class ExtendedInstructions {
    private static final int[] INTERRUPT_MODES = {0, 0, 1, 2};

    private ExtendedInstructions() {}

    static void execute(Z80 cpu) {
        int opcode = cpu.fetchOpcode();
        if (opcode >> 6 == 1) {
            executeSecondQuarter(cpu, opcode);
        } else if (BlockInstructions.includes(opcode)) {
            BlockInstructions.execute(cpu, opcode);
        }
    }

    private static void executeSecondQuarter(Z80 cpu, int opcode) {
        int target = opcode >> 3 & 7;
        boolean oddRow = (target & 1) != 0;
        switch (opcode & 7) {
            case 0 -> {
                int value = cpu.input(portInBc(cpu));
                cpu.setFlags(cpu.f & CARRY | Alu.logicFlags(value));
                cpu.main[target] = value;
            }
            case 1 -> cpu.output(portInBc(cpu), target == AT_HL ? 0 : cpu.main[target]);
            case 2 -> Alu.carryIntoHl(cpu, cpu.pairOf(opcode), !oddRow);
            case 3 -> {
                if (oddRow) {
                    cpu.setPairOf(opcode, Instruction.loadWord(cpu));
                } else {
                    Instruction.storeWord(cpu, cpu.pairOf(opcode));
                }
            }
            case 4 -> cpu.main[A] = Alu.subtract(cpu, 0, cpu.main[A], 0);
            case 5 -> {
                cpu.jump(cpu.pop());
                cpu.restoreIff1();
            }
            case 6 -> cpu.setIm(INTERRUPT_MODES[target & 3]);
            default -> executeLastColumn(cpu, opcode);
        }
    }

    private static void executeLastColumn(Z80 cpu, int opcode) {
        switch (opcode) {
            case 0x47 -> cpu.setI(transferA(cpu));
            case 0x4F -> cpu.setR(transferA(cpu));
            case 0x57 -> loadSpecial(cpu, cpu.i());
            case 0x5F -> loadSpecial(cpu, cpu.r());
            case 0x67, 0x6F -> rotateDigits(cpu, opcode == 0x6F);
            default -> {}
        }
    }

    private static int portInBc(Z80 cpu) {
        cpu.memptr = cpu.bc() + 1 & 0xFFFF;
        return cpu.bc();
    }

    private static int transferA(Z80 cpu) {
        cpu.idle(1);
        return cpu.main[A];
    }

    private static void loadSpecial(Z80 cpu, int value) {
        cpu.idle(1);
        cpu.main[A] = value;
        cpu.setFlags(cpu.f & CARRY | Alu.resultFlags(value) | (cpu.readIff2() ? Alu.PARITY : 0));
    }

    /** RLD or RRD. */
    private static void rotateDigits(Z80 cpu, boolean left) {
        int address = cpu.hl();
        int value = cpu.read(address);
        int digit = cpu.main[A] & 0x0F;
        cpu.idle(4);
        cpu.write(address, left ? value << 4 & 0xF0 | digit : digit << 4 | value >> 4);
        cpu.main[A] = cpu.main[A] & 0xF0 | (left ? value >> 4 : value & 0x0F);
        cpu.setFlags(cpu.f & CARRY | Alu.logicFlags(cpu.main[A]));
        cpu.memptr = address + 1 & 0xFFFF;
    }
}
