package typein.hp.saturn;

import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Writes Saturn instructions in HP's mnemonics, as our assembler takes them. A test and its jump share one line. */
public final class Disassembler {
    /** An instruction's text, and its length in nibbles. */
    public record Line(String text, int length) {
        public boolean isCall() {
            return text.startsWith("GOS");
        }
    }

    private static final String UNDEFINED = "#undefined";
    private static final String[] FIELDS = words("P WP XS X S M B W - - - - - - - A");

    // In these, r stands for one of A, B, C and D, and s for its partner B, C, A or C.
    private static final String[] LOGIC = words("r=r&s s=s&r r=r!s s=s!r");
    private static final String[] EQUAL = words("?r=s ?r#s ?r=0 ?r#0");
    private static final String[] ORDER = words("?r>s ?r<s ?r>=s ?r<=s");
    private static final String[] ADD = words("r=r+s r=r+r s=s+r r=r-1");
    private static final String[] MOVE = words("r=0 r=s s=r rsEX");
    private static final String[] SUBTRACT = words("r=r-s r=r+1 s=s-r r=s-r");
    private static final String[] SHIFT = words("rSL rSR r=-r r=-r-1");
    private static final String[] WHOLE_SHIFT = words("rSLC rSRC - rSRB");

    private static final String[] GROUP_0 =
            words("RTNSXM RTN RTNSC RTNCC SETHEX SETDEC RSTK=C C=RSTK CLRST C=ST ST=C CSTEX P=P+1 P=P-1 - RTI");
    private static final String[] GROUP_13 =
            words("D0=A D1=A AD0EX AD1EX D0=C D1=C CD0EX CD1EX D0=AS D1=AS AD0XS AD1XS D0=CS D1=CS CD0XS CD1XS");
    private static final String[] TRANSFER = words("DAT0=A DAT1=A A=DAT0 A=DAT1 DAT0=C DAT1=C C=DAT0 C=DAT1");
    private static final String[] GROUP_80 =
            words("OUT=CS OUT=C A=IN C=IN UNCNFG CONFIG C=ID SHUTDN - C+P+1 RESET BUSCC C=P P=C SREQ? CPEX");
    private static final String[] GROUP_808 = words(
            "INTON RSI - BUSCB ABIT=0 ABIT=1 ?ABIT=0 ?ABIT=1 CBIT=0 CBIT=1 ?CBIT=0 ?CBIT=1 PC=(A) BUSCD PC=(C) INTOFF");
    private static final String[] GROUP_81B = words("- - PC=A PC=C A=PC C=PC APCEX CPCEX");
    private static final String[] GROUP_8 = words("- - HST=0 ?HST=0 ST=0 ST=1 ?ST=0 ?ST=1 ?P# ?P=");

    private final IntUnaryOperator memory;
    private final int start;
    private final IntFunction<Optional<String>> names;
    private int length;

    private Disassembler(IntUnaryOperator memory, int start, IntFunction<Optional<String>> names) {
        this.memory = memory;
        this.start = start;
        this.names = names;
    }

    /** An undefined opcode comes out as {@code DN} and the nibbles that the CPU would skip. */
    public static Line disassemble(IntUnaryOperator memory, int address, IntFunction<Optional<String>> names) {
        Disassembler reader = new Disassembler(memory, address, names);
        String text = reader.instruction();
        return new Line(text.contains(UNDEFINED) ? reader.asData() : text, reader.length);
    }

    private String instruction() {
        int code = next();
        return switch (code) {
            case 0x0 -> group0(next());
            case 0x1 -> group1(next());
            case 0x2 -> "P= " + next();
            case 0x3 -> constant("LC(", next() + 1);
            case 0x4 -> branch("GOC ", "RTNC");
            case 0x5 -> branch("GONC ", "RTNNC");
            case 0x6 -> "GOTO " + name(here() + signed(3));
            case 0x7 -> "GOSUB " + name(signed(3) + here());
            case 0x8 -> group8(next());
            case 0x9 -> onField(EQUAL, ORDER) + yes();
            case 0xA -> onField(ADD, MOVE);
            case 0xB -> onField(SUBTRACT, SHIFT);
            default -> pick(new String[][] {ADD, MOVE, SUBTRACT, SHIFT}[code - 0xC], next()) + " A";
        };
    }

    private String group0(int code) {
        if (code != 0xE) {
            return GROUP_0[code];
        }
        String field = FIELDS[next()];
        return pick(LOGIC, next()) + " " + field;
    }

