package typein.window.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import typein.window.store.Settings.Flag;
import typein.window.store.Settings.Level;
import typein.window.store.Settings.Text;

class SettingsTest {
    private final List<String> complaints = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void version1OpensWholeAndIsWrittenBackTheSame() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("settings-version-1.properties")) {
            Files.copy(sample, file());
        }
        String before = Files.readString(file());
        Settings settings = load();
        assertThat(Arrays.stream(Flag.values()).filter(settings::is))
                .containsExactly(Flag.FULL_SCREEN, Flag.GREEN_MONITOR, Flag.KEYS_BY_POSITION, Flag.ARROWS_ARE_JOYSTICK);
        assertThat(Arrays.stream(Level.values()).map(settings::get))
                .containsExactly(25, 200, 3, 560, 1152, 868, 400, 700);
        assertThat(settings.get(Text.LAST_FOLDER)).isEqualTo("C:\\Jeux\\Été");
        assertThat(settings.get(Text.OFFERED_CPC_COPY)).isEqualTo("typein-19881201-183000.bas");
        assertThat(settings.get(Text.OFFERED_HP32S_COPY)).isEqualTo("typein-19890101-090000.hp32s");
        settings.set(Level.STATE_SLOT, 1);
        settings.save();
        assertThat(file()).usingCharset(StandardCharsets.UTF_8).hasContent(before.replace("slot=3", "slot=1"));
        assertThat(complaints).isEmpty();
    }

    @Test
    void twoWindowsKeepEachOthersChangesAndMakeNoBackups() {
        Settings first = load();
        Settings second = load();
        first.toggle(Flag.GREEN_MONITOR);
        first.save();
        second.set(Level.STATE_SLOT, 2);
        second.save();
        assertThat(load().is(Flag.GREEN_MONITOR)).isTrue();
        assertThat(load().get(Level.STATE_SLOT)).isEqualTo(2);
        assertThat(folder).isDirectoryNotContaining("glob:**.bak");
    }

    @Test
    void aFileWithTheUsersCommentsIsBackedUp() throws IOException {
        Files.writeString(file(), "# mine\nbars=false\n");
        Settings settings = load();
        settings.set(Level.STATE_SLOT, 2);
        settings.save();
        assertThat(Path.of(file() + ".bak")).hasContent("# mine\nbars=false");
    }

    @Test
    void nothingIsWrittenUntilSomethingChanges() {
        Path deep = folder.resolve("new/settings.properties");
        Settings settings = Settings.load(deep, complaints::add);
        settings.save();
        assertThat(deep).doesNotExist();
        settings.toggle(Flag.BARS);
        settings.save();
        assertThat(deep).hasContent("bars=false\nversion=1");
    }

    @Test
    void whatANewerReleaseWroteIsKept() throws IOException {
        Files.writeString(file(), "version=2\nscanlines=true\nvolume-percent=50\n");
        Settings settings = load();
        settings.toggle(Flag.GREEN_MONITOR);
        settings.save();
        assertThat(file()).hasContent("green-monitor=true\nscanlines=true\nversion=2\nvolume-percent=50");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileFromNotepadIsRead(String encoding) throws IOException {
        Files.write(file(), "\uFEFFbars = FALSE \r\nvolume-percent: 50 \r\n".getBytes(encoding));
        Settings settings = load();
        assertThat(settings.is(Flag.BARS)).isFalse();
        assertThat(settings.get(Level.VOLUME_PERCENT)).isEqualTo(50);
    }

    @Test
    void aBadValueIsNamedAndHasNoEffect() throws IOException {
        Files.writeString(file(), "bars=no\nvolume-percent=101\nstate-slot=99999999999\n");
        Settings settings = load();
        assertThat(settings.is(Flag.BARS)).isTrue();
        assertThat(settings.get(Level.VOLUME_PERCENT)).isEqualTo(75);
        assertThat(complaints)
                .containsExactly(
                        file() + ": bars is ignored; write true or false",
                        file() + ": volume-percent is ignored; write a whole number from 0 to 100",
                        file() + ": state-slot is ignored; write a whole number from 1 to 4");
    }

    @Test
    void aDamagedFileIsNeverOverwritten() throws IOException {
        Files.writeString(file(), "last-folder=C:\\users");
        Settings settings = load();
        settings.toggle(Flag.BARS);
        settings.save();
        assertThat(complaints).singleElement().asString().contains("mend or delete it");
        assertThat(file()).hasContent("last-folder=C:\\users");
    }

    private Settings load() {
        return Settings.load(file(), complaints::add);
    }

    private Path file() {
        return folder.resolve("settings.properties");
    }
}
