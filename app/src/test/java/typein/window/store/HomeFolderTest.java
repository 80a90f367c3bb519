package typein.window.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeFolderTest {
    @TempDir
    Path home;

    @Test
    void theDesktopNamesTheDocuments() throws IOException {
        Path dirs = home.resolve("user-dirs.dirs");
        assertThat(HomeFolder.documents(home, dirs)).isEqualTo(home.resolve("Documents"));
        Files.writeString(dirs, "# XDG_DOCUMENTS_DIR=\"$HOME/no\"\nXDG_DOCUMENTS_DIR=\"$HOME/Dokumente\"\n");
        assertThat(HomeFolder.documents(home, dirs)).isEqualTo(home.resolve("Dokumente"));
        Files.writeString(dirs, "XDG_DOCUMENTS_DIR=\"/data/papers\"\n");
        assertThat(HomeFolder.documents(home, dirs)).isEqualTo(Path.of("/data/papers"));
    }
}
