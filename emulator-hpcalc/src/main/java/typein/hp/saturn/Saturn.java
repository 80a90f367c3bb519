package typein.hp.saturn;

import static typein.hp.saturn.Alu.A;
import static typein.hp.saturn.Alu.B;
import static typein.hp.saturn.Alu.C;
import static typein.hp.saturn.Alu.D;
import static typein.hp.saturn.Alu.FIELD_A;
import static typein.hp.saturn.Alu.FIELD_B;
import static typein.hp.saturn.Alu.FIELD_W;
import static typein.hp.saturn.Bus.ADDRESS_MASK;

import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * The Saturn CPU. Each decoding method takes the nibbles after its prefix, acts, and returns the instruction's cycles.
 *
 * <p>Results and cycles follow Emu42 1.32, through the step vectors of {@code SaturnVectorTest}. Undefined opcodes are
 * skipped. Left out: the bus commands, which do nothing on a chip with a fixed memory map.
 */
final class Saturn implements Stateful {
    static final int INTERRUPT_ENTRY = 0xF;

    private static final int XM = 1;
    private static final int SB = 2;
    private static final int SR = 4;
    private static final int LOW_12_BITS = 0xFFF;
    private static final int TAKEN_TEST_CYCLES = 7;

    /** Two-register instructions pair A, B, C and D with these. */
    private static final int[] PARTNER = {B, C, A, C};

    /** Scratch registers 5 to 7 do not exist; their codes reach R1 to R3. */
    private static final int[] SCRATCH = {0, 1, 2, 3, 4, 1, 2, 3};

    final Alu alu = new Alu();
    final long[] scratch = new long[5];
    final int[] pointers = new int[2];
    final ReturnStack stack = new ReturnStack();
    int pc;
    int status;

    private final Interrupts interrupts;
    private Bus bus;

    /** HST without SB, which the ALU keeps. */
    private int hardwareStatus;

    Saturn(Bus bus, Interrupts interrupts) {
        this.bus = bus;
        this.interrupts = interrupts;
    }

    /** Lets a debugger put itself between CPU and memory. */
    void connect(Bus other) {
        bus = other;
    }

    void reset() {
        pc = 0;
        setHardwareStatus(0);
        stack.clear();
    }

    int hardwareStatus() {
        return hardwareStatus | (alu.sticky ? SB : 0);
    }

    void setHardwareStatus(int bits) {
        hardwareStatus = bits & 15 & ~SB;
        alu.sticky = (bits & SB) != 0;
    }

    void enterInterrupt() {
        stack.push(pc);
        pc = INTERRUPT_ENTRY;
    }

    /** Runs one instruction and returns its cycles. */
    int step() {
        return switch (next()) {
            case 0x0 -> group0(next());
            case 0x1 -> group1(next());
            case 0x2 -> {
                alu.p = next();
                yield 2;
            }
            case 0x3 -> 3 + loadConstant(C);
            case 0x4 -> branch(alu.carry) ? 10 : 3;
            case 0x5 -> branch(!alu.carry) ? 10 : 3;
            case 0x6 -> jump(pc + signed(3), 11);
            case 0x7 -> call(signed(3) + pc, 12);
            case 0x8 -> group8(next());
            case 0x9 -> {
                int field = next();
                int cycles = 6 + alu.select(field & 7);
                yield test(field < 8 ? isEqual(next()) : isOrdered(next()), cycles);
            }
            case 0xA -> {
                int field = next();
                yield 3 + alu.select(field & 7) + (field < 8 ? add(next()) : move(next()));
            }
            case 0xB -> {
                int field = next();
                yield 3 + alu.select(field & 7) + (field < 8 ? subtract(next()) : shift(next()));
            }
            case 0xC -> 2 + alu.select(FIELD_A) + add(next());
            case 0xD -> 2 + alu.select(FIELD_A) + move(next());
            case 0xE -> 2 + alu.select(FIELD_A) + subtract(next());
            default -> 2 + alu.select(FIELD_A) + shift(next());
        };
    }

    private int group0(int code) {
        switch (code) {
            case 0x0, 0x1, 0x2, 0x3 -> {
                hardwareStatus |= code == 0 ? XM : 0;
                alu.carry = code < 2 ? alu.carry : code == 2;
                return jump(stack.pop(), 9);
            }
            case 0x4, 0x5 -> {
                alu.decimal = code == 5;
                return 3;
            }
            case 0x6 -> {
                stack.push(address(C));
                return 8;
            }
            case 0x7 -> {
                setAddress(C, stack.pop());
                return 8;
            }
            case 0x8, 0x9, 0xA, 0xB -> {
                alu.select(0, 3);
                int fromC = code < 0xA ? 0 : (int) alu.get(C);
                if ((code & 1) != 0) {
                    alu.set(C, status);
                }
                if (code != 0x9) {
                    status = status & ~LOW_12_BITS | fromC;
                }
                return 5;
            }
            case 0xC, 0xD -> {
                int p = alu.p + (code == 0xC ? 1 : -1);
                alu.p = p & 15;
                alu.carry = p != alu.p;
                return 3;
            }
            case 0xE -> {
                return logic(next(), next());
            }
            default -> {
                pc = stack.pop();
                interrupts.returnFromInterrupt();
                return 9;
            }
        }
    }

