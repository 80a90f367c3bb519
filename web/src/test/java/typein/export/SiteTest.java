package typein.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.cpc.media.TapeFiles;
import typein.machine.InputException;
import typein.runner.cpc.Wanted;
import typein.runner.files.Recogniser;

class SiteTest {
    private Path archive;
    private Path site;
    private final List<String> notes = new ArrayList<>();
    private final List<Integer> progress = new ArrayList<>();

    @BeforeEach
    void makeFolders(@TempDir Path root) throws IOException {
        archive = Files.createDirectory(root.resolve("archive"));
        site = root.resolve("site");
    }

    @Test
    void eachProgramGetsItsVerdict() throws IOException {
        write("asks.bas", "10 INPUT a\n20 GOTO 99\n");
        write("broken.dsk", "no disc at all");
        write("computes.bas", "10 MODE 0:a$=\"lev\"+\"el\":LOAD a$+\".bin\"\n");
        write("later.bas", "10 CALL &BB06:OPENIN \"map.dat\"\n");
        write("more/slip.bas", "10 FOR i=1 TO 2000:NEXT\n20 PRNT i\n");
        write("reciprocal.hp32s", "LBL B\n1/x\nRTN\n");

        List<String> report = export();

        assertThat(report.get(0)).startsWith("broken.dsk: Cannot be loaded: ");
        assertThat(report.subList(1, 5))
                .containsExactly(
                        "computes.bas: Needs LEVEL.BIN",
                        "later.bas: Needs MAP.DAT",
                        "more/slip.bas: Stops with Syntax error in 20",
                        "reciprocal.hp32s: Stops with DIVIDE BY 0, after XEQ B on an empty stack");
        assertThat(report).contains("  Runs: 1");
        assertThat(index()).contains("The checker finds 1 error").doesNotContain(archive.toString());
        assertThat(progress).containsExactly(1, 2, 3, 4, 5, 6);
    }

    @Test
    void aCrashThatEndsAtReadyIsNoRun() throws IOException {
        write("crash.bas", "10 POKE &8000,&C7:CALL &8000\n");

        assertThat(export().get(0))
                .isEqualTo("crash.bas: Goes astray: the machine code that line 10 calls has reset the CPC");
    }

    @Test
    void aTapeWithNoCpcFileDoesNotCountAsRunning() throws IOException {
        Files.write(archive.resolve("noise.cdt"), HexFormat.of().parseHex("5A5854617065211A0114" + "12E8031027"));

        assertThat(export()).contains("noise.cdt: Cannot be loaded: no CPC file can be made out on this tape");
    }

    @Test
    void aProgramMaySaveAndTheFolderStaysAsItIs() throws IOException {
        write("saves.bas", "10 OPENOUT \"score\":PRINT#9,1:CLOSEOUT:SAVE \"saves\":|ERA,\"score\"\n");

        assertThat(export()).contains("  Runs: 1");
        assertThat(namesIn(archive)).containsExactly("saves.bas");
        assertThat(archive.resolve("saves.bas")).content().startsWith("10 OPENOUT");
    }

    @Test
    void onlyProgramsArePublishedAndShareOneEngine() throws IOException {
        write("A b.bas", "10 PRINT 1\n");
        write("a-b.bas", "10 PRINT 2\n");
        write("diary.txt", "Dear diary\n");
        write("list.md", "10 PRINT 3\n");
        write("old.bas.bak", "10 PRINT 4\n");
        write(".hidden/x.bas", "10 PRINT 5\n");
        Files.createSymbolicLink(
                archive.resolve("link.bas"), Files.writeString(archive.resolveSibling("private.bas"), "10 PRINT 6\n"));

        export();

        assertThat(namesIn(site))
                .containsExactly(
                        "index.html",
                        "programs/a-b-bas-2.html",
                        "programs/a-b-bas-2.png",
                        "programs/a-b-bas.html",
                        "programs/a-b-bas.png",
                        "typein.css",
                        "typein.js");
        assertThat(Files.size(site.resolve("programs/a-b-bas.html"))).isLessThan(10_000);
        assertThat(notes).singleElement().asString().contains("link.bas is left out");
    }

    @Test
    void aSecondExportChangesNothing() throws IOException {
        write("dice.bas", "10 RANDOMIZE TIME:PRINT RND\n");
        export();
        List<String> first = namesIn(site);

        export();

        assertThat(namesIn(site)).isEqualTo(first);
    }

    @Test
    void whatALaterExportOutdatesIsKeptOutsideTheSite() throws IOException {
        write("a.bas", "10 PRINT 1\n");
        write("b.bas", "10 PRINT 2\n");
        export();
        String before = Files.readString(site.resolve("programs/b-bas.html"));
        Files.writeString(site.resolve("programs/about.html"), "<html>Mine</html>");
        new Export(note -> {}, TapeFiles.Speed.BAUD_1000, Wanted.ANY)
                .write(Recogniser.read(archive.resolve("b.bas")), site.resolve("programs/alone.html"));
        write("a.bas", "10 PRINT 3\n");
        Files.delete(archive.resolve("b.bas"));

        export();

        assertThat(namesIn(site.resolve("programs")))
                .containsExactly("a-bas.html", "a-bas.png", "about.html", "alone.html");
        assertThat(namesIn(site)).noneMatch(name -> name.endsWith(".bak"));
        Path kept = site.resolveSibling("site.bak");
        assertThat(namesIn(kept)).contains("index.html.bak", "programs/a-bas.html.bak", "programs/b-bas.png.bak");
        assertThat(kept.resolve("programs/b-bas.html.bak")).hasContent(before);
        assertThat(notes).singleElement().asString().contains("site.bak (5 files)");
    }

    @Test
    void aProgramIsFollowedPastThePromptOfItsTape() throws IOException {
        write("p.bas", "10 |TAPE:RUN\"two\"\n");
        write("two.bas", "10 GOTO 5\n");

        assertThat(export()).contains("p.bas: Stops with Line does not exist in 10");
    }

    @Test
    void theSiteIsNeverWrittenIntoItsFolder() throws IOException {
        write("a.bas", "10 PRINT 1\n");
        Path link = Files.createSymbolicLink(archive.resolveSibling("link"), archive);

        for (Path inside : List.of(archive, archive.resolve("a/b"), link.resolve("site"))) {
            site = inside;
            assertThatThrownBy(this::export).isInstanceOf(InputException.class).hasMessageContaining("outside");
        }
        assertThat(namesIn(archive)).containsExactly("a.bas");
    }

    @Test
    void aFolderWithNoProgramGivesNoSite() throws IOException {
        write("readme.txt", "Nothing here\n");

        assertThatThrownBy(this::export).hasMessageContaining("holds no listing");
        assertThat(site).doesNotExist();
    }

    private List<String> export() {
        return new Site(archive, site, Wanted.ANY, notes::add).write((done, total) -> progress.add(done));
    }

    private String index() throws IOException {
        return Files.readString(site.resolve("index.html"));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(archive.resolve(name).getParent());
        Files.writeString(archive.resolve(name), text);
    }

    private static List<String> namesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }
}
