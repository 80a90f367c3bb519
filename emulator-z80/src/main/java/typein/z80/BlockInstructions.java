package typein.z80;

import static typein.z80.Alu.BITS_53;
import static typein.z80.Alu.CARRY;
import static typein.z80.Alu.HALF;
import static typein.z80.Alu.PARITY;
import static typein.z80.Alu.SIGN;
import static typein.z80.Alu.SUBTRACT;
import static typein.z80.Alu.ZERO;
import static typein.z80.Registers.A;
import static typein.z80.Registers.B;
import static typein.z80.Registers.C;
import static typein.z80.Registers.L;

/** LDI, CPI, INI and OUTI. Bit 3 of the opcode makes each count down, and bit 4 makes it repeat. */
final class BlockInstructions {
    private BlockInstructions() {}

    static boolean includes(int opcode) {
        return (opcode & 0xE4) == 0xA0;
    }

    static void execute(Z80 cpu, int opcode) {
        int step = (opcode & 0x08) == 0 ? 1 : -1;
        int address = cpu.hl();
        cpu.setHl(address + step);
        boolean unfinished = switch (opcode & 3) {
            case 0 -> load(cpu, address, step);
            case 1 -> compare(cpu, address, step);
            case 2 -> input(cpu, address, step);
            default -> output(cpu, address, step);
        };
        if (unfinished && (opcode & 0x10) != 0) {
            cpu.idle(5);
            cpu.pc = cpu.pc - 2 & 0xFFFF;
            cpu.memptr = cpu.pc + 1 & 0xFFFF;
            cpu.setFlags(cpu.f & ~BITS_53 | cpu.pc >> 8 & BITS_53);
            if ((opcode & 2) != 0) {
                disturbTransferFlags(cpu);
            }
        }
    }

    private static boolean load(Z80 cpu, int address, int step) {
        int value = cpu.read(address);
        cpu.write(cpu.de(), value);
        cpu.idle(2);
        cpu.setDe(cpu.de() + step);
        return count(cpu, cpu.f & (SIGN | ZERO | CARRY), value + cpu.main[A]);
    }

    private static boolean compare(Z80 cpu, int address, int step) {
        int value = cpu.read(address);
        int difference = cpu.main[A] - value;
        int half = (cpu.main[A] ^ value ^ difference) & HALF;
        cpu.idle(5);
        cpu.memptr = cpu.memptr + step & 0xFFFF;
        int flags = cpu.f & CARRY | Alu.resultFlags(difference) & ~BITS_53 | half | SUBTRACT;
        return count(cpu, flags, difference - (half >> 4)) && difference != 0;
    }

    /** Counts BC down. Bits 1 and 3 of {@code leaked} become flag bits 5 and 3. */
    private static boolean count(Z80 cpu, int flags, int leaked) {
        int left = cpu.bc() - 1;
        cpu.setBc(left);
        cpu.setFlags(flags | leaked << 4 & 0x20 | leaked & 0x08 | (left == 0 ? 0 : PARITY));
        return left != 0;
    }

    private static boolean input(Z80 cpu, int address, int step) {
        cpu.idle(1);
        int value = cpu.input(cpu.bc());
        cpu.memptr = cpu.bc() + step & 0xFFFF;
        cpu.main[B] = cpu.main[B] - 1 & 0xFF;
        cpu.write(address, value);
        return finishTransfer(cpu, value, cpu.main[C] + step & 0xFF);
    }

    private static boolean output(Z80 cpu, int address, int step) {
        cpu.idle(1);
        int value = cpu.read(address);
        cpu.main[B] = cpu.main[B] - 1 & 0xFF;
        cpu.output(cpu.bc(), value);
        cpu.memptr = cpu.bc() + step & 0xFFFF;
        return finishTransfer(cpu, value, cpu.main[L]);
    }

    private static boolean finishTransfer(Z80 cpu, int value, int addend) {
        int b = cpu.main[B];
        int sum = value + addend;
        cpu.setFlags(Alu.resultFlags(b)
                | value >> 6 & SUBTRACT
                | (sum > 0xFF ? HALF | CARRY : 0)
                | Alu.logicFlags(sum & 7 ^ b) & PARITY);
        return b != 0;
    }

    /** While a port transfer repeats, B goes through the adder once more, and H and P/V show it. */
    private static void disturbTransferFlags(Z80 cpu) {
        int b = cpu.main[B];
        int direction = (cpu.f & SUBTRACT) == 0 ? 1 : -1;
        int again = b + (cpu.f & CARRY) * direction;
        int oddParity = ~Alu.logicFlags(again & 7) & PARITY;
        cpu.setFlags((cpu.f & ~HALF | (b ^ again) & HALF) ^ oddParity);
    }
}
