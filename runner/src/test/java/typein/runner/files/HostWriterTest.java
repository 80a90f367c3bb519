package typein.runner.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class HostWriterTest {
    private final List<String> notes = new ArrayList<>();
    private final HostWriter writer = new HostWriter(notes::add);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void aFileOfTheUsers() throws IOException {
        file = Files.writeString(folder.resolve("file"), "old");
    }

    @Test
    void replacingKeepsLinksAndPermissionsAndLeavesNothingBehind() throws IOException {
        permit("rw-r-----");
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        writer.write(link, bytes("new"));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(List.of(permissions("file"), permissions("file.bak"))).containsOnly("rw-r-----");
        assertThat(names()).containsExactlyInAnyOrder("file", "link", "file.bak");
    }

    @Test
    void whatIsWrittenIsNeverExecutable() throws IOException {
        permit("rwxr-xr-x");
        writer.store(file, bytes("new"));
        assertThat(permissions("file")).isEqualTo("rw-r--r--");
    }

    @Test
    void aReadOnlyFileIsNotReplaced() throws IOException {
        permit("r--r--r--");
        assertThatThrownBy(() -> writer.write(file, bytes("new"))).hasMessageContaining("read-only");
        assertThat(file).hasContent("old");
        assertThat(names()).containsExactly("file");
    }

    @Test
    void onlyOthersBytesAreKeptAndEachOnce() throws IOException {
        for (int round = 0; round < 5; round++) {
            writer.write(file, bytes("ours " + round));
            Files.writeString(file, round % 2 == 0 ? "edit" : "old");
        }
        writer.write(file, bytes("last but one"));
        writer.write(file, bytes("last"));
        assertThat(names()).containsExactlyInAnyOrder("file", "file.bak", "file.1.bak");
        assertThat(folder.resolve("file.bak")).hasContent("edit");
        assertThat(folder.resolve("file.1.bak")).hasContent("old");
        assertThat(notes).first().isEqualTo("what " + file + " held is kept as file.bak");
    }

    @Test
    void theSameBytesAgainChangeNothing() {
        writer.write(file, bytes("old"));
        assertThat(names()).containsExactly("file");
        assertThat(notes).isEmpty();
    }

    @Test
    void aWriteThatFailsLeavesTheFileAndNoBackup() {
        assertThatThrownBy(() -> writer.write(file, Format.TEXT, out -> {
                    out.write('x');
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": cannot be written (No space left on device); choose another place");
        assertThat(file).hasContent("old");
        assertThat(names()).containsExactly("file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<?xml version=\"1.0\"?>", "\u0089PNG\r\n", "GIF89a", "RIFF1234WAVE", "\0\0\0\10CPC 6128"})
    void anOutputNeverReplacesAFileOfAnotherKind(String output) {
        assertThatThrownBy(() -> writer.write(file, bytes(output)))
                .hasMessageStartingWith(file + ": this file holds text, so it is not replaced with ");
        assertThat(file).hasContent("old");
    }

    @Test
    void aNameFromACpcNeverFollowsALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        writer.store(link, bytes("new"));
        assertThat(file).hasContent("old");
        assertThat(link).hasContent("new");
        assertThat(folder.resolve("link.bak")).isSymbolicLink();
    }

    @Test
    void anUpdateKeepsOnlyWhatSomeoneElseWrote() throws IOException {
        writer.update(file, bytes("old"), bytes("next"));
        assertThat(names()).containsExactly("file");
        Files.writeString(file, "edit");
        writer.update(file, bytes("next"), bytes("last"));
        assertThat(folder.resolve("file.bak")).hasContent("edit");
    }

    @Test
    void aTrialLeavesNothingAndNamesTheCause() throws IOException {
        assertThat(writer.obstacle(folder.resolve("new/folder/file"), 100)).isEmpty();
        permit("r--r--r--");
        assertThat(writer.obstacle(file, 100).orElseThrow()).startsWith(file + ": the file is read-only");
        assertThat(names()).containsExactly("file");
    }

    private void permit(String permissions) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
    }

    private String permissions(String name) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(name)));
    }

    private String[] names() {
        return folder.toFile().list();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }
}
