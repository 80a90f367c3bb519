package typein.z80;

import static typein.z80.Registers.A;

/** Arithmetic and its flags, with the undocumented bits 5 and 3. */
final class Alu {
    static final int CARRY = 0x01;
    static final int SUBTRACT = 0x02;
    /** Parity or overflow. */
    static final int PARITY = 0x04;

    static final int HALF = 0x10;
    static final int BITS_53 = 0x28;
    static final int ZERO = 0x40;
    static final int SIGN = 0x80;
    static final int SIGN_ZERO_PARITY = SIGN | ZERO | PARITY;

    private static final byte[] LOGIC_FLAGS = new byte[256];

    static {
        for (int value = 0; value < 256; value++) {
            int parity = Integer.bitCount(value) % 2 == 0 ? PARITY : 0;
            LOGIC_FLAGS[value] = (byte) (value & (SIGN | BITS_53) | (value == 0 ? ZERO : 0) | parity);
        }
    }

    private Alu() {}

    /** Sign, zero, bits 5 and 3, and parity of the low byte. */
    static int logicFlags(int value) {
        return LOGIC_FLAGS[value & 0xFF] & 0xFF;
    }

    /** Sign, zero, and bits 5 and 3 of the low byte. */
    static int resultFlags(int value) {
        return LOGIC_FLAGS[value & 0xFF] & (0xFF & ~PARITY);
    }

    /** ADD, ADC, SUB, SBC, AND, XOR, OR or CP, as bits 5 to 3 of the opcode choose. */
    static void accumulate(Z80 cpu, int opcode, int value) {
        int a = cpu.main[A];
        cpu.main[A] = switch (opcode >> 3 & 7) {
            case 0 -> add(cpu, a, value, 0);
            case 1 -> add(cpu, a, value, cpu.f & CARRY);
            case 2 -> subtract(cpu, a, value, 0);
            case 3 -> subtract(cpu, a, value, cpu.f & CARRY);
            case 4 -> logic(cpu, a & value, HALF);
            case 5 -> logic(cpu, a ^ value, 0);
            case 6 -> logic(cpu, a | value, 0);
            default -> compare(cpu, a, value);
        };
    }

    private static int add(Z80 cpu, int a, int b, int carry) {
        int sum = a + b + carry;
        cpu.setFlags(resultFlags(sum) | carryFlags(a ^ b ^ sum));
        return sum & 0xFF;
    }

    static int subtract(Z80 cpu, int a, int b, int carry) {
        int difference = a - b - carry;
        cpu.setFlags(resultFlags(difference) | carryFlags(a ^ b ^ difference) | SUBTRACT);
        return difference & 0xFF;
    }

    private static int compare(Z80 cpu, int a, int b) {
        int difference = a - b;
        cpu.setFlags(resultFlags(difference) & ~BITS_53 | b & BITS_53 | carryFlags(a ^ b ^ difference) | SUBTRACT);
        return a;
    }

    /** From the carries into each bit: overflow is a carry into the sign but not out of it, or the reverse. */
    private static int carryFlags(int carries) {
        return carries & HALF | (carries >> 5 ^ carries >> 6) & PARITY | carries >> 8 & CARRY;
    }

    private static int logic(Z80 cpu, int result, int half) {
        cpu.setFlags(logicFlags(result) | half);
        return result;
    }

    static int increment(Z80 cpu, int value) {
        int result = value + 1;
        cpu.setFlags(cpu.f & CARRY | resultFlags(result) | carryFlags(value ^ result) & ~CARRY);
        return result & 0xFF;
    }

    static int decrement(Z80 cpu, int value) {
        int result = value - 1;
        cpu.setFlags(cpu.f & CARRY | resultFlags(result) | carryFlags(value ^ result) & ~CARRY | SUBTRACT);
        return result & 0xFF;
    }

