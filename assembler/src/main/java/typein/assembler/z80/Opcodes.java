package typein.assembler.z80;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Every form of every instruction, undocumented ones too, built from the regularities of the opcode map.
 *
 * <p>A form is written with {@code n} for any number and {@code (ix+d)} for an indexed operand. Its code is hex bytes
 * and these fields: {@code n} a byte, {@code w} a word, {@code d} the index, {@code e} a relative address; {@code
 * b}<i>xx</i> a bit number, {@code t}<i>xx</i> a restart address or {@code m}<i>xx</i> an interrupt mode merged with
 * <i>xx</i>; and {@code z}<i>xx</i>, whose operand must be 0. Hex digits are upper case.
 */
final class Opcodes {
    static final List<String> CONDITIONS = List.of("nz", "z", "nc", "c", "po", "pe", "p", "m");

    private static final List<String> REGISTERS = List.of("b", "c", "d", "e", "h", "l", "(hl)", "a");
    private static final List<String> PAIRS = List.of("bc", "de", "hl", "sp");
    private static final List<String> ARITHMETIC = List.of("add", "adc", "sub", "sbc", "and", "xor", "or", "cp");
    private static final List<String> SHIFTS = List.of("rlc", "rrc", "rl", "rr", "sla", "sra", "sll", "srl");
    private static final List<String> BIT_OPERATIONS = List.of("bit", "res", "set");
    private static final Map<String, String> INDEX_PREFIXES = Map.of("ix", "DD ", "iy", "FD ");
    private static final int MEMORY = 6;

    private static final String IRREGULAR = """
            nop=00; rlca=07; rrca=0F; rla=17; rra=1F; daa=27; cpl=2F; scf=37; ccf=3F; halt=76
            di=F3; ei=FB; exx=D9; ex af,af'=08; ex de,hl=EB; ex (sp),hl=E3
            djnz n=10 e; jr n=18 e; jp n=C3 w; jp (hl)=E9; call n=CD w; ret=C9; rst n=tC7
            ld (bc),a=02; ld a,(bc)=0A; ld (de),a=12; ld a,(de)=1A; ld sp,hl=F9
            ld (n),hl=22 w; ld hl,(n)=2A w; ld (n),a=32 w; ld a,(n)=3A w
            out (n),a=D3 n; in a,(n)=DB n; in f,(c)=ED 70; in (c)=ED 70; out (c),n=ED z71
            neg=ED 44; retn=ED 45; reti=ED 4D; im n=ED m46; rrd=ED 67; rld=ED 6F
            ld i,a=ED 47; ld r,a=ED 4F; ld a,i=ED 57; ld a,r=ED 5F
            ldi=ED A0; cpi=ED A1; ini=ED A2; outi=ED A3; ldd=ED A8; cpd=ED A9; ind=ED AA; outd=ED AB
            ldir=ED B0; cpir=ED B1; inir=ED B2; otir=ED B3; lddr=ED B8; cpdr=ED B9; indr=ED BA; otdr=ED BB
            """;

    private final Map<String, String> codes = new HashMap<>();
    private final Set<String> mnemonics;

    Opcodes() {
        for (String entry : IRREGULAR.strip().split("; |\n", -1)) {
            int equals = entry.indexOf('=');
            codes.put(entry.substring(0, equals), entry.substring(equals + 1));
        }
        for (int y = 0; y < 8; y++) {
            addRegisterForms(y);
            addConditionalForms(y);
        }
        for (int p = 0; p < 4; p++) {
            addPairForms(p);
        }
        Map<String, String> plain = Map.copyOf(codes);
        INDEX_PREFIXES.forEach((index, prefix) -> plain.forEach((form, code) -> addIndexed(index, prefix, form, code)));
        for (int y = 0; y < 8; y++) {
            addShiftsAndBits(y);
        }
        mnemonics = codes.keySet().stream().map(form -> form.split(" ", 2)[0]).collect(Collectors.toSet());
    }

    boolean has(String mnemonic) {
        return mnemonics.contains(mnemonic);
    }

    @Nullable
    String code(String form) {
        return codes.get(form);
    }