    private int logic(int field, int code) {
        if (!Alu.isField(field)) {
            return 4;
        }
        int cycles = 4 + alu.select(field);
        int r = code & 3;
        long x = alu.get(r);
        long y = alu.get(PARTNER[r]);
        alu.set((code & 4) == 0 ? r : PARTNER[r], code < 8 ? x & y : x | y);
        return cycles;
    }

    private int group1(int code) {
        return switch (code) {
            case 0x0, 0x1, 0x2 -> 3 + alu.select(FIELD_W) + moveScratch(code, next());
            case 0x3 -> movePointer(next());
            case 0x4 -> {
                int how = next();
                yield 12 + transfer(how, alu.select(how < 8 ? FIELD_A : FIELD_B));
            }
            case 0x5 -> {
                int how = next();
                int field = next();
                yield 16 + transfer(how, how < 8 ? alu.select(field & 7) : alu.select(0, field + 1));
            }
            case 0x6, 0x7 -> addToPointer(code & 1, next() + 1);
            case 0x8, 0xC -> addToPointer(code >> 2 & 1, -next() - 1);
            default -> {
                int nibbles = (code & 3) == 1 ? 2 : (code & 3) + 2;
                int pointer = code >> 2 & 1;
                pointers[pointer] = pointers[pointer] & -1 << 4 * nibbles | unsigned(nibbles);
                yield 2 + nibbles;
            }
        };
    }

    /** Direction 0 stores, 1 recalls and 2 exchanges. Returns no extra cycles. */
    private int moveScratch(int direction, int code) {
        int r = code < 8 ? A : C;
        int k = SCRATCH[code & 7];
        long stored = alu.extract(scratch[k]);
        if (direction != 1) {
            scratch[k] = alu.insert(scratch[k], alu.get(r));
        }
        if (direction != 0) {
            alu.set(r, stored);
        }
        return 0;
    }

    private int movePointer(int how) {
        int cycles = 3 + alu.select(0, how < 8 ? 5 : 4);
        int r = (how & 4) == 0 ? A : C;
        int old = pointers[how & 1];
        pointers[how & 1] = (int) alu.insert(old, alu.get(r));
        if ((how & 2) != 0) {
            alu.set(r, old);
        }
        return cycles;
    }

    /** Moves the selected field to or from memory: a cycle a nibble, and one more to read. */
    private int transfer(int how, int nibbles) {
        int address = pointers[how & 1];
        int r = (how & 4) == 0 ? A : C;
        if ((how & 2) != 0) {
            alu.set(r, read(address, nibbles));
            return nibbles + 1;
        }
        long value = alu.get(r);
        for (int i = 0; i < nibbles; i++) {
            bus.write(address + i & ADDRESS_MASK, (int) (value >>> 4 * i) & 15);
        }
        return nibbles;
    }

    private int addToPointer(int pointer, int amount) {
        int sum = pointers[pointer] + amount;
        pointers[pointer] = sum & ADDRESS_MASK;
        alu.carry = sum != pointers[pointer];
        return 7;
    }

    /** LC and LA. Returns one less than the number of nibbles. */
    private int loadConstant(int register) {
        int last = next();
        for (int i = 0; i <= last; i++) {
            alu.setNibble(register, alu.p + i & 15, next());
        }
        return last;
    }

    private int group8(int code) {
        return switch (code) {
            case 0x0 -> group80(next());
            case 0x1 -> group81(next());
            case 0x2 -> {
                setHardwareStatus(hardwareStatus() & ~next());
                yield 3;
            }
            case 0x3 -> test((hardwareStatus() & next()) == 0, 6);
            case 0x4, 0x5 -> {
                int bit = 1 << next();
                status = code == 4 ? status & ~bit : status | bit;
                yield 4;
            }
            case 0x6, 0x7 -> test((status >> next() & 1) == (code & 1), 7);
            case 0x8, 0x9 -> test((alu.p == next()) == (code == 9), 6);
            case 0xA, 0xB -> {
                alu.select(FIELD_A);
                yield test(code == 0xA ? isEqual(next()) : isOrdered(next()), 11);
            }
            case 0xC -> jump(pc + signed(4), 14);
            case 0xD -> jump(unsigned(5), 14);
            case 0xE -> call(signed(4) + pc, 14);
            default -> call(unsigned(5), 15);
        };
    }

