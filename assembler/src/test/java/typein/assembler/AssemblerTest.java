package typein.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.assembler.z80.Z80Set;

/** In the tables, a backslash parts the lines of a source. */
class AssemblerTest {
    private static Assembly assemble(String source) {
        return new Assembler(new Z80Set()).assemble("t.asm", source.replace('\\', '\n'));
    }

    private static String hex(byte[] bytes) {
        return HexFormat.of().withUpperCase().formatHex(bytes);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            db 1+2*3, (1+2)*3, 7%4, %101& &F,&FF & %11, -1        => 0709030503FF
            db 1<<3|1, 2>1, 2<=1, !0, ~0^1, 9/2, 1==1||0, 1!=1    => 09010001FE040100
            db lo(&1234), HI(&1234), 'a', ';', ''', ',', "a"+1    => 3412613B272C62
            db "a;b,", 0 ; comment "                              => 613B622C00
            dc "AB" \\ dw &1234, -2 \\ ds 2,7 \\ ds 1             => 41C23412FEFF070700
            org &100 \\ dw $, $ \\ org &106 \\ NOP                => 00010001000000
            X equ Y+1 \\ Y: equ Z \\ db X \\ Z:                   => 02
            one: nop \\ .x: jr .x \\ two: \\ .x: dw .x, one.x     => 0018FE03000100
            ex af,af' ; it's so \\ ld a,(1+2)*2 \\ ld a,(1+2)     => 083E063A0300
            ld (ix-1),2 \\ ld h,(iy) \\ ld ixh,ixl \\ jp (ix)     => DD36FF02FD6600DD65DDE9
            bit 7,(ix+2) \\ im 2 \\ rst &38 \\ ret m \\ sub a,b   => DDCB027EED5EFFF890
            macro w n \\ ld b,n \\ .l: djnz .l \\ endm \\ w 1 \\ w 2 => 060110FE060210FE
            go: \\ .l: to .l \\ macro to x \\ jr x \\ .l: endm    => 18FE
            rept 2 \\ .l: dw .l \\ endr                           => 00000200
            if N \\ if 0 \\ db 1 \\ else \\ db 2 \\ endif \\ else \\ db 3 \\ endif \\ N equ 1 => 02
            nop \\ phase &8000 \\ x: jp x \\ dephase \\ dw $      => 00C300800400
            vars &B000 \\ x: ds 2 \\ y: ds 1 \\ endvars \\ dw y,$ => 02B00000
            x: jump x \\ jump z,x \\ jump m,x \\ jump &1000       => 18FE28FCFA0000C30010
            nop \\ org 4 \\ db 1 \\ org 7 \\ db 2 \\ fit \\ dw $ \\ endfit \\ db 3 => 000000000105000203
            nop \\ org 3 \\ db 1 \\ rept 3 \\ fit \\ db $ \\ endfit \\ endr => 0001020104
            bitmap \\ #. ..# \\ ; remark \\ ## #.. \\ endbitmap   => 02030104
            """)
    void assembles(String source, String code) {
        assertThat(hex(assemble(source).bytes())).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            nop \\ ld a,256                       => t.asm:2: 256 is out of range for a byte (-128 to 255)
            ld a,(ix+128)                         => t.asm:1: 128 is out of range for an index (-128 to 127)
            jr x \\ ds 128 \\ x:                  => t.asm:1: jr x is out of reach by 1; use jump
            ld (hl),(hl)                          => t.asm:1: the Z80 has no ld (hl),(hl)
            ld ixh,(ix+1)                         => t.asm:1: the Z80 has no ld ixh,(ix+1)
            rst 7                                 => t.asm:1: rst needs a multiple of 8 up to &38, not 7
            x: jp .y                              => t.asm:1: x.y is not defined
            x: \\ x:                              => t.asm:2: x is already defined at t.asm:1
            X equ X                               => t.asm:1: X is not defined
            HL equ 1                              => t.asm:1: HL would be read as a register or a number; choose another name
            start nop                             => t.asm:1: start is no instruction, directive or macro (a label needs a colon)
            db 1/0                                => t.asm:1: division by zero
            db (1                                 => t.asm:1: expected a closing bracket after (1
            db "é"                                => t.asm:1: é is not ASCII; give its code as a number
            assert 1>2,"no room"                  => t.asm:1: assertion failed: no room
            ds 3 \\ org 1                         => t.asm:2: org goes back: what comes before it is 2 too long
            section s,0,2 \\ nop \\ dw 1 \\ nop   => t.asm:3: section s overflows here, by 2
            vars 0 \\ nop \\ endvars              => t.asm:2: only labels and ds may stand between vars and endvars
            phase 0                               => t.asm:1: phase without dephase
            if 1                                  => t.asm:1: if without endif
            include "none.asm"                    => t.asm:1: there is no file none.asm
            macro k x \\ db x \\ endm \\ k 300    => t.asm:2: 300 is out of range for a byte (-128 to 255) (used at t.asm:4)
            macro k \\ k \\ endm \\ k             => t.asm:2: macros, blocks and includes are nested more than 64 deep (used at t.asm:4)
            ds !x \\ x:                           => t.asm:2: this line's address or value never settles: it depends on itself
            """)
    void reports(String source, String error) {
        assertThat(assertThrows(AssemblyException.class, () -> assemble(source)).errors())
                .containsExactly(error);
    }

    @Test
    void reportsEveryErrorAndKeepsWhatCameOut() {
        AssemblyException e = assertThrows(AssemblyException.class, () -> assemble("db x \\ db 1 \\ db y"));
        assertThat(e.errors()).hasSize(2);
        assertThat(hex(e.partial().bytes())).isEqualTo("000100");
    }

    @Test
    void givenConstantsChooseWhatIsAssembled(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("t.asm"), "if MODEL == 2\ndb MODEL\nelse\ndb 9\nendif");
        Assembler assembler = new Assembler(new Z80Set());
        assertThat(hex(assembler.assemble(file, Map.of("MODEL", 2)).bytes())).isEqualTo("02");
        assertThat(hex(assembler.assemble(file, Map.of("MODEL", 1)).bytes())).isEqualTo("09");
    }

    @Test
    void jumpsGrowOnlyWhenTheyMust() {
        Assembly a = assemble("rept 200 \\ jump far \\ endr \\ near: jump x \\ ds 127 \\ x: jump y \\ ds 128 \\ y:"
                + " \\ ds 200 \\ far:");
        assertThat(a.symbol("near")).isEqualTo(600);
        assertThat(a.symbol("x") - a.symbol("near")).isEqualTo(2 + 127);
        assertThat(a.symbol("y") - a.symbol("x")).isEqualTo(3 + 128);
    }

    @Test
    void sectionsGoOnWhereTheyStoppedAndChargeEachPart(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("sub"));
        Path main = Files.writeString(
                folder.resolve("main.asm"), "section lo,0,4\nsection up,&C000,2\ninclude \"sub/a.asm\"");
        Files.writeString(folder.resolve("sub/a.asm"), "section lo\ndb 1\ninclude \"b.asm\"\ninclude \"sub.asm\"");
        Files.writeString(folder.resolve("sub/b.asm"), "section up\nx: db 2\nsection lo\ndb hi(x)");
        Files.writeString(folder.resolve("sub/sub.asm"), "db 3");
        Assembly a = new Assembler(new Z80Set()).assemble(main, Map.of());
        assertThat(hex(a.section("lo"))).isEqualTo("01C00300");
        assertThat(hex(a.section("up"))).isEqualTo("0200");
        assertThat(a.sections().get(0).usedByPart()).isEqualTo(Map.of("a.asm", 2, "sub.asm", 1));
        assertThat(a.sections().get(0).free()).isEqualTo(1);
        assertThat(a.symbols()).containsExactly(new Assembly.Symbol("x", 0xC000, "up"));
        assertThat(a.listing()).containsPattern("C000 02 +2  x: db 2\n");
    }

    @Test
    void nonsenseGivesErrorsWithTheirLinesAndNothingWorse() {
        String[] words = ("ld jr jump db dc dw ds org equ if else endif rept endr macro endm phase dephase vars endvars"
                        + " section assert include bitmap endbitmap x x: .y .y: a hl (ix+ ( ) , , 1 70000 &F % - / << ' \""
                        + " $ lo ; é \n \n \n \n \n \n")
                .split(" ");
        Random random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            String source = random.ints(30, 0, words.length)
                    .mapToObj(i -> words[i] + " ".repeat(random.nextInt(4)))
                    .collect(Collectors.joining("", "", "\n?"));
            assertThat(assertThrows(AssemblyException.class, () -> assemble(source), source)
                            .errors())
                    .allMatch(error -> error.matches("t.asm:\\d+: .+"));
        }
    }

    @Test
    void nibblesArePackedLowFirst() {
        InstructionSet nibbles = new InstructionSet() {
            @Override
            public int unitBits() {
                return 4;
            }

            @Override
            public int addressBits() {
                return 20;
            }

            @Override
            public Optional<Instruction> parse(String mnemonic, String operands) {
                assertThat(List.of(mnemonic, operands)).containsExactly("A=A+C", "W");
                return Optional.of(out -> out.emit(0x321, 3));
            }
        };
        Assembly a = new Assembler(nibbles).assemble("t", "A=A+C W\nx: db &54");
        assertThat(a.symbol("x")).isEqualTo(3);
        assertThat(hex(a.bytes())).isEqualTo("214305");
    }
}
