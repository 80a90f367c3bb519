package typein.z80;

import static typein.z80.Registers.A;
import static typein.z80.Registers.D;
import static typein.z80.Registers.H;

/** The opcodes with no prefix. Bits 5 to 3 name the target register or the condition, and bits 2 to 0 the source. */
final class MainInstructions {
    /** The flag that each pair of conditions tests, a byte each: NZ and Z, NC and C, PO and PE, P and M. */
    private static final int CONDITION_FLAGS = Alu.ZERO | Alu.CARRY << 8 | Alu.PARITY << 16 | Alu.SIGN << 24;

    private MainInstructions() {}

    static void execute(Z80 cpu, int opcode) {
        int[] r = cpu.main;
        int target = opcode >> 3 & 7;
        switch (opcode) {
            case 0x00 -> {}
            case 0x08 -> cpu.exchangeAf();
            case 0x10 -> decrementAndJump(cpu);
            case 0x18 -> jumpRelative(cpu, true);
            case 0x20, 0x28, 0x30, 0x38 -> jumpRelative(cpu, holds(cpu, target & 3));
            case 0x01, 0x11, 0x21, 0x31 -> cpu.setPairOf(opcode, cpu.fetchWord());
            case 0x09, 0x19, 0x29, 0x39 -> Alu.addToHl(cpu, cpu.pairOf(opcode));
            case 0x02, 0x12 -> storeA(cpu, cpu.pair(target));
            case 0x0A, 0x1A -> loadA(cpu, cpu.pair(target - 1));
            case 0x22 -> storeWord(cpu, cpu.hl());
            case 0x2A -> cpu.setHl(loadWord(cpu));
            case 0x32 -> storeA(cpu, cpu.fetchWord());
            case 0x3A -> loadA(cpu, cpu.fetchWord());
            case 0x03, 0x13, 0x23, 0x33 -> countPair(cpu, opcode, 1);
            case 0x0B, 0x1B, 0x2B, 0x3B -> countPair(cpu, opcode, -1);
            case 0x04, 0x0C, 0x14, 0x1C, 0x24, 0x2C, 0x3C -> r[target] = Alu.increment(cpu, r[target]);
            case 0x05, 0x0D, 0x15, 0x1D, 0x25, 0x2D, 0x3D -> r[target] = Alu.decrement(cpu, r[target]);
            case 0x06, 0x0E, 0x16, 0x1E, 0x26, 0x2E, 0x3E -> r[target] = cpu.fetchByte();
            case 0x34, 0x35 -> countMemory(cpu, opcode, cpu.hl());
            case 0x36 -> cpu.write(cpu.hl(), cpu.fetchByte());
            case 0x07, 0x0F, 0x17, 0x1F -> Alu.rotateA(cpu, opcode);
            case 0x27 -> Alu.decimalAdjust(cpu);
            case 0x2F -> Alu.complement(cpu);
            case 0x37 -> Alu.setCarry(cpu, Alu.CARRY);
            case 0x3F -> Alu.setCarry(cpu, (cpu.f & Alu.CARRY) == 0 ? Alu.CARRY : Alu.HALF);
            case 0x46, 0x4E, 0x56, 0x5E, 0x66, 0x6E, 0x7E -> r[target] = cpu.read(cpu.hl());
            case 0x70, 0x71, 0x72, 0x73, 0x74, 0x75, 0x77 -> cpu.write(cpu.hl(), r[opcode & 7]);
            case 0x76 -> cpu.halt();
            case 0x86, 0x8E, 0x96, 0x9E, 0xA6, 0xAE, 0xB6, 0xBE -> Alu.accumulate(cpu, opcode, cpu.read(cpu.hl()));
            case 0xC6, 0xCE, 0xD6, 0xDE, 0xE6, 0xEE, 0xF6, 0xFE -> Alu.accumulate(cpu, opcode, cpu.fetchByte());
            case 0xC0, 0xC8, 0xD0, 0xD8, 0xE0, 0xE8, 0xF0, 0xF8 -> returnIf(cpu, holds(cpu, target));
            case 0xC2, 0xCA, 0xD2, 0xDA, 0xE2, 0xEA, 0xF2, 0xFA -> jumpIf(cpu, holds(cpu, target));
            case 0xC4, 0xCC, 0xD4, 0xDC, 0xE4, 0xEC, 0xF4, 0xFC -> callIf(cpu, holds(cpu, target));
            case 0xC7, 0xCF, 0xD7, 0xDF, 0xE7, 0xEF, 0xF7, 0xFF -> cpu.call(opcode & 0x38);
            case 0xC1, 0xD1, 0xE1 -> cpu.setPair(target, cpu.pop());
            case 0xF1 -> cpu.setAf(cpu.pop());
            case 0xC5, 0xD5, 0xE5 -> cpu.push(cpu.pair(target));
            case 0xF5 -> cpu.push(cpu.af());
            case 0xC3 -> cpu.jump(cpu.fetchWord());
            case 0xC9 -> cpu.jump(cpu.pop());
            case 0xCD -> cpu.call(cpu.fetchWord());
            case 0xD3 -> outputA(cpu);
            case 0xDB -> inputA(cpu);
            case 0xD9 -> cpu.exchangePairs();
            case 0xE3 -> exchangeWithStack(cpu);
            case 0xE9 -> cpu.pc = cpu.hl();
            case 0xEB -> cpu.setPair(D, cpu.swap(H, cpu.de()));
            case 0xF3 -> cpu.iff1 = cpu.iff2 = false;
            case 0xFB -> cpu.enableInterrupts();
            case 0xF9 -> loadSp(cpu);
            case 0xCB -> BitInstructions.execute(cpu);
            case 0xED -> ExtendedInstructions.execute(cpu);
            case 0xDD, 0xFD -> IndexedInstructions.execute(cpu, opcode);
            default -> {
                if (opcode < 0x80) {
                    r[target] = r[opcode & 7];
                } else {
                    Alu.accumulate(cpu, opcode, r[opcode & 7]);
                }
            }
        }
    }