    private int group80(int code) {
        switch (code) {
            case 0x0, 0x1 -> {
                int cycles = 3 + alu.select(0, code == 0 ? 1 : 3);
                interrupts.setOut((int) alu.insert(interrupts.out(), alu.get(C)));
                return cycles;
            }
            case 0x2, 0x3 -> {
                alu.select(0, 4);
                alu.set(code == 2 ? A : C, interrupts.readIn());
                // At an odd address in RAM, the instruction is fetched again for ever.
                int start = pc - 3;
                return jump((start & 1) != 0 && Sacajawea.isRam(start) ? start : pc, 7);
            }
            case 0x4 -> {
                return 12;
            }
            case 0x5 -> {
                return 11;
            }
            case 0x6 -> {
                setAddress(C, 0);
                return 11;
            }
            case 0x7 -> interrupts.shutDown();
            case 0x8 -> {
                return group808(next());
            }
            case 0x9 -> {
                alu.select(FIELD_A);
                alu.set(C, alu.addHex(alu.get(C), alu.p + 1));
                return 8;
            }
            case 0xC, 0xD, 0xF -> {
                int index = next();
                int nibble = alu.nibble(C, index);
                if (code != 0xD) {
                    alu.setNibble(C, index, alu.p);
                }
                alu.p = code == 0xC ? alu.p : nibble;
            }
            case 0xE -> {
                boolean requested = interrupts.isServiceRequested();
                alu.setNibble(C, 0, requested ? 1 : 0);
                hardwareStatus |= requested ? SR : 0;
                return 7;
            }
            default -> {
                // RESET and BUSCC
            }
        }
        return 6;
    }

    private int group808(int code) {
        int r = code < 8 || code == 0xC ? A : C;
        return switch (code) {
            case 0x0, 0xF -> {
                interrupts.setKeyboardEnabled(code == 0);
                yield 5;
            }
            case 0x1 -> {
                if (next() == 0) {
                    interrupts.resetKeyboard();
                }
                yield 6;
            }
            case 0x2 -> 6 + loadConstant(A);
            case 0x4, 0x5, 0x8, 0x9 -> {
                int bit = next();
                alu.registers[r] = alu.registers[r] & ~(1L << bit) | (long) (code & 1) << bit;
                yield 6;
            }
            case 0x6, 0x7, 0xA, 0xB -> test((alu.registers[r] >> next() & 1) == (code & 1), 9);
            case 0xC, 0xE -> jump((int) read(address(r), 5), 23);
            default -> 7; // BUSCB and BUSCD
        };
    }

    private int group81(int code) {
        int r = code & 3;
        return switch (code) {
            case 0x0, 0x1, 0x2, 0x3 -> {
                alu.registers[r] = Long.rotateLeft(alu.registers[r], 4);
                yield 21;
            }
            case 0x4, 0x5, 0x6, 0x7 -> {
                alu.registers[r] = alu.registers[r] << 60 | alu.shiftRight(alu.registers[r], 4);
                yield 21;
            }
            case 0x8 -> addConstant(next(), next(), next() + 1);
            case 0x9 -> {
                int field = next();
                int register = next();
                yield 6 + (Alu.isField(field) && register <= D ? shiftBit(field, register) : 0);
            }
            case 0xA -> {
                int field = next();
                int direction = next();
                int which = next();
                yield 6
                        + (Alu.isField(field) && direction <= 2
                                ? alu.select(field) + moveScratch(direction, which)
                                : 0);
            }
            case 0xB -> moveProgramCounter(next());
            default -> 4 + shiftBit(FIELD_W, r);
        };
    }

    private int addConstant(int field, int code, int constant) {
        if (!Alu.isField(field) || (code & 4) != 0) {
            return 5;
        }
        int cycles = 5 + alu.select(field);
        alu.addConstant(code & 3, code < 8 ? constant : -constant);
        return cycles;
    }

    private int shiftBit(int field, int register) {
        int nibbles = alu.select(field);
        alu.set(register, alu.shiftRight(alu.get(register), 1));
        return nibbles;
    }

    private int moveProgramCounter(int code) {
        if (code < 2 || code > 7) {
            return 4;
        }
        int r = (code & 1) == 0 ? A : C;
        int target = address(r);
        if (code >= 4) {
            setAddress(r, pc);
        }
        return code == 4 || code == 5 ? 9 : jump(target, 16);
    }

