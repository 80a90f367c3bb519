package typein.z80;

import static typein.z80.Registers.A;
import static typein.z80.Registers.AT_HL;
import static typein.z80.Registers.B;
import static typein.z80.Registers.C;

/**
 * One pass of a {@link WaitLoop}. It is idle if it touches no memory, and changes nothing but a counter that it only
 * tests for zero. The same code, entered with the same registers, is then idle again.
 */
final class LoopPass {
    static final int NONE = -1;

    private static final int MOST_INSTRUCTIONS = 12;
    private static final int LONGEST_INSTRUCTION = 3;
    /** How far from its head a loop's bytes may lie. */
    private static final int REACH = 32;

    long period;
    int fetches;
    int counter;
    int step;
    boolean polled;

    private final Z80 cpu;
    private final Bus bus;
    /** The bytes from {@link #first} to {@link #last}. */
    private final int[] code = new int[2 * REACH + LONGEST_INSTRUCTION];

    /** Where it begins and ends, or NONE if it was not idle, or read a port that may change at any time. */
    private int head = NONE;

    private int first;
    private int last;
    /** All ones in the byte of each register that it has used in any way but counting. */
    private long used;
    /** The values of those at its head. */
    private long entry;
    /** Whether sign and parity have been set afresh, and not by the counter. */
    private boolean flagsFresh;

    LoopPass(Z80 cpu, Bus bus) {
        this.cpu = cpu;
        this.bus = bus;
    }

    /** Whether it was idle, and all is now as it was then. */
    boolean comesAgain() {
        if (cpu.pc != head || state() != entry) {
            return false;
        }
        for (int address = first; address <= last; address++) {
            if (cpu.isMarked(address) || bus.fetch(address, cpu.tStates()) != code[address - first]) {
                return false;
            }
        }
        return true;
    }

    /** Runs a pass from PC, or as much of one as is harmless and allowed, and says whether it was idle. */
    boolean follow() {
        int from = cpu.pc;
        int sp = cpu.sp;
        int refresh = cpu.refresh;
        long start = cpu.tStates();
        used = -1;
        long before = state();
        head = counter = NONE;
        first = last = from;
        used = 0xFFL << Byte.SIZE * AT_HL;
        flagsFresh = polled = false;
        int count = 0;
        do {
            // A port may be read only as the pass ends, so that its value cannot cut the last pass short.
            if (polled || ++count > MOST_INSTRUCTIONS || !isNear(from) || !isHarmless(bus.fetch(cpu.pc, start))) {
                return false;
            }
            first = Math.min(first, cpu.pc);
            last = Math.max(last, cpu.pc + LONGEST_INSTRUCTION - 1);
            cpu.execute();
            if (!cpu.mayGoOn() || cpu.sp != sp) {
                return false;
            }
        } while (cpu.pc != from);
        entry = state();
        if (entry != (before & used) || counter != NONE && (used >> Byte.SIZE * counter & 1) != 0) {
            return false;
        }
        head = polled && bus.steadyUntil() == 0 ? NONE : from;
        period = cpu.tStates() - start;
        fetches = cpu.refresh - refresh;
        for (int address = first; address <= last; address++) {
            code[address - first] = bus.fetch(address, start);
        }
        return true;
    }

    private boolean isNear(int from) {
        return Math.abs(cpu.pc - from) <= REACH && cpu.pc + LONGEST_INSTRUCTION <= 0x10000;
    }

    /**
     * A byte for each used register by its number. In the place of (HL) are the two flags that a counter may leave for the
     * next pass, and how long WAIT would now hold the CPU.
     */
    private long state() {
        long state = 0;
        for (int register = A; register >= 0; register--) {
            state = state << Byte.SIZE | (register == AT_HL ? flagsAndWait() : cpu.main[register]);
        }
        return state & used;
    }

    private long flagsAndWait() {
        return cpu.f & (Alu.ZERO | Alu.CARRY) | bus.ready(cpu.tStates()) - cpu.tStates() << 1;
    }

    /** Notes what the instruction at PC uses, by its opcode's three octal digits. */
    private boolean isHarmless(int opcode) {
        int row = opcode >> 3 & 7;
        int column = opcode & 7;
        return switch (opcode >> 6) {
            case 0 -> isHarmlessInFirstQuarter(row, column);
            case 1 -> uses(row) && uses(column); // LD r,r
            case 2 -> uses(column) && computes(A);
            default -> isHarmlessInLastQuarter(opcode, row, column);
        };
    }

    private boolean isHarmlessInFirstQuarter(int row, int column) {
        return switch (column) {
            case 0 -> row == 2 ? counts(B, -1) : row != 1; // DJNZ; NOP and JR, but not EX AF,AF'
            case 4, 5 -> counts(row, column == 4 ? 1 : -1);
            case 6 -> uses(row); // LD r,n
            case 7 -> row < 4 && uses(A); // the rotations
            default -> false;
        };
    }

    private boolean isHarmlessInLastQuarter(int opcode, int row, int column) {
        int second = bus.fetch(cpu.pc + 1 & 0xFFFF, cpu.tStates());
        polled = opcode == 0xDB || opcode == 0xED;
        return switch (opcode) {
            case 0xC3 -> true; // JP
            case 0xCB -> second >> 6 == 1 && computes(second & 7); // BIT
            case 0xDB -> uses(A); // IN A,(n)
            case 0xED -> (second & 0xC7) == 0x40 && uses(B) && uses(C) && computes(second >> 3 & 7); // IN r,(C)
            // RET and JP on a condition, and arithmetic on a constant.
            default -> column == 0 || column == 2 ? row < 4 || flagsFresh : column == 6 && computes(A);
        };
    }

    private boolean uses(int register) {
        used |= 0xFFL << Byte.SIZE * register;
        return register != AT_HL;
    }

    private boolean computes(int register) {
        flagsFresh = true;
        return uses(register);
    }

    private boolean counts(int register, int by) {
        boolean first = counter == NONE;
        counter = register;
        step = by;
        flagsFresh = false;
        return first && register != AT_HL;
    }
}
