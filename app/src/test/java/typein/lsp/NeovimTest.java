package typein.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Neovim, set up as the manual says, is the client. */
class NeovimTest {
    private static final Path ROOT = Path.of(System.getProperty("typein.root"));

    @TempDir
    Path folder;

    @Test
    void aListingIsCheckedCuredExploredAndRenumbered() throws IOException, InterruptedException {
        assumeTrue(Boolean.getBoolean("typein.full"), "needs Neovim");
        String setUp = Files.readString(ROOT.resolve("docs/editors.md")).split("```\\w*\\R", -1)[1];
        Files.writeString(folder.resolve("init.lua"), setUp);
        Files.writeString(folder.resolve("game.bas"), "5 MODE 1:score=0\n7 a$=\"🚀\":PRNT a$;score\n9O GOTO 7\n");
        Files.writeString(folder.resolve("race.hp32s"), "LBL A\nGTO B\nXEQ A\n");
        Path launcher = Files.writeString(
                folder.resolve("typein"),
                "#!/bin/sh\nexec \"$TYPEIN_JAVA\" -XX:TieredStopAtLevel=1 typein.cli.Main \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Path out = folder.resolve("out");
        String client = ROOT.resolve("app/src/test/resources/lsp/client.lua").toString();
        ProcessBuilder builder = new ProcessBuilder(
                        "nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "-S", client)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(folder.resolve("err").toFile());
        Map<String, String> environment = builder.environment();
        environment.put("PATH", folder + ":" + System.getenv("PATH"));
        environment.put(
                "TYPEIN_JAVA",
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        environment.put("CLASSPATH", System.getProperty("java.class.path"));
        List.of("CACHE", "DATA", "STATE", "CONFIG")
                .forEach(kind -> environment.put("XDG_" + kind + "_HOME", folder.toString()));
        Process neovim = builder.start();
        try {
            assertThat(neovim.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            neovim.destroyForcibly();
        }
        // Neovim's columns are bytes, and the protocol's are UTF-16 units: the rocket has four of one and two of the
        // other.
        assertThat(Files.readString(out)).isEqualTo("""
                diagnostics: 1:12 PRNT is not a keyword; try PRINT a$;score~2:0 the line number 9O has O for 0; try 90
                Change to PRINT: 5 MODE 1:score=0~7 a$="🚀":PRINT a$;score~9O GOTO 7
                Mend the whole listing: 5 MODE 1:score=0~7 a$="🚀":PRINT a$;score~90 GOTO 7
                hover: MODE n
                hover on a jump: 7 a$="🚀":PRINT a$;score
                definition: 1:0
                references: 0:9 1:19
                completion: true true
                colours: 0 0 1 0 0 0 2 4 1 0 0 5 1 2 0
                Renumber the lines: 10 MODE 1:score=0~20 a$="🚀":PRINT a$;score~30 GOTO 20
                diagnostics: 1:0 there is no LBL B for GTO B; add it, or correct the letter
                label: 0:0
                """);
    }
}