    private void addRegisterForms(int y) {
        String register = REGISTERS.get(y);
        codes.put("inc " + register, hex(0x04 + 8 * y));
        codes.put("dec " + register, hex(0x05 + 8 * y));
        codes.put("ld " + register + ",n", hex(0x06 + 8 * y) + " n");
        addArithmetic(y, "n", hex(0xC6 + 8 * y) + " n");
        for (int z = 0; z < 8; z++) {
            addArithmetic(y, REGISTERS.get(z), hex(0x80 + 8 * y + z));
            if (y != MEMORY || z != MEMORY) {
                codes.put("ld " + register + "," + REGISTERS.get(z), hex(0x40 + 8 * y + z));
            }
        }
        if (y != MEMORY) {
            codes.put("in " + register + ",(c)", "ED " + hex(0x40 + 8 * y));
            codes.put("out (c)," + register, "ED " + hex(0x41 + 8 * y));
        }
    }

    /** Zilog names the accumulator in some of these and not in others; both ways are taken for all. */
    private void addArithmetic(int operation, String operand, String code) {
        codes.put(ARITHMETIC.get(operation) + " " + operand, code);
        codes.put(ARITHMETIC.get(operation) + " a," + operand, code);
    }

    private void addConditionalForms(int y) {
        String condition = CONDITIONS.get(y);
        codes.put("ret " + condition, hex(0xC0 + 8 * y));
        codes.put("jp " + condition + ",n", hex(0xC2 + 8 * y) + " w");
        codes.put("call " + condition + ",n", hex(0xC4 + 8 * y) + " w");
        if (y < 4) {
            codes.put("jr " + condition + ",n", hex(0x20 + 8 * y) + " e");
        }
    }

    private void addPairForms(int p) {
        String pair = PAIRS.get(p);
        String stacked = pair.equals("sp") ? "af" : pair;
        codes.put("ld " + pair + ",n", hex(0x01 + 16 * p) + " w");
        codes.put("inc " + pair, hex(0x03 + 16 * p));
        codes.put("add hl," + pair, hex(0x09 + 16 * p));
        codes.put("dec " + pair, hex(0x0B + 16 * p));
        codes.put("pop " + stacked, hex(0xC1 + 16 * p));
        codes.put("push " + stacked, hex(0xC5 + 16 * p));
        codes.put("sbc hl," + pair, "ED " + hex(0x42 + 16 * p));
        codes.put("adc hl," + pair, "ED " + hex(0x4A + 16 * p));
        codes.putIfAbsent("ld (n)," + pair, "ED " + hex(0x43 + 16 * p) + " w");
        codes.putIfAbsent("ld " + pair + ",(n)", "ED " + hex(0x4B + 16 * p) + " w");
    }

    /** A prefix puts an index register in place of (HL) or, failing that, of HL, H and L. */
    private void addIndexed(String index, String prefix, String form, String code) {
        if (code.startsWith("ED") || form.equals("ex de,hl")) {
            return;
        }
        if (form.equals("jp (hl)")) {
            codes.put("jp (" + index + ")", prefix + code);
        } else if (form.contains("(hl)")) {
            codes.put(
                    form.replace("(hl)", "(" + index + "+d)"),
                    prefix + code.substring(0, 2) + " d" + code.substring(2));
        } else {
            String indexed = form.replace("hl", index)
                    .replace(" h", " " + index + "h")
                    .replace(",h", "," + index + "h")
                    .replace(" l", " " + index + "l")
                    .replace(",l", "," + index + "l");
            codes.putIfAbsent(indexed, prefix + code);
        }
    }

    private void addShiftsAndBits(int z) {
        for (int y = 0; y < 8; y++) {
            addPrefixed(SHIFTS.get(y) + " ", z, hex(8 * y + z));
        }
        for (int x = 0; x < 3; x++) {
            addPrefixed(BIT_OPERATIONS.get(x) + " n,", z, "b" + hex(0x40 * (x + 1) + z));
        }
    }

    /** With an index, the register field names a register that gets a copy of the result. */
    private void addPrefixed(String start, int z, String code) {
        codes.put(start + REGISTERS.get(z), "CB " + code);
        if (z == MEMORY || !start.startsWith("bit")) {
            String copy = z == MEMORY ? "" : "," + REGISTERS.get(z);
            INDEX_PREFIXES.forEach(
                    (index, prefix) -> codes.put(start + "(" + index + "+d)" + copy, prefix + "CB d " + code));
        }
    }

    private static String hex(int value) {
        return HexFormat.of().withUpperCase().toHexDigits((byte) value);
    }
}