    private String group1(int code) {
        String pointer = code == 7 || code >= 0xC ? "D1" : "D0";
        return switch (code) {
            case 0x0, 0x1, 0x2 -> scratch(code, next());
            case 0x3 -> GROUP_13[next()];
            case 0x4 -> {
                int how = next();
                yield TRANSFER[how & 7] + (how < 8 ? " A" : " B");
            }
            case 0x5 -> {
                int how = next();
                int field = next();
                if (how >= 8) {
                    yield TRANSFER[how & 7] + " " + (field + 1);
                }
                // Field B has a shorter opcode too, which gets the plain name.
                yield field > 7 ? UNDEFINED : TRANSFER[how] + (field == Alu.FIELD_B ? ".F " : " ") + FIELDS[field];
            }
            case 0x6, 0x7 -> pointer + "=" + pointer + "+ " + (next() + 1);
            case 0x8, 0xC -> pointer + "=" + pointer + "- " + (next() + 1);
            default -> constant(pointer + "=(", (code & 3) == 1 ? 2 : (code & 3) + 2);
        };
    }

    private String group8(int code) {
        return switch (code) {
            case 0x0 -> group80(next());
            case 0x1 -> group81(next());
            case 0xA -> pick(EQUAL, next()) + " A" + yes();
            case 0xB -> pick(ORDER, next()) + " A" + yes();
            case 0xC -> "GOLONG " + name(here() + signed(4));
            case 0xD -> "GOVLNG " + name((int) unsigned(5));
            case 0xE -> "GOSUBL " + name(signed(4) + here());
            case 0xF -> "GOSBVL " + name((int) unsigned(5));
            default -> withNibble(GROUP_8[code]);
        };
    }

    private String group80(int code) {
        if (code != 8) {
            return code < 0xC || code == 0xE ? GROUP_80[code] : withNibble(GROUP_80[code]);
        }
        int last = next();
        return switch (last) {
            case 0x1 -> next() == 0 ? GROUP_808[last] : UNDEFINED;
            case 0x2 -> constant("LA(", next() + 1);
            default -> last >= 4 && last < 0xC ? withNibble(GROUP_808[last]) : GROUP_808[last];
        };
    }

    private String group81(int code) {
        if (code < 8 || code > 0xB) {
            return pick(WHOLE_SHIFT, code);
        }
        if (code == 0xB) {
            int last = next();
            return last < GROUP_81B.length ? GROUP_81B[last] : UNDEFINED;
        }
        String field = FIELDS[next()];
        int how = next();
        return switch (code) {
            case 0x8 -> pick(words("r=r+CON - r=r-CON -"), how) + " " + field + "," + (next() + 1);
            case 0x9 -> pick(words("rSRB.F - - -"), how) + " " + field;
            default -> scratch(how, next()) + ".F " + field;
        };
    }

    private static String scratch(int direction, int code) {
        String r = code < 8 ? "A" : "C";
        String k = "R" + (code & 7);
        if (direction > 2 || (code & 7) > 4) {
            return UNDEFINED;
        }
        return direction == 0 ? k + "=" + r : direction == 1 ? r + "=" + k : r + k + "EX";
    }

    private String onField(String[] lowGroup, String[] highGroup) {
        int field = next();
        return pick(field < 8 ? lowGroup : highGroup, next()) + " " + FIELDS[field & 7];
    }

    private static String pick(String[] group, int code) {
        String form = group[code >> 2];
        return form.equals(UNDEFINED)
                ? form
                : form.replace('r', "ABCD".charAt(code & 3)).replace('s', "BCAC".charAt(code & 3));
    }

    private String withNibble(String mnemonic) {
        return mnemonic + " " + next() + (mnemonic.startsWith("?") ? yes() : "");
    }

    private String constant(String prefix, int nibbles) {
        long value = unsigned(nibbles);
        boolean isAddress = nibbles == 5 && prefix.startsWith("D");
        return prefix + nibbles + ") " + (isAddress ? name((int) value) : hex(value, nibbles));
    }

    private String yes() {
        return " " + branch("GOYES ", "RTNYES");
    }

    private String branch(String jump, String leave) {
        int from = here();
        int offset = signed(2);
        return offset == 0 ? leave : jump + name(from + offset);
    }

    private String name(int address) {
        int wrapped = address & Bus.ADDRESS_MASK;
        return names.apply(wrapped).orElseGet(() -> hex(wrapped, 5));
    }

    private String asData() {
        StringBuilder text = new StringBuilder("DN ");
        for (int i = 0; i < length; i++) {
            text.append(i == 0 ? "" : ",").append(hex(memory.applyAsInt(start + i & Bus.ADDRESS_MASK), 1));
        }
        return text.toString();
    }

    private static String hex(long value, int digits) {
        return String.format(Locale.ROOT, "&%0" + digits + "X", value);
    }

    private int here() {
        return start + length;
    }

    private int next() {
        return memory.applyAsInt(start + length++ & Bus.ADDRESS_MASK);
    }

    private long unsigned(int nibbles) {
        long value = 0;
        for (int i = 0; i < nibbles; i++) {
            value |= (long) next() << 4 * i;
        }
        return value;
    }

    private int signed(int nibbles) {
        int spare = Integer.SIZE - 4 * nibbles;
        return (int) unsigned(nibbles) << spare >> spare;
    }

    /** A dash marks a hole in the table. */
    private static String[] words(String row) {
        return row.replaceAll("(?<!\\S)-(?!\\S)", UNDEFINED).split(" ");
    }
}
