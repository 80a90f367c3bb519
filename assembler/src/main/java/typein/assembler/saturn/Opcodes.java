package typein.assembler.saturn;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every Saturn mnemonic with its nibbles, in address order. Hexadecimal digits stand for themselves. The other signs
 * are operands: {@code a}, {@code b} and {@code f} a field in one of its three codes, {@code n} a number from 0 to 15,
 * {@code m} one from 1 to 16, and {@code y} a test's jump. Where there are several forms, the first that fits is used;
 * {@code *} and {@code +} mark one for field A or field B alone.
 */
final class Opcodes {
    private static final String PLAIN = """
            RTNSXM 00, RTN 01, RTNSC 02, RTNCC 03, SETHEX 04, SETDEC 05, RSTK=C 06, C=RSTK 07, CLRST 08, C=ST 09
            ST=C 0A, CSTEX 0B, P=P+1 0C, P=P-1 0D, RTI 0F, P= 2n, RTNC 400, RTNNC 500
            D0=A 130, D1=A 131, AD0EX 132, AD1EX 133, D0=C 134, D1=C 135, CD0EX 136, CD1EX 137
            D0=AS 138, D1=AS 139, AD0XS 13A, AD1XS 13B, D0=CS 13C, D1=CS 13D, CD0XS 13E, CD1XS 13F
            D0=D0+ 16m, D1=D1+ 17m, D0=D0- 18m, D1=D1- 1Cm
            OUT=CS 800, OUT=C 801, A=IN 802, C=IN 803, UNCNFG 804, CONFIG 805, C=ID 806, SHUTDN 807, C+P+1 809
            RESET 80A, BUSCC 80B, C=P 80Cn, P=C 80Dn, SREQ? 80E, CPEX 80Fn
            INTON 8080, RSI 80810, BUSCB 8083, PC=(A) 808C, BUSCD 808D, PC=(C) 808E, INTOFF 808F
            ABIT=0 8084n, ABIT=1 8085n, ?ABIT=0 8086ny, ?ABIT=1 8087ny
            CBIT=0 8088n, CBIT=1 8089n, ?CBIT=0 808Any, ?CBIT=1 808Bny
            PC=A 81B2, PC=C 81B3, A=PC 81B4, C=PC 81B5, APCEX 81B6, CPCEX 81B7
            HST=0 82n, XM=0 821, SB=0 822, SR=0 824, MP=0 828, CLRHST 82F
            ?HST=0 83ny, ?XM=0 831y, ?SB=0 832y, ?SR=0 834y, ?MP=0 838y
            ST=0 84n, ST=1 85n, ?ST=0 86ny, ?ST=1 87ny, ?P# 88ny, ?P= 89ny
            """;

    /**
     * A row gives the forms, then the mnemonics whose nibble {@code x} starts at 0, 4, 8 and C. Each is there four
     * times: r is A, B, C or D, and s is then B, C, A or C.
     */
    private static final String BY_REGISTER = """
            0Efx           r=r&s   s=s&r  r=r!s   s=s!r
            8Ax*y|9axy     ?r=s    ?r#s   ?r=0    ?r#0
            8Ax*y|9axy     ?s=r    ?s#r   -       -
            8Bx*y|9bxy     ?r>s    ?r<s   ?r>=s   ?r<=s
            8Bx*y|9bxy     ?s<r    ?s>r   ?s<=r   ?s>=r
            Cx*|Aax        r=r+s   r=r+r  s=s+r   r=r-1
            Dx*|Abx        r=0     r=s    s=r     rsEX
            Dx*|Abx        -       -      -       srEX
            Ex*|Bax        r=r-s   r=r+1  s=s-r   r=s-r
            Fx*|Bbx        rSL     rSR    r=-r    r=-r-1
            81x            rSLC    rSRC   -       rSRB
            818fxm         r=r+CON -      r=r-CON -
            819fx          rSRB.F  -      -       -
            """;

    private static final List<String> TRANSFERS =
            List.of("DAT0=A", "DAT1=A", "A=DAT0", "A=DAT1", "DAT0=C", "DAT1=C", "C=DAT0", "C=DAT1");
    private static final int SCRATCH_REGISTERS = 5;

    private final Map<String, String> forms = new HashMap<>();

    Opcodes() {
        for (String entry : PLAIN.strip().split(", |\n", -1)) {
            int blank = entry.indexOf(' ');
            forms.put(entry.substring(0, blank), entry.substring(blank + 1));
        }
        BY_REGISTER.lines().map(row -> row.split(" +", -1)).forEach(this::addByRegister);
        for (int x = 0; x < TRANSFERS.size(); x++) {
            forms.put(TRANSFERS.get(x), "14" + x + "*|14" + hex(x + 8) + "+|15" + x + "a|15" + hex(x + 8) + "m");
            forms.put(TRANSFERS.get(x) + ".F", "15" + x + "a");
        }
        for (int k = 0; k < SCRATCH_REGISTERS; k++) {
            addScratch("A", "R" + k, hex(k));
            addScratch("C", "R" + k, hex(k + 8));
        }
    }

    /** The forms of an upper-case mnemonic, between bars. */
    @Nullable
    String forms(String mnemonic) {
        return forms.get(mnemonic);
    }

    private void addByRegister(String[] row) {
        for (int x = 0; x < 16; x++) {
            String mnemonic = row[1 + x / 4].replace('r', "ABCD".charAt(x % 4)).replace('s', "BCAC".charAt(x % 4));
            if (!mnemonic.equals("-")) {
                forms.putIfAbsent(mnemonic, row[0].replace("x", hex(x)));
            }
        }
    }

    private void addScratch(String r, String k, String x) {
        List<String> mnemonics = List.of(k + "=" + r, r + "=" + k, r + k + "EX");
        for (int direction = 0; direction < mnemonics.size(); direction++) {
            forms.put(mnemonics.get(direction), "1" + direction + x);
            forms.put(mnemonics.get(direction) + ".F", "81Af" + direction + x);
        }
    }

    private static String hex(int nibble) {
        return Integer.toHexString(nibble).toUpperCase(Locale.ROOT);
    }
}
