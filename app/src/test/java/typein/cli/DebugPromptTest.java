package typein.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import typein.runner.Typein;
import typein.runner.cpc.CpcSession;
import typein.runner.files.Recogniser;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;

/** The prompt as a window's emulation thread serves it: between slices, none of which runs during a stop. */
class DebugPromptTest {
    /** Whether {@code continue} comes before the machine has reached the breakpoint by itself, or after. */
    @ParameterizedTest
    @ValueSource(longs = {0, 1_000_000})
    @Timeout(60)
    void theBannersAdviceEndsAtTheBreakpoint(long thinkingMicros, @TempDir Path folder) throws IOException {
        byte[] commands = "break 20\ntype RUN\ncontinue\nvars\necho done\n".getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(commands), out, new ByteArrayOutputStream());
        try (CpcSession session = (CpcSession) Typein.cpc()) {
            session.load(Recogniser.read(Files.writeString(folder.resolve("a.bas"), "10 a=1\n20 a=2\n")));
            try (DebugPrompt prompt = new DebugPrompt(terminal, session)) {
                while (!out.toString(StandardCharsets.UTF_8).contains("done")) {
                    prompt.serve(session);
                    session.run(thinkingMicros);
                }
            }
        }
        assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo("stopped at line 20 a=2\nA = 1\ndone\n");
    }

    @Test
    @Timeout(60)
    void continueStartsAStoppedCalculatorAgain(@TempDir Path folder) throws IOException {
        String commands = "break B\nkeys XEQ A\ncontinue\nvars\necho done\n";
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(commands.getBytes(StandardCharsets.UTF_8)), out, out);
        try (ModelSession session = new ModelSession(CalculatorOptions.PLAIN)) {
            session.open(Files.writeString(folder.resolve("a.hp32s"), "LBL A\n1\nSTO+ X\nLBL B\nGTO A\n"));
            try (DebugPrompt prompt = new DebugPrompt(terminal, session)) {
                while (!out.toString(StandardCharsets.UTF_8).contains("done")) {
                    prompt.serve(session);
                    session.run(5000);
                }
            }
        }
        assertThat(out.toString(StandardCharsets.UTF_8))
                .endsWith("stopped at B01 LBL B\nstopped at B01 LBL B\nX = 2\ndone\n");
    }
}
