package typein.z80;

import static typein.z80.Registers.A;
import static typein.z80.Registers.B;
import static typein.z80.Registers.H;

/**
 * The opcodes with no prefix, by their bit patterns as Zilog's manual gives them. Letters stand for the bits that name
 * a register, a pair, a condition or an operation; where two patterns fit, the later one is meant.
 *
 * <p>This is a table of small methods because one big switch is much slower: HotSpot computes whatever
 * any two cases share before it jumps to either.
 */
enum Instruction {
    NOP("00000000") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.runNops();
        }
    },
    LD_R_R("01rrrsss") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.main[middle(opcode)] = cpu.main[opcode & 7];
        }
    },
    LD_R_N("00rrr110") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.main[middle(opcode)] = cpu.fetchByte();
        }
    },
    LD_R_AT_HL("01rrr110") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.main[middle(opcode)] = cpu.read(cpu.hl());
        }
    },
    LD_AT_HL_R("01110sss") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.write(cpu.hl(), cpu.main[opcode & 7]);
        }
    },
    LD_AT_HL_N("00110110") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.write(cpu.hl(), cpu.fetchByte());
        }
    },
    LD_A_AT_PAIR("000p1010") {
        @Override
        void execute(Z80 cpu, int opcode) {
            loadA(cpu, cpu.pairOf(opcode));
        }
    },
    LD_A_AT_NN("00111010") {
        @Override
        void execute(Z80 cpu, int opcode) {
            loadA(cpu, cpu.fetchWord());
        }
    },
    LD_AT_PAIR_A("000p0010") {
        @Override
        void execute(Z80 cpu, int opcode) {
            storeA(cpu, cpu.pairOf(opcode));
        }
    },
    LD_AT_NN_A("00110010") {
        @Override
        void execute(Z80 cpu, int opcode) {
            storeA(cpu, cpu.fetchWord());
        }
    },
    LD_PAIR_NN("00pp0001") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.setPairOf(opcode, cpu.fetchWord());
        }
    },
    LD_HL_AT_NN("00101010") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.setHl(loadWord(cpu));
        }
    },
    LD_AT_NN_HL("00100010") {
        @Override
        void execute(Z80 cpu, int opcode) {
            storeWord(cpu, cpu.hl());
        }
    },
    LD_SP_HL("11111001") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.idle(2);
            cpu.sp = cpu.hl();
        }
    },
    PUSH("11pp0101") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.push(cpu.pair(opcode >> 3 & 6));
        }
    },
    PUSH_AF("11110101") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.push(cpu.af());
        }
    },
    POP("11pp0001") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.setPair(opcode >> 3 & 6, cpu.pop());
        }
    },
    POP_AF("11110001") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.setAf(cpu.pop());
        }
    },
    EX_DE_HL("11101011") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.setDe(cpu.swap(H, cpu.de()));
        }
    },
    EX_AF("00001000") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.exchangeAf();
        }
    },
    EXX("11011001") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.exchangePairs();
        }
    },
    EX_AT_SP_HL("11100011") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.memptr = cpu.pop();
            cpu.push(cpu.swap(H, cpu.memptr));
            cpu.idle(2);
        }
    },
    ARITHMETIC_R("10ooosss") {
        @Override
        void execute(Z80 cpu, int opcode) {
            Alu.accumulate(cpu, opcode, cpu.main[opcode & 7]);
        }
    },
    ARITHMETIC_AT_HL("10ooo110") {
        @Override
        void execute(Z80 cpu, int opcode) {
            Alu.accumulate(cpu, opcode, cpu.read(cpu.hl()));
        }
    },
    ARITHMETIC_N("11ooo110") {
        @Override
        void execute(Z80 cpu, int opcode) {
            Alu.accumulate(cpu, opcode, cpu.fetchByte());
        }
    },
    INC_R("00rrr100") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.main[middle(opcode)] = Alu.increment(cpu, cpu.main[middle(opcode)]);
        }
    },
    DEC_R("00rrr101") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.main[middle(opcode)] = Alu.decrement(cpu, cpu.main[middle(opcode)]);
        }
    },
    INC_OR_DEC_AT_HL("0011010o") {
        @Override
        void execute(Z80 cpu, int opcode) {
            countMemory(cpu, opcode, cpu.hl());
        }
    },
    ROTATE_A("000oo111") {
        @Override
        void execute(Z80 cpu, int opcode) {
            Alu.rotateA(cpu, opcode);
        }
    },
    DAA("00100111") {
        @Override
        void execute(Z80 cpu, int opcode) {
            Alu.decimalAdjust(cpu);
        }
    },
    CPL("00101111") {
        @Override
        void execute(Z80 cpu, int opcode) {
            Alu.complement(cpu);
        }
    },
    SCF("00110111") {
        @Override
        void execute(Z80 cpu, int opcode) {
            Alu.setCarry(cpu, Alu.CARRY);
        }
    },
    CCF("00111111") {
        @Override
        void execute(Z80 cpu, int opcode) {
            Alu.setCarry(cpu, (cpu.f & Alu.CARRY) == 0 ? Alu.CARRY : Alu.HALF);
        }
    },
    ADD_HL_PAIR("00pp1001") {
        @Override
        void execute(Z80 cpu, int opcode) {
            Alu.addToHl(cpu, cpu.pairOf(opcode));
        }
    },
    INC_OR_DEC_PAIR("00ppo011") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.idle(2);
            cpu.setPairOf(opcode, cpu.pairOf(opcode) + 1 - (opcode >> 2 & 2));
        }
    },
    JP("11000011") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.jump(cpu.fetchWord());
        }
    },
    JP_IF("11ccc010") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.memptr = cpu.fetchWord();
            if (holds(cpu, middle(opcode))) {
                cpu.pc = cpu.memptr;
            }
        }
    },
    JP_HL("11101001") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.pc = cpu.hl();
        }
    },
    JR("00011000") {
        @Override
        void execute(Z80 cpu, int opcode) {
            jumpRelative(cpu, true);
        }
    },
    JR_IF("001cc000") {
        @Override
        void execute(Z80 cpu, int opcode) {
            jumpRelative(cpu, holds(cpu, middle(opcode) & 3));
        }
    },
    DJNZ("00010000") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.idle(1);
            int b = cpu.main[B] - 1 & 0xFF;
            cpu.main[B] = b;
            jumpRelative(cpu, b != 0);
        }
    },
    CALL("11001101") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.call(cpu.fetchWord());
        }
    },
    CALL_IF("11ccc100") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.memptr = cpu.fetchWord();
            if (holds(cpu, middle(opcode))) {
                cpu.call(cpu.memptr);
            }
        }
    },
    RST("11nnn111") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.call(opcode & 0x38);
        }
    },
    RET("11001001") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.jump(cpu.pop());
        }
    },
    RET_IF("11ccc000") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.idle(1);
            if (holds(cpu, middle(opcode))) {
                cpu.jump(cpu.pop());
            }
        }
    },
    IN_A("11011011") {
        @Override
        void execute(Z80 cpu, int opcode) {
            int port = cpu.main[A] << 8 | cpu.fetchByte();
            cpu.main[A] = cpu.input(port);
            cpu.memptr = port + 1 & 0xFFFF;
        }
    },
    OUT_A("11010011") {
        @Override
        void execute(Z80 cpu, int opcode) {
            int a = cpu.main[A];
            int low = cpu.fetchByte();
            cpu.output(a << 8 | low, a);
            cpu.memptr = a << 8 | low + 1 & 0xFF;
        }
    },
    HALT("01110110") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.halt();
        }
    },
    DI("11110011") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.iff1 = cpu.iff2 = false;
        }
    },
    EI("11111011") {
        @Override
        void execute(Z80 cpu, int opcode) {
            cpu.enableInterrupts();
        }
    },
    PREFIX_CB("11001011") {
        @Override
        void execute(Z80 cpu, int opcode) {
            BitInstructions.execute(cpu);
        }
    },
    PREFIX_ED("11101101") {
        @Override
        void execute(Z80 cpu, int opcode) {
            ExtendedInstructions.execute(cpu);
        }
    },
    PREFIX_DD_OR_FD("11x11101") {
        @Override
        void execute(Z80 cpu, int opcode) {
            IndexedInstructions.execute(cpu, opcode);
        }
    };

    /** The flag that each pair of conditions tests, a byte each: NZ and Z, NC and C, PO and PE, P and M. */
    private static final int CONDITION_FLAGS = Alu.ZERO | Alu.CARRY << 8 | Alu.PARITY << 16 | Alu.SIGN << 24;

    private static final Instruction[] BY_OPCODE = new Instruction[256];

    static {
        for (Instruction instruction : values()) {
            for (int opcode = 0; opcode < BY_OPCODE.length; opcode++) {
                if ((opcode & instruction.fixedBits) == instruction.ones) {
                    BY_OPCODE[opcode] = instruction;
                }
            }
        }
    }

    private final int fixedBits;
    private final int ones;

    Instruction(String pattern) {
        ones = bitsOf(pattern, '1');
        fixedBits = ones | bitsOf(pattern, '0');
    }

    private static int bitsOf(String pattern, char digit) {
        int bits = 0;
        for (int i = 0; i < pattern.length(); i++) {
            bits = bits << 1 | (pattern.charAt(i) == digit ? 1 : 0);
        }
        return bits;
    }

    /** Runs what follows the fetch of an opcode. */
    static void dispatch(Z80 cpu, int opcode) {
        BY_OPCODE[opcode & 0xFF].execute(cpu, opcode);
    }

    abstract void execute(Z80 cpu, int opcode);

    private static int middle(int opcode) {
        return opcode >> 3 & 7;
    }

    private static boolean holds(Z80 cpu, int condition) {
        boolean set = (cpu.f & CONDITION_FLAGS >>> (condition >> 1) * 8) != 0;
        return set == ((condition & 1) != 0);
    }

    private static void jumpRelative(Z80 cpu, boolean taken) {
        int offset = (byte) cpu.fetchByte();
        if (taken) {
            cpu.idle(5);
            cpu.jump(cpu.pc + offset & 0xFFFF);
            if (offset == -2 || offset == -3) {
                cpu.expectWait(/* polling= */ false); // The loop has room for no more than counting.
            }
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

    /** INC or DEC of a byte in memory. */
    static void countMemory(Z80 cpu, int opcode, int address) {
        int value = cpu.read(address);
        cpu.idle(1);
        cpu.write(address, (opcode & 1) == 0 ? Alu.increment(cpu, value) : Alu.decrement(cpu, value));
    }
}
