package typein.runner.cpc.media;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.Model;
import typein.cpc.basic.Dialect;
import typein.cpc.media.Amsdos;
import typein.cpc.text.Country;
import typein.runner.cpc.CpcOptions;

/** The files beside a listing, on the 6128's disc and on the 464's tape. */
class CompanionsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"CPC464", "CPC6128"})
    void aListingFindsItsFilesInAnyLetterCase(Model model) {
        Desk desk = new Desk(folder, model);
        desk.write("Part2.BIN", Desk.storedBinary(0x8000, 0, 42));
        desk.write("GAME.bas", "A title\n10 OPENIN \"words.txt\":INPUT#9,a$,b$:PRINT PEEK(&8000);a$;b$;EOF");
        desk.write("Words.txt", "one\ntwo\n");
        Path loader = desk.write("loader.bas", "10 MEMORY &7FFF:LOAD \"part2.bin\":RUN \"!game\"");
        assertThat(desk.open(loader)).contains(" 42 onetwo-1");
        assertThat(desk.notes).singleElement().asString().contains("GAME.bas:1:");
    }

    @ParameterizedTest
    @EnumSource(names = {"CPC464", "CPC6128"})
    void whatIsSavedIsOnTheHostAtReadyAndCanBeReadBack(Model model) throws IOException {
        Desk desk = new Desk(folder, model);
        desk.write("SCORES", "old\r\n");
        String screen = desk.open(desk.write("game.bas", """
                10 OPENOUT "!scores":PRINT#9,"new":CLOSEOUT:SAVE "!copy"
                20 OPENIN "!scores":INPUT#9,a$:PRINT a$
                """));
        assertThat(screen).contains("new");
        assertThat(desk.files()).containsExactly("SCORES", "SCORES.bak", "copy.bas", "game.bas");
        assertThat(folder.resolve("SCORES")).hasBinaryContent(Desk.bytes("new\r\n"));
        assertThat(folder.resolve("SCORES.bak")).hasBinaryContent(Desk.bytes("old\r\n"));
        assertThat(Amsdos.hasHeader(Files.readAllBytes(folder.resolve("copy.bas"))))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, 61C2A30A, 61A30D0A",
        "UTF-8 with a mark, EFBBBF610D0A, 610D0A",
        "UTF-16, FFFE61000A00, 610D0A",
        "mixed line ends, 610D0A620A630D, 610D0A620D0A630D0A",
        "CPC codes, 61F10D0A620A, 61F10D0A620A",
        "data, 41004200430044000100, 41004200430044000100",
        "words that look like UTF-16, 41004200, 41004200",
        "a listing with no last line end, 3120454E44, 3120454E440D0A"
    })
    void hostTextBecomesCpcText(String what, String onHost, String onCpc) throws IOException {
        Path file = Files.write(folder.resolve("data"), HexFormat.of().parseHex(onHost));
        assertThat(Neighbour.of(
                                file,
                                Files.readAllBytes(file),
                                FileUse.Role.DATA,
                                new Idiom(Dialect.BASIC_1_1, Country.UK),
                                0,
                                note -> {})
                        .stored())
                .asHexString()
                .isEqualTo(onCpc);
    }

    @ParameterizedTest
    @EnumSource(names = {"CPC464", "CPC6128"})
    void partsThatAreRunWithNoNameComeInTurn(Model model) {
        Desk desk = new Desk(folder, model);
        desk.write("part2.bas", "10 PRINT \"two\":RUN\"!\"");
        desk.write("part2.txt", "How to play");
        desk.write("part3.bas", "10 PRINT \"three\"");
        assertThat(desk.open(desk.write("part1.bas", "10 RUN\"!"))).isEqualTo("two\nthree\nReady\n");
    }

    @Test
    void aNameThatNoDiscCanHoldIsReadFromTape() {
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.write("The Second Part.bas", "10 PRINT \"two\"");
        assertThat(desk.open(desk.write("p.bas", "10 RUN\"!the second part\""))).startsWith("two");
    }

    @Test
    void wordsThatOnlyLookLikeNamesChangeNothing() {
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.write("instructions.bas", "10 END");
        assertThat(desk.open(desk.write("p.bas", "10 PRINT \"instructions\";\"type RUN\":CAT")))
                .contains("Drive A");
        assertThat(desk.notes).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"CPC464", "CPC6128"})
    void aFileWithNoHeaderIsWhatTheProgramTakesItFor(Model model) {
        Desk desk = new Desk(folder, model);
        desk.write("font.dat", "*\n");
        desk.write("two.txt", "A title\n10 PRINT PEEK(&8000);PEEK(&8001)");
        assertThat(desk.open(desk.write("p.bas", "10 MEMORY &7FFF:LOAD\"!font.dat\",&8000:RUN\"!two.txt\"")))
                .startsWith(" 42  10");
    }

    @Test
    void theFirstVersionOutlivesAnyNumberOfSaves() throws IOException {
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.open(desk.write("p.bas", "10 REM mine"));
        for (int version = 1; version <= 3; version++) {
            desk.type("10 REM " + version, "SAVE\"p.bas\",A");
        }
        assertThat(desk.files()).containsExactly("p.bas", "p.bas.1.bak", "p.bas.bak");
        assertThat(folder.resolve("p.bas")).hasContent("10 REM 3");
        assertThat(folder.resolve("p.bas.bak")).hasContent("10 REM 2");
        assertThat(folder.resolve("p.bas.1.bak")).hasContent("10 REM mine");
    }

    @ParameterizedTest
    @EnumSource(names = {"CPC464", "CPC6128"})
    void savingOverAListingKeepsItsTitleAndSpelling(Model model) {
        Desk desk = new Desk(folder, model);
        desk.open(desk.write("p.bas", "Snake\r\n\r\n10 print 1\r\n20 print 2\r\n30 end\r\n"));
        desk.type("20 print 5", "30", "SAVE\"!p\"");
        assertThat(folder.resolve("p.bas")).hasBinaryContent(Desk.bytes("Snake\r\n\r\n10 print 1\r\n20 PRINT 5\r\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 Buy milk\n2 Post the letter\n", "width=80\nheight=25\nname=fred\n"})
    void aListOrSettingsAreNoListingToErase(String text) throws IOException {
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.write("list.txt", text);
        assertThat(desk.open(desk.write("p.bas", "10 |ERA,\"list.txt\""))).contains("read only");
        assertThat(desk.files()).containsExactly("list.txt", "p.bas");
    }

    @Test
    void aStateSavedInTheMiddleOfAFileGoesOnThoughItsNameWasWorkedOut() {
        Desk first = new Desk(folder, Model.CPC464);
        first.write("d.dat", "a row\r\n".repeat(1500));
        Path program = first.write("p.bas", """
                10 WHILE INKEY$="":WEND:f$="!d.dat":OPENIN f$
                20 WHILE NOT EOF:LINE INPUT#9,a$:n=n+1:WEND:PRINT n
                """);
        first.session.open(program);
        first.session.step("press SPACE");
        first.session.step("wait 20");
        Desk second = new Desk(folder, Model.CPC464);
        second.session.open(program);
        second.session.restoreState(first.session.machine().saveState());
        assertThat(second.type()).isEqualTo(first.type()).contains("1500");
    }

    @Test
    void aProgramThatNamesNoFileStillFindsThemOnTheDisc() {
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.write("a.dat", "a\r\n");
        assertThat(desk.open(desk.write("p.bas", "10 |TAPE:|DIR"))).contains("A       .DAT");
    }

    /** CAS READ, for a header; and the BIOS's READ SECTOR, for the directory. Each gets the first file's name. */
    @ParameterizedTest
    @CsvSource({"CPC464, 2100901140003E2CC3A1BC", "CPC6128, 21FF8F1100000EC1DF0C80C93CC007"})
    void machineCodeThatOpensNoFileFindsThemToo(Model model, String code) {
        Desk desk = new Desk(folder, model);
        desk.write("quiz.dat", "a\r\n");
        assertThat(desk.open(desk.write("z.bas", """
                        10 MEMORY &7FFF:c$="%s"
                        20 FOR i=1 TO LEN(c$) STEP 2:POKE &8000+i\\2,VAL("&"+MID$(c$,i,2)):NEXT
                        30 CALL &8000:FOR i=0 TO 3:PRINT CHR$(PEEK(&9000+i));:NEXT
                        """.formatted(code)))).startsWith("QUIZ");
    }

    @Test
    void erasingAndRenamingLeaveBackups() throws IOException {
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.write("a.dat", "a\r\n");
        desk.write("b.dat", "b\r\n");
        desk.open(desk.write("p.bas", "10 |ERA,\"a.dat\":|REN,\"c.dat\",\"b.dat\""));
        assertThat(desk.files()).containsExactly("a.dat.bak", "b.dat.bak", "c.dat", "p.bas");
        assertThat(folder.resolve("c.dat")).hasBinaryContent(Desk.bytes("b\r\n"));
    }

    @Test
    void namedFilesComeFirstAndRoomIsLeftToSave() {
        Desk desk = new Desk(folder, Model.CPC6128);
        for (int i = 0; i < 80; i++) {
            desk.write("a" + i, "x".repeat(5000));
        }
        desk.write("z1.bas", "10 CHAIN \"z2\"\n");
        desk.write("z2.bas", "10 SAVE \"pic\",B,&C000,&4000:OPENIN \"a\"+\"1\":PRINT \"done\"\n");
        assertThat(desk.open(desk.write("p.bas", "10 READ a$:RUN a$\n20 DATA z1")))
                .contains("done");
        assertThat(folder.resolve("pic.bin")).hasSize(128 + 0x4000);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAndHiddenFilesAreNeitherSeenNorFollowed(@TempDir Path outside) throws IOException {
        Desk desk = new Desk(folder, Model.CPC6128);
        Path secret = Files.writeString(outside.resolve("secret"), "secret");
        Files.createSymbolicLink(folder.resolve("link"), secret);
        desk.write(".env", "secret");
        String screen = desk.open(desk.write("p.bas", "10 CAT:OPENOUT \"link\":PRINT#9,1:CLOSEOUT:a$=\".env\""));
        assertThat(screen).contains("P       .BAS").doesNotContain("LINK", "ENV");
        assertThat(secret).hasContent("secret");
        assertThat(folder.resolve("link")).isSymbolicLink();
        assertThat(folder.resolve("1_link")).hasContent(" 1 ");
    }

    @Test
    void aTapeNameCannotLeaveTheFolder() throws IOException {
        Desk desk = new Desk(Files.createDirectory(folder.resolve("inner")), Model.CPC464);
        desk.open(desk.write("p.bas", "10 SPEED WRITE 1:SAVE \"!../up\""));
        assertThat(desk.files()).containsExactly("_._up", "p.bas");
    }

    @Test
    void readOnlyLeavesTheFolderAlone() throws IOException {
        Desk desk = new Desk(folder, CpcOptions.of(Model.CPC6128).asReadOnly());
        assertThat(desk.open(desk.write("p.bas", "10 SAVE \"x\""))).contains("disc is write protected");
        desk.session.close();
        assertThat(desk.files()).containsExactly("p.bas");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        GAME.BAS    | game.bas
        ../../X     | _._.._x
        /ETC/X      | _etc_x
        C:\\X       | c__x
        .PROFILE    | _profile
        ..          | __
        -RF         | _rf
        NUL.TXT     | _nul.txt
        ''          | unnamed
        """)
    void cpcNamesBecomePlainHostNames(String cpcName, String hostName) {
        assertThat(HostNames.of(cpcName)).isEqualTo(hostName);
    }
}
