package typein.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.roms.FreeRoms;

class SaturnCommandTest {
    @TempDir
    Path folder;

    @Test
    void withNoFileThePawnRaceIsLoaded() {
        assertThat(Run.typein("hp32s", "--saturn", "--headless", "-e", "keys 1 SEED XEQ A", "-e", "screen"))
                .isEqualTo(new Run(0, "H=5\n", ""));
    }

    @Test
    void aDumpShowsWhatOurFirmwareShows() throws IOException {
        Path rom = Files.write(folder.resolve("HP32S.ROM"), FreeRoms.hp32s());
        for (String option : new String[] {"--saturn", "--rom=" + rom}) {
            Path picture = folder.resolve(option.substring(2, 5) + ".png");
            assertThat(Run.typein("hp32s", option, "--headless", "-e", "keys 2 SQRT", "-e", "screenshot " + picture))
                    .isEqualTo(new Run(0, "", ""));
        }
        assertThat(folder.resolve("rom.png")).hasSameBinaryContentAs(folder.resolve("sat.png"));
    }

    @Test
    void aWrongDumpGetsOneLine() throws IOException {
        Path rom = Files.write(folder.resolve("HP32S.ROM"), FreeRoms.cpcDisc());
        Run run = Run.typein("hp32s", "--rom", rom, "--headless");
        assertThat(run.exit()).isOne();
        assertThat(run.err()).hasLineCount(1).contains(rom + ": not a good HP-32S ROM dump");
    }
}
