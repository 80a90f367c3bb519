package typein.z80;

import static typein.z80.Registers.AT_HL;

/** The opcodes after CB: shifts, BIT, RES and SET, in the four quarters of the table. */
final class BitInstructions {
    private BitInstructions() {}

    static void execute(Z80 cpu) {
        int opcode = cpu.fetchOpcode();
        int register = opcode & 7;
        if (register == AT_HL) {
            executeOnMemory(cpu, opcode, cpu.hl());
        } else if (isTest(opcode)) {
            Alu.testBit(cpu, opcode, cpu.main[register], cpu.main[register]);
        } else {
            cpu.main[register] = change(cpu, opcode, cpu.main[register]);
        }
    }

    /** After DD or FD the opcode may name a register as well, which gets a copy of the result. */
    static void executeOnMemory(Z80 cpu, int opcode, int address) {
        int value = cpu.read(address);
        cpu.idle(1);
        if (isTest(opcode)) {
            Alu.testBit(cpu, opcode, value, cpu.memptr >> 8);
        } else {
            int result = change(cpu, opcode, value);
            cpu.main[opcode & 7] = result;
            cpu.write(address, result);
        }
    }

    private static boolean isTest(int opcode) {
        return opcode >> 6 == 1;
    }

    private static int change(Z80 cpu, int opcode, int value) {
        if (opcode < 0x40) {
            return Alu.shift(cpu, opcode, value);
        }
        int bit = 1 << (opcode >> 3 & 7);
        return opcode < 0xC0 ? value & ~bit : value | bit;
    }
}