    private static boolean holds(Z80 cpu, int condition) {
        boolean set = (cpu.f & CONDITION_FLAGS >>> (condition >> 1) * 8) != 0;
        return set == ((condition & 1) != 0);
    }

    private static void decrementAndJump(Z80 cpu) {
        cpu.idle(1);
        int b = cpu.main[Registers.B] - 1 & 0xFF;
        cpu.main[Registers.B] = b;
        jumpRelative(cpu, b != 0);
    }

    private static void jumpRelative(Z80 cpu, boolean taken) {
        int offset = (byte) cpu.fetchByte();
        if (taken) {
            cpu.idle(5);
            cpu.jump(cpu.pc + offset & 0xFFFF);
        }
    }

    private static void jumpIf(Z80 cpu, boolean taken) {
        cpu.memptr = cpu.fetchWord();
        if (taken) {
            cpu.pc = cpu.memptr;
        }
    }

    private static void callIf(Z80 cpu, boolean taken) {
        cpu.memptr = cpu.fetchWord();
        if (taken) {
            cpu.call(cpu.memptr);
        }
    }

    private static void returnIf(Z80 cpu, boolean taken) {
        cpu.idle(1);
        if (taken) {
            cpu.jump(cpu.pop());
        }
    }

    private static void loadA(Z80 cpu, int address) {
        cpu.main[A] = cpu.read(address);
        cpu.memptr = address + 1 & 0xFFFF;
    }

    private static void storeA(Z80 cpu, int address) {
        cpu.write(address, cpu.main[A]);
        cpu.memptr = cpu.main[A] << 8 | address + 1 & 0xFF;
    }

    static int loadWord(Z80 cpu) {
        int address = cpu.fetchWord();
        cpu.memptr = address + 1 & 0xFFFF;
        return cpu.readWord(address);
    }

    static void storeWord(Z80 cpu, int value) {
        int address = cpu.fetchWord();
        cpu.memptr = address + 1 & 0xFFFF;
        cpu.write(address, value & 0xFF);
        cpu.write(cpu.memptr, value >> 8);
    }

    private static void loadSp(Z80 cpu) {
        cpu.idle(2);
        cpu.sp = cpu.hl();
    }

    private static void countPair(Z80 cpu, int opcode, int step) {
        cpu.idle(2);
        cpu.setPairOf(opcode, cpu.pairOf(opcode) + step);
    }

    /** INC or DEC of a byte in memory. */
    static void countMemory(Z80 cpu, int opcode, int address) {
        int value = cpu.read(address);
        cpu.idle(1);
        cpu.write(address, (opcode & 1) == 0 ? Alu.increment(cpu, value) : Alu.decrement(cpu, value));
    }

    private static void exchangeWithStack(Z80 cpu) {
        int value = cpu.pop();
        cpu.push(cpu.swap(H, value));
        cpu.idle(2);
        cpu.memptr = value;
    }

    private static void outputA(Z80 cpu) {
        int a = cpu.main[A];
        int low = cpu.fetchByte();
        cpu.output(a << 8 | low, a);
        cpu.memptr = a << 8 | low + 1 & 0xFF;
    }

    private static void inputA(Z80 cpu) {
        int port = cpu.main[A] << 8 | cpu.fetchByte();
        cpu.main[A] = cpu.input(port);
        cpu.memptr = port + 1 & 0xFFFF;
    }
}
