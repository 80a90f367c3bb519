package typein.runner.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class HostFilesTest {
    @TempDir
    Path folder;

    @Test
    void replacingKeepsLinksAndPermissionsAndLeavesNothingBehind() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        new HostWriter(note -> {}).write(link, "new".getBytes());
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("file", "link", "file.bak");
    }

    @Test
    void aReadOnlyFileIsNotReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        assertThatThrownBy(() -> new HostWriter(note -> {}).write(file, new byte[1]))
                .hasMessageContaining("read-only");
        assertThat(file).hasContent("old");
    }

    @Test
    void theLimitIsExact() throws IOException {
        Path file = Files.write(folder.resolve("file"), new byte[2048]);
        assertThat(HostFiles.read(file, 2048)).hasSize(2048);
        assertThatThrownBy(() -> HostFiles.read(file, 2047)).hasMessageContaining("larger than the limit");
    }
}
