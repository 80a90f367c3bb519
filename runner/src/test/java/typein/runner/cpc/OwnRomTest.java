package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.Model;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;
import typein.runner.files.Recogniser;

/** With no ROM of Amstrad's at hand, a changed copy of ours stands in. It has no symbols, and it reads keys as theirs do. */
class OwnRomTest {
    @TempDir
    Path folder;

    private TestCpc cpc;

    @BeforeEach
    void fitAStranger() throws IOException {
        byte[] rom = FreeRoms.cpcSystem();
        // LD A,(HL) : CP &FF : JR Z,d : LD (HL),&FF becomes LD A,(HL) : LD (HL),&FF : CP (HL) : JR Z,d : NOP
        int at = CpcRom.DEFAULT.symbols().value("km_read_char") + 4;
        assertThat(HexFormat.of().formatHex(rom, at, at + 7)).matches("7efeff28..36ff");
        byte[] readsAgain = {0x7E, 0x36, -1, (byte) 0xBE, 0x28, (byte) (rom[at + 4] - 1), 0};
        System.arraycopy(readsAgain, 0, rom, at, readsAgain.length);
        Optional<Path> file = Optional.of(Files.write(folder.resolve("own.rom"), rom));
        cpc = new TestCpc(new CpcOptions(Wanted.of(Model.CPC6128), 0, file, Map.of(), true, false, 0));
    }

    @Test
    void typingAndPastingLoseNothing() {
        assertThat(cpc.run("type PRINT#8,\"hello 1100 book\"", "ready", "printer"))
                .isEqualTo("hello 1100 book\n");
        cpc.session.paste("10 REM bookkeeper\n20 PRINT 1100\n");
        assertThat(cpc.run("ready", "listing")).isEqualTo("10 REM bookkeeper\n20 PRINT 1100\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MODE 0                     | x=d(11)         | END             | Subscript out of range in 20
            WINDOW 1,5,1,3:PEN 0       | x=d(11)         | END             | Subscript out of range in 20
            REM                        | PRNT 1          | END             | Syntax error in 20
            ON ERROR GOTO 30           | x=d(11)         | ERROR 5         | Improper argument in 30
            ON ERROR GOTO 30           | x=d(11)         | ON ERROR GOTO 0 | Subscript out of range in 20
            ON ERROR GOTO 30           | x=d(11)         | END             |
            PRINT "Memory full"        | PRINT 1/0       | STOP            |
            FOR i=0 TO 5:READ b:POKE &8000+i,b:NEXT | CALL &8000 | DATA &3E,7,&32,&90,&AD,&C9 |
            """)
    void anErrorIsSeenWhateverTheScreenShows(String first, String second, String third, String error) {
        cpc.open(folder, "10 " + first + "\n20 " + second + "\n30 " + third).run("ready");
        assertThat(cpc.session.programError()).isEqualTo(Optional.ofNullable(error));
        assertThat(cpc.notes).hasSize(error == null ? 0 : 1);
        if (error != null) {
            assertThat(cpc.notes.get(0)).endsWith("test.bas:" + error.charAt(error.length() - 2) + ": " + error);
            assertThat(cpc.session.debugger().target().failedLine()).hasValue(error.substring(error.length() - 2));
        }
    }

    @Test
    void theDebuggerFollowsItsBasic() throws IOException {
        cpc.session.load(Recogniser.read(
                Files.writeString(folder.resolve("p.bas"), "10 a$=\"x\":n=4\n20 GOSUB 40\n30 END\n40 n=n+1:RETURN")));
        assertThat(cpc.run("break 20", "type RUN", "continue", "next", "vars"))
                .isEqualTo("stopped at line 20 GOSUB 40\nstopped at line 30 END\nA$ = \"x\"\nN = 5\n");
        assertThatThrownBy(() -> cpc.run("break txt_output")).hasMessageContaining("no address or symbol");
        assertThatThrownBy(() -> cpc.run("set a$ \"y\"")).hasMessageContaining("in this ROM");
    }

    @Test
    void aStateOfRelease1BringsItsOwnFirmware() throws IOException {
        assertThat(cpc.session.console().firmware().name()).startsWith("a ROM with the CRC ");
        try (InputStream sample = new GZIPInputStream(getClass().getResourceAsStream("version-1.state.gz"))) {
            cpc.session.machine().restoreState(sample.readAllBytes());
        }
        assertThat(cpc.session.console().firmware().name()).isEqualTo("the free firmware of Typein 1");
        assertThat(cpc.run("type 49", "type 20 NEXT", "break 20", "type RUN", "type 4", "continue", "vars n"))
                .isEqualTo("stopped at line 20 NEXT\nN = 4\n");
        cpc.run("continue");
        assertThat(cpc.session.programError()).hasValue("Unexpected NEXT in 20");
    }
}
