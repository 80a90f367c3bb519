package typein.z80;

import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Turns machine code into the assembler's syntax. Bytes that are no instruction come out as {@code db}. */
public final class Disassembler {
    /** One instruction, and how many bytes it takes. */
    public record Line(String text, int length) {}

    private static final String[] REGISTERS = {"b", "c", "d", "e", "h", "l", "(hl)", "a"};
    private static final String[] PAIRS = {"bc", "de", "hl", "sp"};
    private static final String[] CONDITIONS = {"nz", "z", "nc", "c", "po", "pe", "p", "m"};
    private static final String[] ARITHMETIC = {"add a,", "adc a,", "sub ", "sbc a,", "and ", "xor ", "or ", "cp "};
    private static final String[] ON_A = {"rlca", "rrca", "rla", "rra", "daa", "cpl", "scf", "ccf"};
    private static final String[] SHIFTS = {"rlc", "rrc", "rl", "rr", "sla", "sra", "sll", "srl"};
    private static final String[] BITS = {"bit", "res", "set"};
    private static final String[] SPECIALS = {"ld i,a", "ld r,a", "ld a,i", "ld a,r", "rrd", "rld"};
    private static final String[] MODES = {"0", "0", "1", "2"};
    private static final String[][] BLOCKS = {
        {"ldi", "cpi", "ini", "outi"},
        {"ldd", "cpd", "ind", "outd"},
        {"ldir", "cpir", "inir", "otir"},
        {"lddr", "cpdr", "indr", "otdr"}
    };

    private final IntUnaryOperator memory;
    private final IntFunction<Optional<String>> names;
    private final int start;
    private int length;
    /** What stands for HL. */
    private String index = "hl";

    private boolean indexUsed;

    private Disassembler(IntUnaryOperator memory, int start, IntFunction<Optional<String>> names) {
        this.memory = memory;
        this.start = start;
        this.names = names;
    }

    /** The instruction at an address. {@code names} may give a label for any 16-bit operand. */
    public static Line disassemble(IntUnaryOperator memory, int address, IntFunction<Optional<String>> names) {
        Disassembler reader = new Disassembler(memory, address, names);
        String text = reader.instruction();
        return new Line(text, reader.length);
    }

    private String instruction() {
        int opcode = next();
        if (opcode != 0xDD && opcode != 0xFD) {
            return main(opcode);
        }
        index = opcode == 0xDD ? "ix" : "iy";
        String text = main(next());
        if (indexUsed) {
            return text;
        }
        length = 1; // a prefix that changes nothing
        return data();
    }

    private String main(int opcode) {
        int y = opcode >> 3 & 7;
        int z = opcode & 7;
        return switch (opcode >> 6) {
            case 0 -> firstQuarter(y, z);
            case 1 -> opcode == 0x76 ? "halt" : "ld " + beside(y, z) + "," + beside(z, y);
            case 2 -> ARITHMETIC[y] + register(z);
            default -> lastQuarter(opcode, y, z);
        };
    }

    private String firstQuarter(int y, int z) {
        boolean odd = (y & 1) != 0;
        return switch (z) {
            case 0 ->
                switch (y) {
                    case 0 -> "nop";
                    case 1 -> "ex af,af'";
                    case 2 -> "djnz " + relative();
                    case 3 -> "jr " + relative();
                    default -> "jr " + CONDITIONS[y - 4] + "," + relative();
                };
            case 1 -> odd ? "add " + hl() + "," + pair(y) : "ld " + pair(y) + "," + word();
            case 2 -> load(y >> 1 == 2 ? hl() : "a", y < 4 ? pair(y) : word(), odd);
            case 3 -> (odd ? "dec " : "inc ") + pair(y);
            case 4 -> "inc " + register(y);
            case 5 -> "dec " + register(y);
            case 6 -> "ld " + register(y) + "," + hex(next());
            default -> ON_A[y];
        };
    }

