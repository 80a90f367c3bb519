package typein.assembler.saturn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.assembler.Assembler;
import typein.assembler.Assembly;
import typein.assembler.AssemblyException;

/** The conveniences and the errors. The CPU's tests assemble the disassembly of every step vector. */
class SaturnSetTest {
    private static Assembly assemble(String lines) {
        return new Assembler(new SaturnSet()).assemble("t.asm", lines.replace('|', '\n') + "\nend:");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            jump 2048                ; 6FF7
            jump 2049                ; 8CFF70
            jump &40000              ; 8D00004
            call 2051                ; 7FF7
            call 2052                ; 8EEF70
            call &40000              ; 8F00004
            jumpc 128                ; 4F7
            jumpc 129                ; 5606D70
            jumpnc &1000             ; 4808CBFF0
            ?a<b a jump 100          ; 8B416
            ?a<b a jump 1000         ; 8B86062E3
            ?b=0 w jump 1000         ; 97D6062E3
            ?st=1 3 jump 1000        ; 8636062E3
            ?p= 3 jump 1000          ; 8836062E3
            ?cbit=0 3 jump 1000      ; 808B36060E3
            ?b>a w rtnyes            ; 9F400
            ?b=a w rtnyes            ; 97000
            baex w                   ; AFC
            sb=0 | ?sb=0 rtnyes      ; 82283200
            d0=(2) &20123            ; 1932
            lc(3) -1                 ; 32FFF
            con(3) 1,&234 | dn 5,6   ; 10043256
            db "A"                   ; 14
            rtnc | goto end | rtn    ; 400650001
            """)
    void assembles(String source, String expected) {
        Assembly assembly = assemble(source);
        StringBuilder nibbles = new StringBuilder();
        for (int i = 0; i < assembly.symbol("end"); i++) {
            nibbles.append("0123456789ABCDEF".charAt(assembly.bytes()[i / 2] >> 4 * (i % 2) & 15));
        }
        assertThat(nibbles.toString()).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            a=a+d w             ; is no instruction
            a=a+b               ; the fields are
            a=a+b q             ; the fields are
            rtn a               ; the Saturn has no RTN a
            p= 16               ; out of range
            d0=d0+ 0            ; out of range
            lc(2) 256           ; out of range
            lc(17) 0            ; 1 to 16 nibbles
            d1=(3) 0            ; 2, 4 or 5 nibbles
            ?a=0 w              ; a test ends in goyes
            ?a=0 w goyes 131    ; out of reach
            goto 2049           ; out of reach
            goc 1               ; would mean return
            ?sb=0 jump 1000     ; no opposite test
            """)
    void refuses(String source, String message) {
        assertThatThrownBy(() -> assemble(source))
                .isInstanceOf(AssemblyException.class)
                .hasMessageContaining("t.asm:1: ")
                .hasMessageContaining(message);
    }
}
