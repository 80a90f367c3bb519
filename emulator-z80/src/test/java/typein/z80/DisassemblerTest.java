package typein.z80;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.assembler.Assembler;
import typein.assembler.z80.Z80Set;

class DisassemblerTest {
    private static Disassembler.Line at(int address, byte[] bytes) {
        return Disassembler.disassemble(
                a -> bytes[a - address & 0xFFFF],
                address,
                value -> value == 0xBB5A ? Optional.of("TXT_OUTPUT") : Optional.empty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CD5ABB   | call TXT_OUTPUT  | 3
            18FE     | jr &FFFF         | 2
            1001     | djnz &0002       | 2
            DD66FE   | ld h,(ix-&02)    | 3
            FD3605AA | ld (iy+&05),&AA  | 4
            DD65     | ld ixh,ixl       | 2
            DDCB01C0 | set 0,(ix+&01),b | 4
            ED71     | out (c),0        | 2
            ED00     | db &ED,&00       | 2
            DDEB     | db &DD           | 1
            FDDD     | db &FD           | 1
            """)
    void showsAnInstructionThatWrapsRoundMemory(String hex, String text, int length) {
        assertThat(at(0xFFFF, HexFormat.of().parseHex(hex))).isEqualTo(new Disassembler.Line(text, length));
    }

    /** The assembler is held against GNU as. Some instructions have twins, for which it picks the usual bytes. */
    @Test
    void everyOpcodeAssemblesBackToItself() {
        List<String> twins = new ArrayList<>();
        for (String prefix : List.of("", "CB", "ED", "DD", "FD", "DDCB85", "FDCB05")) {
            for (int opcode = 0; opcode < 0x100; opcode++) {
                String hex = prefix + "%02X".formatted(opcode) + "F61234";
                Disassembler.Line line = at(0x4000, HexFormat.of().parseHex(hex));
                byte[] again = new Assembler(new Z80Set())
                        .assemble(hex, "org &4000\n " + line.text())
                        .bytes();
                if (!HexFormat.of().withUpperCase().formatHex(again).equals(hex.substring(0, 2 * line.length()))) {
                    assertThat(at(0x4000, again).text()).as(hex).isEqualTo(line.text());
                    twins.add(line.text());
                }
            }
        }
        assertThat(twins).allMatch(text -> text.matches("neg|retn|im .|bit .,\\(i.*|ld hl,\\(.*|ld \\(.*\\),hl"));
    }
}
