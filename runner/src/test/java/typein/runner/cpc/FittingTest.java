package typein.runner.cpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.Model;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.TapeFiles;
import typein.roms.CpcRom;
import typein.roms.FreeRoms;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.cpc.media.Parcel;
import typein.runner.cpc.media.Shipment;
import typein.runner.files.Content;
import typein.runner.files.Source;

/** Which CPC a session is: what the user wants, and within that what the file asks for. */
class FittingTest {
    private static final String FOR_A_464 = "10 fill=3:PRINT fill;HIMEM";

    private final TestCpc cpc = new TestCpc(CpcOptions.of(Wanted.ANY));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
                     # 10 fill=3:PRINT fill;HIMEM       # CPC 464, BASIC 1.0, British                   # 3  43903      # 1
                     # 10 fill=3:|DISC:PRINT fill;HIMEM # CPC 464 with a disc drive, BASIC 1.0, British # 3  42619      # 1
                     # 10 ùDISC:PRINT "Très";7ç2        # CPC 6128, BASIC 1.1, French                   # Très 3        # 1
                     # 10 mask=1:PRINT "¿Año?"          # CPC 464, BASIC 1.0, Spanish                   # ¿Año?         # 1
                     # 10 FRAME:PRINT HIMEM             # CPC 6128, BASIC 1.1, British                  # 42619         # 0
            fr       # 10 fill=3:PRINT "@"              # CPC 464, BASIC 1.0, French                    # à             # 1
            664      # 10 PRINT "é"                     # CPC 664, BASIC 1.1, French                    # é             # 1
            1.0      # 10 fill=3:PRINT fill             # CPC 6128, BASIC 1.0, British                  # 3             # 0
            464 1.1  # 10 FRAME:PRINT HIMEM             # CPC 464, BASIC 1.1, British                   # 43903         # 0
            """)
    void theListingChoosesWhatTheUserLeavesOpen(String wanted, String line, String machine, String shown, int notes) {
        if (wanted != null) {
            cpc.run("machine " + wanted);
        }
        assertThat(cpc.open(folder, line).run("ready", "screen").strip()).isEqualTo(shown + "\nReady");
        assertThat(cpc.run("machine")).isEqualTo(machine + ", with the free firmware\n");
        assertThat(cpc.notes)
                .hasSize(notes)
                .allMatch(note -> note.contains("test.bas:1") && note.contains("taken for"));
    }

    @Test
    void signsThatConflictLeaveTheDefault() {
        assertThat(cpc.open(folder, "10 END\n20 fill=3\n30 FRAME").run("machine"))
                .startsWith("CPC 6128, BASIC 1.1");
        assertThat(cpc.notes).singleElement().asString().contains("conflict");
    }

    @Test
    void aChoiceOutlastsAResetAndABadFileButNotTheNextListing() {
        cpc.open(folder, FOR_A_464);
        assertThatThrownBy(() -> cpc.open(folder, "10 PRINT \"é" + "x".repeat(300)))
                .hasMessageContaining("split it");
        assertThat(cpc.run("power", "machine")).startsWith("CPC 464, BASIC 1.0, British");
        assertThat(cpc.open(folder, "10 OUT &7F00,&C4:POKE &4000,9:OUT &7F00,&C0:PRINT PEEK(&4000);HIMEM")
                        .run("ready", "screen"))
                .isEqualTo(" 0  42619\nReady\n");
    }

    @Test
    void nationalLettersComeBackAsTheyWentIn() {
        String listing = "10 PRINT \"Très bien, ça va à 5°\"\n";
        assertThat(cpc.open(folder, listing).run("listing")).isEqualTo(listing);
        cpc.run("type 20 REM où");
        cpc.session.paste("30 REM été\n");
        assertThat(cpc.run("ready", "listing")).isEqualTo(listing + "20 REM où\n30 REM été\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"10 a=1:PRINT \"Très bien\"", "10 fill=1:PRINT \"año\""})
    void aSavedProgramKeepsItsLetters(String line) {
        cpc.open(folder, line).run("ready", "type SAVE\"!copy\"", "ready", "type NEW", "type LOAD\"!copy\"", "ready");
        assertThat(cpc.run("listing")).isEqualTo(line + "\n");
        assertThat(cpc.run("open " + folder.resolve("copy.bas"), "ready", "listing"))
                .isEqualTo(line + "\n");
    }

    @Test
    void aDiscIsMadeForTheMachineThatIsWantedOrAskedFor() {
        Content french = new Content.BasicText(new Source("a.bas", "10 PRINT \"Très\"".getBytes(UTF_8)), false);
        List<String> notes = new ArrayList<>();
        assertThat(Parcel.of(french, Wanted.ANY::read, notes::add).program().list())
                .contains("Très");
        assertThat(notes).singleElement().asString().contains("a French CPC");
        assertThat(Parcel.of(french, Wanted.parse(List.of("uk"))::read, notes::add)
                        .program()
                        .list())
                .contains("Tres");
    }

    @Test
    void aTapeOfOneProgramAsksAsThatWould() throws IOException {
        Content listing = new Content.BasicText(new Source("a.bas", FOR_A_464.getBytes(UTF_8)), false);
        byte[] tape = Shipment.tape(listing, Wanted.ANY::read, TapeFiles.Speed.BAUD_2000, note -> {})
                .medium()
                .image();
        assertThat(cpc.run("open " + Files.write(folder.resolve("a.cdt"), tape), "ready", "screen"))
                .contains(" 3  43903");
    }

    @Test
    void a464GetsADriveWithADisc() {
        assertThat(cpc.run("machine 464", "insert " + blankDisc(), "type 10 fill=1", "type SAVE\"a\":CAT"))
                .isEmpty();
        assertThat(cpc.run("ready", "screen")).contains("A       .BAS   1K");
        assertThat(cpc.notes).noneMatch(note -> note.contains("drive"));
    }

    @Test
    void aProgramInMemoryIsNotLostToTheDrive() {
        cpc.run("machine 464", "type 10 REM mine", "insert " + blankDisc());
        assertThat(cpc.run("ready", "listing")).isEqualTo("10 REM mine\n");
        assertThat(cpc.notes).singleElement().asString().contains("no disc drive until");
        assertThat(cpc.run("power", "machine")).startsWith("CPC 464 with a disc drive");
    }

    @Test
    void aDiscThatIsInGivesTheChosen464ADrive() {
        cpc.run("insert " + blankDisc());
        assertThat(cpc.open(folder, FOR_A_464).run("ready", "screen")).isEqualTo(" 3  42619\nReady\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"savestate s.state|loadstate s.state", "snapshot s.sna|open s.sna"})
    void whatWasSavedBringsItsMachine(String steps) {
        String[] saveAndLoad = steps.replace(" ", " " + folder + "/").split("\\|", -1);
        cpc.open(folder, "10 fill=3:|TAPE:INPUT a:PRINT \"é\";fill*a").run("ready", saveAndLoad[0]);
        TestCpc other = new TestCpc(CpcOptions.of(Wanted.ANY));
        assertThat(other.run(saveAndLoad[1], "type 5", "ready", "screen")).endsWith("é 15\nReady\n");
        assertThat(other.run("machine")).startsWith("CPC 464 with a disc drive, BASIC 1.0, French");
        assertThat(other.notes).isEmpty();
    }

    @Test
    void aStateOfAnotherModelThanTheWantedOneIsRefused() {
        Path state = folder.resolve("s.state");
        cpc.open(folder, FOR_A_464).run("savestate " + state, "machine 6128", "type 10 REM kept", "ready");
        assertThatThrownBy(() -> cpc.run("loadstate " + state)).hasMessageContaining("saved on a CPC 464");
        assertThat(cpc.run("listing")).isEqualTo("10 REM kept\n");
    }

    @Test
    void theUsersRomsSettleTheBasicAndBringADrive() throws IOException {
        Path system = Files.write(folder.resolve("os.rom"), new CpcRom(CpcRom.BASIC_1_0, "fr").image());
        Path disc = Files.write(folder.resolve("dos.rom"), FreeRoms.cpcDisc());
        TestCpc own = new TestCpc(
                new CpcOptions(Wanted.of(Model.CPC464), 0, Optional.of(system), Map.of(7, disc), true, false, 0));
        assertThat(own.open(folder, "10 fill=3:PRINT \"é\";fill;HIMEM").run("ready", "screen"))
                .isEqualTo("é 3  42619\nReady\n");
        assertThat(own.notes).isEmpty();
        assertThatThrownBy(() -> own.run("machine uk")).hasMessageContaining("your own ROM");
    }

    @Test
    void aStringCanBeSetIn464sBasic() {
        cpc.open(folder, "10 fill=1:a$=\"x\"+\"y\":STOP\n20 b$=a$+\"!\":x=FRE(\"\"):PRINT#8,a$;b$");
        assertThat(cpc.run("ready", "set a$ \"new\"", "type CONT", "ready", "printer"))
                .endsWith("newnew!\n");
    }

    private Path blankDisc() {
        Path disc = folder.resolve("a.dsk");
        MediaFiles.create(disc, DiscFormat.DATA);
        return disc;
    }
}