    // The four groups of field instructions. Each returns the cycles that it takes beyond the usual.

    private int add(int code) {
        int r = code & 3;
        int s = PARTNER[r];
        switch (code >> 2) {
            case 0 -> alu.set(r, alu.add(alu.get(r), alu.get(s)));
            case 1 -> alu.set(r, alu.add(alu.get(r), alu.get(r)));
            case 2 -> alu.set(s, alu.add(alu.get(s), alu.get(r)));
            default -> alu.set(r, alu.subtract(alu.get(r), 1));
        }
        return 0;
    }

    private int move(int code) {
        int r = code & 3;
        int s = PARTNER[r];
        long old = alu.get(r);
        switch (code >> 2) {
            case 0 -> alu.set(r, 0);
            case 1 -> alu.set(r, alu.get(s));
            case 2 -> alu.set(s, old);
            default -> {
                alu.set(r, alu.get(s));
                alu.set(s, old);
            }
        }
        return 0;
    }

    private int subtract(int code) {
        int r = code & 3;
        int s = PARTNER[r];
        switch (code >> 2) {
            case 0 -> alu.set(r, alu.subtract(alu.get(r), alu.get(s)));
            case 1 -> alu.set(r, alu.add(alu.get(r), 1));
            case 2 -> alu.set(s, alu.subtract(alu.get(s), alu.get(r)));
            default -> alu.set(r, alu.subtract(alu.get(s), alu.get(r)));
        }
        return 0;
    }

    private int shift(int code) {
        int r = code & 3;
        switch (code >> 2) {
            case 0 -> alu.set(r, alu.get(r) << 4);
            case 1 -> alu.set(r, alu.shiftRight(alu.get(r), 4));
            case 2 -> alu.set(r, alu.subtract(0, alu.get(r)));
            default -> alu.set(r, alu.complement(alu.get(r)));
        }
        return code < 8 ? 1 : 0;
    }

    private boolean isEqual(int code) {
        long other = code < 8 ? alu.get(PARTNER[code & 3]) : 0;
        return (alu.get(code & 3) == other) == ((code & 4) == 0);
    }

    private boolean isOrdered(int code) {
        int order = Long.compareUnsigned(alu.get(code & 3), alu.get(PARTNER[code & 3]));
        return switch (code >> 2) {
            case 0 -> order > 0;
            case 1 -> order < 0;
            case 2 -> order >= 0;
            default -> order <= 0;
        };
    }

    private int test(boolean result, int cycles) {
        alu.carry = result;
        return branch(result) ? cycles + TAKEN_TEST_CYCLES : cycles;
    }

    /** Takes an offset from its own address; an offset of 0 means return. */
    private boolean branch(boolean taken) {
        int from = pc;
        int offset = signed(2);
        if (taken) {
            pc = offset == 0 ? stack.pop() : from + offset & ADDRESS_MASK;
        }
        return taken;
    }

    private int jump(int target, int cycles) {
        pc = target & ADDRESS_MASK;
        return cycles;
    }

    private int call(int target, int cycles) {
        stack.push(pc);
        return jump(target, cycles);
    }

    private int address(int register) {
        return (int) alu.registers[register] & ADDRESS_MASK;
    }

    private void setAddress(int register, int address) {
        alu.registers[register] = alu.registers[register] & ~(long) ADDRESS_MASK | address;
    }

    private long read(int address, int nibbles) {
        long value = 0;
        for (int i = 0; i < nibbles; i++) {
            value |= (long) bus.read(address + i & ADDRESS_MASK) << 4 * i;
        }
        return value;
    }

    private int next() {
        int nibble = bus.fetch(pc);
        pc = pc + 1 & ADDRESS_MASK;
        return nibble;
    }

    private int unsigned(int nibbles) {
        int value = 0;
        for (int i = 0; i < nibbles; i++) {
            value |= next() << 4 * i;
        }
        return value;
    }

    private int signed(int nibbles) {
        int spare = Integer.SIZE - 4 * nibbles;
        return unsigned(nibbles) << spare >> spare;
    }

    @Override
    public void exchange(State state) {
        alu.exchange(state);
        for (int i = 0; i < scratch.length; i++) {
            scratch[i] = state.exchange(scratch[i]);
        }
        for (int i = 0; i < pointers.length; i++) {
            pointers[i] = state.exchange(pointers[i], 0, ADDRESS_MASK);
        }
        stack.exchange(state);
        pc = state.exchange(pc, 0, ADDRESS_MASK);
        status = state.exchange(status, 0, 0xFFFF);
        hardwareStatus = state.exchange(hardwareStatus, 0, 15);
        state.require((hardwareStatus & SB) == 0);
    }
}