    static void addToHl(Z80 cpu, int value) {
        int hl = cpu.hl();
        int sum = hl + value;
        cpu.setFlags(cpu.f & SIGN_ZERO_PARITY | sum >> 8 & BITS_53 | (hl ^ value ^ sum) >> 8 & HALF | sum >> 16);
        finishWord(cpu, hl, sum);
    }

    /** ADC HL or SBC HL. */
    static void carryIntoHl(Z80 cpu, int value, boolean subtract) {
        int hl = cpu.hl();
        int amount = value + (cpu.f & CARRY);
        int result = subtract ? hl - amount : hl + amount;
        cpu.setFlags(result >> 8 & (SIGN | BITS_53)
                | ((result & 0xFFFF) == 0 ? ZERO : 0)
                | carryFlags((hl ^ value ^ result) >> 8)
                | (subtract ? SUBTRACT : 0));
        finishWord(cpu, hl, result);
    }

    private static void finishWord(Z80 cpu, int oldHl, int result) {
        cpu.idle(7);
        cpu.memptr = oldHl + 1 & 0xFFFF;
        cpu.setHl(result);
    }

    /** RLC, RRC, RL, RR, SLA, SRA, SLL or SRL, as bits 5 to 3 choose. The bit shifted out is bit 8 of the result. */
    private static int shifted(int opcode, int value, int carry) {
        int outRight = (value & 1) << 8 | value >> 1;
        return switch (opcode >> 3 & 7) {
            case 0 -> value << 1 | value >> 7;
            case 1 -> outRight | (value & 1) << 7;
            case 2 -> value << 1 | carry;
            case 3 -> outRight | carry << 7;
            case 4 -> value << 1;
            case 5 -> outRight | value & 0x80;
            case 6 -> value << 1 | 1;
            default -> outRight;
        };
    }

    static int shift(Z80 cpu, int opcode, int value) {
        int result = shifted(opcode, value, cpu.f & CARRY);
        cpu.setFlags(logicFlags(result) | result >> 8);
        return result & 0xFF;
    }

    /** RLCA, RRCA, RLA or RRA. */
    static void rotateA(Z80 cpu, int opcode) {
        int result = shifted(opcode, cpu.main[A], cpu.f & CARRY);
        cpu.setFlags(cpu.f & SIGN_ZERO_PARITY | result & BITS_53 | result >> 8);
        cpu.main[A] = result & 0xFF;
    }

    /** BIT, whose flag bits 5 and 3 come from {@code leaked}. */
    static void testBit(Z80 cpu, int opcode, int value, int leaked) {
        int bit = value & 1 << (opcode >> 3 & 7);
        cpu.setFlags(cpu.f & CARRY | HALF | logicFlags(bit) & ~BITS_53 | leaked & BITS_53);
    }

    static void decimalAdjust(Z80 cpu) {
        int a = cpu.main[A];
        int carry = a > 0x99 ? CARRY : cpu.f & CARRY;
        int correction = carry * 0x60 + ((cpu.f & HALF) != 0 || (a & 0x0F) > 9 ? 6 : 0);
        int result = (cpu.f & SUBTRACT) == 0 ? a + correction : a - correction;
        cpu.setFlags(logicFlags(result) | (a ^ result) & HALF | cpu.f & SUBTRACT | carry);
        cpu.main[A] = result & 0xFF;
    }

    static void complement(Z80 cpu) {
        cpu.main[A] ^= 0xFF;
        cpu.setFlags(cpu.f & (SIGN_ZERO_PARITY | CARRY) | cpu.main[A] & BITS_53 | HALF | SUBTRACT);
    }

    /** SCF and CCF, given their new carry and half-carry flags. */
    static void setCarry(Z80 cpu, int flags) {
        cpu.setFlags(cpu.f & SIGN_ZERO_PARITY | (cpu.q >> Byte.SIZE ^ cpu.f | cpu.main[A]) & BITS_53 | flags);
    }
}
