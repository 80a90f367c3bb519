package typein.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.cpc.Cpc;
import typein.cpc.snapshot.Sna;
import typein.machine.InputException;
import typein.roms.FreeRoms;
import typein.runner.Session;
import typein.runner.Typein;
import typein.runner.cpc.Wanted;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;

/** What goes into a page. {@link PageInBrowserTest} plays them. */
class PageTest {
    @TempDir
    Path folder;

    @Test
    void aPageHasRoomForAFullDiscThatWillNotPack() {
        byte[] disc = new byte[194_816];
        new Random(1).nextBytes(disc);

        assertThat(Page.whole(cargo("x.dsk", disc)).getBytes(StandardCharsets.UTF_8).length)
                .isLessThanOrEqualTo(1_500_000);
    }

    @Test
    void nothingEndsAScriptEarly() {
        String page =
                Page.whole(cargo("</script><!--</title>", "10 PRINT \"</script>\"".getBytes(StandardCharsets.UTF_8)));

        assertThat(page.split("</script", -1)).hasSize(3);
        assertThat(page.split("</title", -1)).hasSize(2);
        assertThat(page.contains("<!--")).isFalse();
    }

    @Test
    void onlyNamedFilesTravelAndNoRom() throws IOException {
        Files.writeString(folder.resolve("map.dat"), "CASTLE\n");
        Files.writeString(folder.resolve("diary.txt"), "private\n");
        Files.write(folder.resolve("os.bin"), FreeRoms.cpcSystem());
        Path game = Files.writeString(
                folder.resolve("game.bas"), "10 PRINT \"diary.txt\":OPENIN \"map.dat\":LOAD \"os.bin\"\n");

        assertThat(Cargo.of(Recogniser.read(game), Wanted.ANY, note -> {}).files())
                .containsOnlyKeys("game.bas", "map.dat");
    }

    @Test
    void aSnapshotLosesTheRomThatAnotherEmulatorPutInIt() {
        ByteArrayOutputStream snapshot = new ByteArrayOutputStream();
        try (Session cpc = Typein.cpc()) {
            snapshot.writeBytes(Sna.write((Cpc) cpc.machine()));
        }
        snapshot.writeBytes("LOWR\0@\0\0".getBytes(StandardCharsets.ISO_8859_1));
        snapshot.writeBytes("THE USER'S ROM..".repeat(1024).getBytes(StandardCharsets.ISO_8859_1));

        Cargo cargo = Cargo.of(Recogniser.of(new Source("x.sna", snapshot.toByteArray())), Wanted.ANY, note -> {});

        assertThat(new String(cargo.files().get("x.sna"), StandardCharsets.ISO_8859_1).contains("USER'S ROM"))
                .isFalse();
    }

    @Test
    void whatThePageWouldRefuseIsRefusedAtOnce() {
        for (String name : List.of("x.dsk", "x.cdt", "x.sna", "x.hp32s", "x.bas")) {
            Source source = new Source(name, "no such thing\n".getBytes(StandardCharsets.UTF_8));
            assertThatThrownBy(() -> Cargo.of(Recogniser.of(source), Wanted.ANY, note -> {}))
                    .isInstanceOf(InputException.class)
                    .hasMessageStartingWith(name);
        }
    }

    private static Cargo cargo(String name, byte[] bytes) {
        return new Cargo(name, Optional.empty(), Map.of(name, bytes), List.of(), Wanted.ANY);
    }
}
