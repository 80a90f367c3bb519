package typein.assembler.z80;

import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every form of every instruction, undocumented ones too.
 *
 * <p>A form is written with {@code n} for any number and {@code (ix+d)} for an indexed operand. Its code is hex bytes
 * and these fields: {@code n} a byte, {@code w} a word, {@code d} the index, {@code e} a relative address; {@code
 * b}<i>xx</i> a bit number, {@code t}<i>xx</i> a restart address or {@code m}<i>xx</i> an interrupt mode merged with
 * <i>xx</i>; and {@code z}<i>xx</i>, whose operand must be 0. Hex digits are upper case.
 */
final class Opcodes {
    static final List<String> CONDITIONS = List.of("nz", "z", "nc", "c", "po", "pe", "p", "m");

    /** A capital that stands for each of some words in turn, where a dash is a hole. Each adds a step to the code's last hex byte. */
    private record Choice(String capital, int step, String words) {}

    private static final List<Choice> CHOICES = List.of(
            new Choice("Y", 8, "b c d e h l (hl) a"),
            new Choice("Z", 1, "b c d e h l (hl) a"),
            new Choice("R", 8, "b c d e h l - a"),
            new Choice("X", 1, "b c d e h l - a"),
            new Choice("P", 16, "bc de hl sp"),
            new Choice("Q", 16, "bc de hl af"),
            new Choice("C", 8, String.join(" ", CONDITIONS)),
            new Choice("K", 8, "nz z nc c"),
            new Choice("A", 8, "add adc sub sbc and xor or cp"),
            new Choice("S", 8, "rlc rrc rl rr sla sra sll srl"));

    /** Of two codes for a form, the first counts. Zilog names the accumulator in some of A only; all may have it here. */
    private static final String TABLE = """
            nop=00; rlca=07; rrca=0F; rla=17; rra=1F; daa=27; cpl=2F; scf=37; ccf=3F; halt=76; neg=ED 44
            di=F3; ei=FB; im n=ED m46; exx=D9; ex af,af'=08; ex de,hl=EB; ex (sp),hl=E3
            djnz n=10 e; jr n=18 e; jr K,n=20 e; jp n=C3 w; jp C,n=C2 w; jp (hl)=E9
            call n=CD w; call C,n=C4 w; rst n=tC7; ret=C9; ret C=C0; retn=ED 45; reti=ED 4D
            ld R,Z=40; ld (hl),X=70; ld Y,n=06 n; ld (bc),a=02; ld a,(bc)=0A; ld (de),a=12; ld a,(de)=1A
            ld (n),a=32 w; ld a,(n)=3A w; ld i,a=ED 47; ld r,a=ED 4F; ld a,i=ED 57; ld a,r=ED 5F
            ld P,n=01 w; ld (n),hl=22 w; ld hl,(n)=2A w; ld (n),P=ED 43 w; ld P,(n)=ED 4B w; ld sp,hl=F9
            pop Q=C1; push Q=C5
            A Z=80; A a,Z=80; A n=C6 n; A a,n=C6 n; inc Y=04; dec Y=05
            add hl,P=09; adc hl,P=ED 4A; sbc hl,P=ED 42; inc P=03; dec P=0B
            S Z=CB 00; bit n,Z=CB b40; res n,Z=CB b80; set n,Z=CB bC0; rrd=ED 67; rld=ED 6F
            S (ix+d),X=DD CB d 00; res n,(ix+d),X=DD CB d b80; set n,(ix+d),X=DD CB d bC0
            S (iy+d),X=FD CB d 00; res n,(iy+d),X=FD CB d b80; set n,(iy+d),X=FD CB d bC0
            in a,(n)=DB n; in R,(c)=ED 40; in f,(c)=ED 70; in (c)=ED 70
            out (n),a=D3 n; out (c),R=ED 41; out (c),n=ED z71
            ldi=ED A0; cpi=ED A1; ini=ED A2; outi=ED A3; ldd=ED A8; cpd=ED A9; ind=ED AA; outd=ED AB
            ldir=ED B0; cpir=ED B1; inir=ED B2; otir=ED B3; lddr=ED B8; cpdr=ED B9; indr=ED BA; otdr=ED BB
            """;

    private final Map<String, String> codes = new HashMap<>();
    private final Set<String> mnemonics = new HashSet<>();

    Opcodes() {
        for (String entry : TABLE.strip().split("; |\n", -1)) {
            int equals = entry.indexOf('=');
            add(entry.substring(0, equals), entry.substring(equals + 1), 0);
        }
        Map.copyOf(codes).forEach((form, code) -> {
            addIndexed("ix", "DD ", form, code);
            addIndexed("iy", "FD ", form, code);
        });
    }

    boolean has(String mnemonic) {
        return mnemonics.contains(mnemonic);
    }

    @Nullable
    String code(String form) {
        return codes.get(form);
    }

    private void add(String form, String code, int steps) {
        for (Choice choice : CHOICES) {
            if (form.contains(choice.capital)) {
                String[] words = choice.words.split(" ");
                for (int i = 0; i < words.length; i++) {
                    add(form.replace(choice.capital, words[i]), code, steps + i * choice.step);
                }
                return;
            }
        }
        int end = code.length() - (code.charAt(code.length() - 2) == ' ' ? 2 : 0);
        int opcode = HexFormat.fromHexDigits(code, end - 2, end) + steps;
        if (!form.contains("-")) {
            mnemonics.add(form.split(" ", 2)[0]);
            codes.putIfAbsent(
                    form,
                    code.substring(0, end - 2)
                            + HexFormat.of().withUpperCase().toHexDigits((byte) opcode)
                            + code.substring(end));
        }
    }

    /** A prefix puts an index register in place of (HL) or, failing that, of HL, H and L. */
    private void addIndexed(String index, String prefix, String form, String code) {
        if (form.equals("jp (hl)")) {
            codes.put("jp (" + index + ")", prefix + code);
        } else if (form.contains("(hl)")) {
            codes.put(
                    form.replace("(hl)", "(" + index + "+d)"),
                    prefix + code.substring(0, 2) + " d" + code.substring(2));
        } else if (!List.of("CB", "DD", "ED", "FD").contains(code.substring(0, 2)) && !form.equals("ex de,hl")) {
            String indexed = form.replace("hl", index)
                    .replace(" h", " " + index + "h")
                    .replace(",h", "," + index + "h")
                    .replace(" l", " " + index + "l")
                    .replace(",l", "," + index + "l");
            codes.putIfAbsent(indexed, prefix + code);
        }
    }
}