    private String lastQuarter(int opcode, int y, int z) {
        return switch (opcode) {
            case 0xC3 -> "jp " + word();
            case 0xC9 -> "ret";
            case 0xCB -> bitInstruction();
            case 0xCD -> "call " + word();
            case 0xD3 -> "out (" + hex(next()) + "),a";
            case 0xD9 -> "exx";
            case 0xDB -> "in a,(" + hex(next()) + ")";
            case 0xE3 -> "ex (sp)," + hl();
            case 0xE9 -> "jp (" + hl() + ")";
            case 0xEB -> "ex de,hl";
            case 0xED -> extended(next());
            case 0xF1 -> "pop af";
            case 0xF3 -> "di";
            case 0xF5 -> "push af";
            case 0xF9 -> "ld sp," + hl();
            case 0xFB -> "ei";
            case 0xDD, 0xFD -> data();
            default ->
                switch (z) {
                    case 0 -> "ret " + CONDITIONS[y];
                    case 1 -> "pop " + pair(y);
                    case 2 -> "jp " + CONDITIONS[y] + "," + word();
                    case 4 -> "call " + CONDITIONS[y] + "," + word();
                    case 5 -> "push " + pair(y);
                    case 6 -> ARITHMETIC[y] + hex(next());
                    default -> "rst " + hex(y * 8);
                };
        };
    }

    private String bitInstruction() {
        String indexed = index.equals("hl") ? "" : register(Registers.AT_HL);
        int opcode = next();
        int y = opcode >> 3 & 7;
        int z = opcode & 7;
        String operation = opcode < 0x40 ? SHIFTS[y] + " " : BITS[(opcode >> 6) - 1] + " " + y + ",";
        if (indexed.isEmpty()) {
            return operation + REGISTERS[z];
        }
        return operation + indexed + (z == Registers.AT_HL || opcode >> 6 == 1 ? "" : "," + REGISTERS[z]);
    }

    private String extended(int opcode) {
        int y = opcode >> 3 & 7;
        boolean odd = (y & 1) != 0;
        if (BlockInstructions.includes(opcode)) {
            return BLOCKS[y - 4][opcode & 3];
        }
        if (opcode >> 6 != 1) {
            return data();
        }
        return switch (opcode & 7) {
            case 0 -> "in " + (y == Registers.AT_HL ? "f" : REGISTERS[y]) + ",(c)";
            case 1 -> "out (c)," + (y == Registers.AT_HL ? "0" : REGISTERS[y]);
            case 2 -> (odd ? "adc hl," : "sbc hl,") + PAIRS[y >> 1];
            case 3 -> load(PAIRS[y >> 1], word(), odd);
            case 4 -> "neg";
            case 5 -> y == 1 ? "reti" : "retn";
            case 6 -> "im " + MODES[y & 3];
            default -> y < SPECIALS.length ? SPECIALS[y] : data();
        };
    }

    private static String load(String register, String address, boolean fromMemory) {
        return fromMemory ? "ld " + register + ",(" + address + ")" : "ld (" + address + ")," + register;
    }

    /** Beside (IX+d), H and L are themselves. */
    private String beside(int number, int other) {
        return other == Registers.AT_HL ? REGISTERS[number] : register(number);
    }

    private String register(int number) {
        if (index.equals("hl") || number < Registers.H || number == Registers.A) {
            return REGISTERS[number];
        }
        if (number != Registers.AT_HL) {
            return hl() + REGISTERS[number];
        }
        int offset = (byte) next();
        return "(" + hl() + (offset < 0 ? "-" : "+") + hex(Math.abs(offset)) + ")";
    }

    private String pair(int y) {
        return y >> 1 == 2 ? hl() : PAIRS[y >> 1];
    }

    private String hl() {
        indexUsed = true;
        return index;
    }

    private String relative() {
        int offset = (byte) next();
        return address(start + length + offset & 0xFFFF);
    }

    private String word() {
        return address(next() | next() << 8);
    }

    private String address(int value) {
        return names.apply(value).orElseGet(() -> "&%04X".formatted(value));
    }

    private static String hex(int value) {
        return "&%02X".formatted(value);
    }

    /** The bytes read so far. */
    private String data() {
        StringJoiner bytes = new StringJoiner(",", "db ", "");
        for (int i = 0; i < length; i++) {
            bytes.add(hex(byteAt(i)));
        }
        return bytes.toString();
    }

    private int next() {
        return byteAt(length++);
    }

    private int byteAt(int offset) {
        return memory.applyAsInt(start + offset & 0xFFFF) & 0xFF;
    }
}
