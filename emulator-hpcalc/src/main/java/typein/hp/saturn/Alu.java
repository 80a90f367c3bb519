package typein.hp.saturn;

import typein.machine.state.State;
import typein.machine.state.Stateful;

/**
 * The Saturn's four working registers, and the arithmetic on a field of them. A register is a {@code long} of 16
 * nibbles. {@link #select} chooses the field on which the operations after it work.
 */
final class Alu implements Stateful {
    static final int A = 0;
    static final int B = 1;
    static final int C = 2;
    static final int D = 3;

    /** Field codes are P, WP, XS, X, S, M, B and W from 0 up, then this. */
    static final int FIELD_A = 15;

    static final int FIELD_B = 6;
    static final int FIELD_W = 7;

    private static final long TOP_BITS = 0x8888_8888_8888_8888L;
    private static final int[] FIRST_NIBBLE = {0, 0, 2, 0, 15, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    private static final int[] LENGTH = {1, 0, 1, 3, 1, 12, 2, 16, 0, 0, 0, 0, 0, 0, 0, 5};

    final long[] registers = new long[4];
    int p;
    boolean carry;
    boolean decimal;

    /** SB: a right shift has lost something. */
    boolean sticky;

    private int shift;
    private int length;
    private long ones;

    static boolean isField(int code) {
        return code <= FIELD_W || code == FIELD_A;
    }

    /** Chooses a field by its code, and returns its length. */
    int select(int code) {
        return select(code == 0 ? p : FIRST_NIBBLE[code], code == 1 ? p + 1 : LENGTH[code]);
    }

    int select(int firstNibble, int nibbles) {
        shift = 4 * firstNibble;
        length = nibbles;
        ones = -1L >>> (64 - 4 * nibbles);
        return nibbles;
    }

    long get(int register) {
        return extract(registers[register]);
    }

    void set(int register, long value) {
        registers[register] = insert(registers[register], value);
    }

    long extract(long word) {
        return word >>> shift & ones;
    }

    long insert(long word, long value) {
        return word & ~(ones << shift) | (value & ones) << shift;
    }

    int nibble(int register, int index) {
        return (int) (registers[register] >>> 4 * index) & 15;
    }

    void setNibble(int register, int index, int value) {
        registers[register] = registers[register] & ~(15L << 4 * index) | (long) value << 4 * index;
    }

    long add(long x, long y) {
        if (!decimal) {
            return addHex(x, y);
        }
        if (areDigits(x, y)) {
            // With 6 more in each nibble, the binary carries are the decimal ones.
            long raised = x + sixesAt(TOP_BITS);
            long total = raised + y;
            long carries = (raised & y) | ((raised | y) & ~total);
            carry = isTopBitSet(carries);
            return total - sixesAt(~carries) & ones;
        }
        long sum = 0;
        int over = 0;
        for (int bit = 0; bit < 4 * length; bit += 4) {
            int digit = (int) (x >>> bit) & 15;
            digit = (digit > 9 ? digit & 7 : digit) + ((int) (y >>> bit) & 15) + over;
            over = digit > 9 ? 1 : 0;
            sum |= (long) (digit - 10 * over & 15) << bit;
        }
        carry = over != 0;
        return sum;
    }

    long addHex(long x, long y) {
        long sum = x + y & ones;
        carry = Long.compareUnsigned(sum, x) < 0;
        return sum;
    }

    long subtract(long x, long y) {
        if (!decimal) {
            return subtractHex(x, y);
        }
        if (areDigits(x, y)) {
            long borrows = (~x & y) | ((~x | y) & (x - y));
            carry = isTopBitSet(borrows);
            return x - y - sixesAt(borrows) & ones;
        }
        long difference = 0;
        int borrow = 0;
        for (int bit = 0; bit < 4 * length; bit += 4) {
            int digit = ((int) (x >>> bit) & 15) - ((int) (y >>> bit) & 15) - borrow;
            borrow = digit >>> 31;
            digit += 10 * borrow;
            difference |= (long) (digit < 0 ? digit & 7 : digit) << bit;
        }
        carry = borrow != 0;
        return difference;
    }

    /** Whether no nibble is above 9. Those that are go through the slow loops, which have the chip's odd results. */
    private static boolean areDigits(long x, long y) {
        return (((x & (x << 1 | x << 2)) | (y & (y << 1 | y << 2))) & TOP_BITS) == 0;
    }

    /** A 6 in each of the field's nibbles whose top bit is set. */
    private long sixesAt(long bits) {
        long tops = bits & TOP_BITS & ones;
        return tops >>> 1 | tops >>> 2;
    }

    private boolean isTopBitSet(long bits) {
        return (bits >>> 4 * length - 1 & 1) != 0;
    }

    long subtractHex(long x, long y) {
        carry = Long.compareUnsigned(x, y) < 0;
        return x - y & ones;
    }

    /** The nine's or fifteen's complement. */
    long complement(long x) {
        carry = false;
        if (!decimal) {
            return ~x & ones;
        }
        long result = 0;
        for (int bit = 0; bit < 4 * length; bit += 4) {
            int digit = 9 - ((int) (x >>> bit) & 15);
            result |= (long) (digit < 0 ? digit & 7 : digit) << bit;
        }
        return result;
    }

    long shiftRight(long x, int bits) {
        sticky |= (x & (1 << bits) - 1) != 0;
        return x >>> bits;
    }

    /** {@code r=r+CON} and {@code r=r-CON}, which are always hexadecimal. */
    void addConstant(int register, int constant) {
        if (length > 1) {
            set(register, constant > 0 ? addHex(get(register), constant) : subtractHex(get(register), -constant));
            return;
        }
        // On a field of one nibble the carry does not stop: it goes round the register, and once more into the field.
        int over = constant;
        for (int i = 0; i <= 16 && over != 0; i++) {
            int index = shift / 4 + i & 15;
            int sum = nibble(register, index) + over;
            setNibble(register, index, sum & 15);
            over = sum >> 4;
        }
        carry = over != 0;
    }

    @Override
    public void exchange(State state) {
        for (int i = 0; i < registers.length; i++) {
            registers[i] = state.exchange(registers[i]);
        }
        p = state.exchange(p, 0, 15);
        carry = state.exchange(carry);
        decimal = state.exchange(decimal);
        sticky = state.exchange(sticky);
    }
}
