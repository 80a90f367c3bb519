package typein.z80;

import static typein.z80.Registers.H;

/** The opcodes after DD and FD: those with no prefix again, with IX or IY for HL and (IX+d) or (IY+d) for (HL). */
final class IndexedInstructions {
    private static final int IX_PREFIX = 0xDD;

    private IndexedInstructions() {}

    static void execute(Z80 cpu, int prefix) {
        int index = prefix == IX_PREFIX ? cpu.ix : cpu.iy;
        int opcode = cpu.fetchOpcode();
        switch (opcode) {
            case 0x34, 0x35 -> Instruction.countMemory(cpu, opcode, operand(cpu, index));
            case 0x36 -> {
                int address = displace(cpu, index);
                cpu.write(address, byteAfterDisplacement(cpu));
            }
            case 0x46, 0x4E, 0x56, 0x5E, 0x66, 0x6E, 0x7E -> cpu.main[opcode >> 3 & 7] = cpu.read(operand(cpu, index));
            case 0x70, 0x71, 0x72, 0x73, 0x74, 0x75, 0x77 -> cpu.write(operand(cpu, index), cpu.main[opcode & 7]);
            case 0x86, 0x8E, 0x96, 0x9E, 0xA6, 0xAE, 0xB6, 0xBE ->
                Alu.accumulate(cpu, opcode, cpu.read(operand(cpu, index)));
            case 0xCB -> {
                int address = displace(cpu, index);
                BitInstructions.executeOnMemory(cpu, byteAfterDisplacement(cpu), address);
            }
            case 0xDD, 0xFD -> cpu.deferPrefix(opcode);
            case 0xD9, 0xEB, 0xED -> Instruction.dispatch(cpu, opcode); // these keep to HL
            default -> {
                int hl = cpu.swap(H, index);
                Instruction.dispatch(cpu, opcode);
                if (prefix == IX_PREFIX) {
                    cpu.ix = cpu.swap(H, hl);
                } else {
                    cpu.iy = cpu.swap(H, hl);
                }
            }
        }
    }

    private static int displace(Z80 cpu, int index) {
        cpu.memptr = index + (byte) cpu.fetchByte() & 0xFFFF;
        return cpu.memptr;
    }

    private static int operand(Z80 cpu, int index) {
        int address = displace(cpu, index);
        cpu.idle(5);
        return address;
    }

    /** Read while the displacement is being added, which hides three of that sum's five T-states. */
    private static int byteAfterDisplacement(Z80 cpu) {
        int value = cpu.fetchByte();
        cpu.idle(2);
        return value;
    }
}
