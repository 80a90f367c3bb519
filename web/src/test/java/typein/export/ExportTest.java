package typein.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.Model;
import typein.cpc.media.TapeFiles;
import typein.machine.InputException;
import typein.roms.FreeRoms;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.Wanted;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.files.Recogniser;

/** Each medium is started as the export says, far from the files that it was made of. */
class ExportTest {
    @TempDir
    Path here;

    @TempDir
    Path there;

    private final List<String> notes = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"x.dsk", "x.cdt"})
    void aMediumStartsAsItSaysAndHasTheCompanions(String name) throws IOException {
        List<String> report = export(game(), name);

        assertThat(namesOn(name)).hasSize(3).noneMatch(file -> file.contains("DIARY"));
        assertThat(screenAfter(report, name)).contains("PART TWO READS CASTLE");
    }

    @Test
    void aDiscBecomesATapeAndBack() throws IOException {
        export(game(), "x.dsk");
        List<String> tape = export(there.resolve("x.dsk"), "y.cdt");
        List<String> disc = export(there.resolve("y.cdt"), "z.dsk");

        assertThat(screenAfter(tape, "y.cdt")).contains("PART TWO READS CASTLE");
        assertThat(screenAfter(disc, "z.dsk")).contains("PART TWO READS CASTLE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.dsk", "x.cdt", "x.html"})
    void aProgramThatNoCpcHoldsIsRefused(String name) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int line = 1; line <= 220; line++) {
            text.append(line).append(" REM ").append("x".repeat(200)).append('\n');
        }
        Path big = write("big.bas", text.toString());

        assertThatThrownBy(() -> export(big, name)).hasMessageContaining("cannot be loaded into a CPC");
        assertThat(there).isEmptyDirectory();
    }

    @Test
    void aListingThatIsSureToStopIsExportedWithANote() throws IOException {
        export(write("a.bas", "10 CLS\n20 PRlNT 1\n30 GOTO 5\n"), "a.dsk");

        assertThat(namesOn("a.dsk")).containsExactly("A.BAS");
        assertThat(notes).singleElement().asString().contains("a.bas:2:4: error: PRlNT", "typein check");
    }

    @Test
    void aDiscIsForTheMachineThatIsNamedOrElseSaysWhich() throws IOException {
        Path listing = write("a.bas", "10 PRINT \"très\"\n");
        export(listing, "fr.dsk");
        assertThat(notes).singleElement().asString().contains("taken for a French CPC");

        new Export(notes::add, TapeFiles.Speed.BAUD_1000, Wanted.parse(List.of("uk")))
                .write(Recogniser.read(listing), there.resolve("uk.dsk"));
        assertThat(CpcProgram.of(Recogniser.read(there.resolve("uk.dsk")), notes::add)
                        .list())
                .isEqualTo("10 PRINT \"tres\"\n");
    }

    @Test
    void aSnapshotHasTheProgramRunning() throws IOException {
        export(write("ask.bas", "10 INPUT \"NUMBER\";n\n20 PRINT n*2\n"), "x.sna");

        try (CpcSession cpc = cpc()) {
            cpc.open(there.resolve("x.sna"));
            cpc.step("type 21");
            cpc.step("ready");
            assertThat(cpc.screenText()).contains("NUMBER? 21\n 42");
        }
    }

    @Test
    void soundSaysHowLongItPlays() throws IOException {
        assertThat(export(write("a.bas", "10 PRINT 1\n"), "x.wav").get(1)).containsPattern("plays for 0:\\d\\d");
        assertThat(there.resolve("x.wav")).binaryContent().startsWith('R', 'I', 'F', 'F');
    }

    @Test
    void namesThatAreWorkedOutBringTheFilesThatTheyMayMean() throws IOException {
        write("level1.dat", "1\n");
        write("level2.dat", "2\n");
        write("title.dat", "T\n");
        write("other.dat", "O\n");
        export(write("a.bas", "10 OPENIN \"level\"+n$+\".dat\"\n20 READ f$:OPENIN f$\n30 DATA title.dat\n"), "x.dsk");

        assertThat(namesOn("x.dsk")).containsExactlyInAnyOrder("A.BAS", "LEVEL1.DAT", "LEVEL2.DAT", "TITLE.DAT");
    }

    @Test
    void aRomIsNeverCarriedAndAMissingFileIsNamed() throws IOException {
        Files.write(here.resolve("os.bin"), FreeRoms.cpcSystem());
        Files.write(here.resolve("dos.bin"), FreeRoms.cpcDisc());
        export(write("a.bas", "10 LOAD \"os.bin\",8192:LOAD \"dos\",8192:LOAD \"gone\",8192\n"), "x.dsk");

        assertThat(namesOn("x.dsk")).containsExactly("A.BAS");
        assertThat(String.join("\n", notes)).contains("os.bin is left out", "dos.bin is left out", "asks for GONE");
    }

    @Test
    void theNextPartOnATapeIsCarriedButSuitsNoDisc() throws IOException {
        write("saga2.bas", "10 PRINT \"THE\";\" END\"\n");
        Path first = write("saga1.bas", "10 RUN \"!\"\n");

        assertThat(screenAfter(export(first, "x.cdt"), "x.cdt")).contains("THE END");
        assertThatThrownBy(() -> export(first, "x.dsk")).hasMessageContaining("export it as .cdt");
    }

    @Test
    void aNameOfNoFormIsRefused() {
        assertThatThrownBy(() -> export(game(), "x.pdf"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("end it in .html or .dsk");
    }

    private Path game() throws IOException {
        write("diary", "private\n");
        write("rooms.dat", "CASTLE\n");
        write("two.bas", "10 OPENIN \"!rooms.dat\":INPUT #9,r$:CLOSEIN\n20 PRINT \"PART TWO READS \";r$\n");
        return write("a long game.bas", "10 PRINT \"DIARY\"\n20 RUN \"!two\"\n");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(here.resolve(name), text);
    }

    private List<String> export(Path file, String out) {
        return new Export(notes::add, TapeFiles.Speed.BAUD_1000, Wanted.ANY)
                .write(Recogniser.read(file), there.resolve(out));
    }

    private List<String> namesOn(String image) {
        return new MediaFiles(Recogniser.read(there.resolve(image)))
                .items().stream().map(MediaFiles.Item::name).toList();
    }

    private String screenAfter(List<String> report, String image) {
        try (CpcSession cpc = cpc()) {
            cpc.step("insert " + there.resolve(image));
            report.stream().filter(line -> line.startsWith("  ")).forEach(line -> cpc.step("type " + line.strip()));
            cpc.step("wait 1");
            cpc.step("press SPACE");
            cpc.step("ready 300");
            return cpc.screenText();
        }
    }

    private static CpcSession cpc() {
        return new CpcSession(CpcOptions.of(Model.CPC6128).asReadOnly());
    }
}
