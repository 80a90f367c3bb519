package typein.z80;

import static typein.z80.Registers.A;
import static typein.z80.Registers.AT_HL;
import static typein.z80.Registers.B;
import static typein.z80.Registers.C;

/**
 * Runs a loop that only lets time pass, such as a delay or the wait for a tape's next edge, in one stride.
 *
 * <p>It follows one pass. If that touched no memory, and changed nothing but a counter that it only tests for zero, the
 * next passes will do the same for as long as the port that it reads holds steady. So they are added up and not run. The
 * last is always run, which puts the flags right. The outcome is exactly that of running them all.
 */
final class WaitLoop {
    private static final int MOST_INSTRUCTIONS = 12;
    private static final int NONE = -1;

    // A loop of another kind is slower to follow than to run, so after a few in a row some chances are let go by.
    private static final int PATIENCE = 4;
    private static final int REST = 100;

    private final Z80 cpu;
    private final Bus bus;
    private int failures;
    private int resting;

    // What the pass that is being followed has done.
    private int counter;
    private int step;
    /** A bit for each register that it has used in any way but counting. */
    private int used;
    /** Whether sign and parity have been set afresh, and not by the counter. */
    private boolean flagsFresh;

    private boolean polled;

    WaitLoop(Z80 cpu, Bus bus) {
        this.cpu = cpu;
        this.bus = bus;
    }

    /** Asked at each sign of such a loop. */
    boolean isWorthFollowing() {
        if (resting == 0) {
            return true;
        }
        resting--;
        return false;
    }

    /** Runs a pass from PC, or as much of one as is harmless and allowed, and then skips what it can. */
    void follow(boolean[] marked) {
        int head = cpu.pc;
        int sp = cpu.sp;
        int refresh = cpu.refresh;
        long start = cpu.tStates();
        long before = state();
        counter = NONE;
        used = 0;
        flagsFresh = polled = false;
        int count = 0;
        do {
            // A port may be read only as the pass ends, so that its value cannot cut the last pass short.
            if (polled || ++count > MOST_INSTRUCTIONS || cpu.sp != sp || !isHarmless(bus.fetch(cpu.pc, start))) {
                fail();
                return;
            }
            cpu.execute();
            if (!cpu.mayGoOn(marked)) {
                return;
            }
        } while (cpu.pc != head);
        long now = cpu.tStates();
        long changed = (before ^ state()) & ~(counter == NONE ? 0 : 0xFFL << Byte.SIZE * counter);
        boolean repeats = changed == 0 && cpu.sp == sp && bus.ready(start) - start == bus.ready(now) - now;
        if (!repeats || counter != NONE && (used >> counter & 1) != 0) {
            fail();
            return;
        }
        failures = 0;
        skip(now - start, cpu.refresh - refresh);
    }

    private void fail() {
        failures = Math.min(failures + 1, PATIENCE);
        resting = failures == PATIENCE ? REST : 0;
    }

    private void skip(long period, int fetches) {
        long end = Math.min(cpu.deadline() - period, polled ? bus.steadyUntil() : Long.MAX_VALUE);
        long passes = (end - 1 - cpu.tStates()) / period;
        if (counter != NONE) {
            int toZero = -step * cpu.main[counter] & 0xFF;
            resting = passes > toZero - 2 ? 1 : 0; // The pass after the next leaves the loop.
            passes = Math.max(Math.min(passes, toZero - 2), 0);
            cpu.main[counter] = cpu.main[counter] + step * (int) passes & 0xFF;
        }
        cpu.skip(Math.max(passes, 0), period, fetches);
    }

    /** A byte for each register by its number, with the two flags that a counter may leave for the next pass. */
    private long state() {
        long state = 0;
        for (int register = A; register >= 0; register--) {
            state = state << Byte.SIZE | (register == AT_HL ? cpu.f & (Alu.ZERO | Alu.CARRY) : cpu.main[register]);
        }
        return state;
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
        used |= 1 << register;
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
