package typein.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.bas:2: slip      | game.bas:2: slip
            C:\\game.bas:2: slip  | C:\\game.bas:2: slip
            x.dsk:GAME:2:5: slip  | x.dsk:GAME:2:5: slip
            a.bas: at 12:30: gone | typein: a.bas: at 12:30: gone
            """)
    void aPlaceComesFirstOnItsLine(String note, String expected) {
        new Terminal(InputStream.nullInputStream(), bytes, bytes).note(note);
        assertThat(bytes.toString(StandardCharsets.UTF_8)).isEqualTo(expected + "\n");
    }

    @Test
    void aWindowsConsoleGetsItsOwnCodePage() {
        new Terminal(InputStream.nullInputStream(), bytes, bytes, Charset.forName("IBM850")).print("£▒");
        assertThat(bytes.toByteArray()).containsExactly(0x9C, 0xB1);
    }

    @Test
    void runningOutOfMemoryNamesTheCure() {
        Terminal terminal = new Terminal(InputStream.nullInputStream(), bytes, bytes);
        assertThat(Main.report(terminal, new OutOfMemoryError())).isOne();
        assertThat(bytes.toString(StandardCharsets.UTF_8))
                .matches("typein: this needs more than the \\d+ MB .* JDK_JAVA_OPTIONS=-Xmx\\d+m\n");
    }
}
