package typein.runner.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.cpc.Model;

class SavedStateTest {
    /** Saved while {@code 10 a$="kept":INPUT n:PRINT#8,a$;SQR(n)} waited. A blank ROM stands for a later firmware. */
    @Test
    void theSampleOfVersion1GoesOnWhateverFirmwareIsFitted(@TempDir Path folder) throws IOException {
        Optional<Path> blank = Optional.of(Files.write(folder.resolve("blank.rom"), new byte[0x8000]));
        for (Optional<Path> rom : List.of(Optional.<Path>empty(), blank)) {
            TestCpc cpc = new TestCpc(new CpcOptions(Wanted.of(Model.CPC6128), 0, rom, Map.of(), true, false, 0));
            int fitted = cpc.session.machine().memory().systemRomCrc();
            try (InputStream sample = new GZIPInputStream(getClass().getResourceAsStream("version-1.state.gz"))) {
                cpc.session.machine().restoreState(sample.readAllBytes());
            }
            assertThat(cpc.run("type 49", "ready", "printer")).isEqualTo("kept 7 \n");
            assertThat(cpc.run("screen")).endsWith("? 49\nReady\n");
            assertThat(cpc.notes).isEmpty();
            cpc.run("power");
            assertThat(cpc.session.machine().memory().systemRomCrc()).isEqualTo(fitted);
        }
    }
}
