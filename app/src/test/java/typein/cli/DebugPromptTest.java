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
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;

/** The prompt as a window's emulation thread serves it: between slices, none of which runs during a stop. */
class DebugPromptTest {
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
