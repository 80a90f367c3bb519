package typein.window.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import typein.cpc.Model;
import typein.cpc.basic.BasicMerge;
import typein.machine.InputException;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.media.MediaFiles;
import typein.runner.cpc.media.Medium;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;
import typein.runner.play.Motion;
import typein.window.editor.Document;
import typein.window.editor.Text;
import typein.window.store.RecentFiles;
import typein.window.store.RecoveryCopies;

/** What the menus do to a CPC, with no window and no clock. */
class CpcStationTest {
    private final List<Notice> notices = new ArrayList<>();

    @TempDir
    Path folder;

    private Model model = Model.CPC6128;
    private Surroundings around;
    private CpcSession session;
    private CpcStation station;

    @BeforeEach
    void firstRun() {
        around = NoFrontEnd.within(folder, notices::add, () -> {});
        start();
    }

    @Test
    void aResetOffersWhatWasTypedAndRecoveringDoesNotRunIt() {
        type("10 PRINT 6*7");
        station.reset();
        assertThat(offers()).singleElement().satisfies(copy -> assertThat(copy).hasContent("10 PRINT 6*7"));
        station.recover(offers().get(0));
        assertThat(station.programText()).isEqualTo("10 PRINT 6*7\n");
        assertThat(station.copyText()).doesNotContain("42");
    }

    @Test
    void aKillLosesNothingAndTheNextRunOffersItOnce() {
        type("10 A=1", "20 B=2");
        session.step("wait 1.1");
        start();
        start();
        assertThat(offers()).singleElement().satisfies(copy -> assertThat(copy).hasContent("10 A=1\n20 B=2"));
    }

    @Test
    void aFileIsCopiedOnlyOnceTheUserHasChangedIt() throws IOException {
        Path listing = Files.writeString(folder.resolve("game.bas"), "10 END\n");
        station.open(Recogniser.read(listing));
        station.open(Recogniser.read(listing));
        assertThat(offers()).isEmpty();
        type("20 REM mine");
        station.open(Recogniser.read(listing));
        assertThat(offers()).singleElement().satisfies(copy -> assertThat(copy).hasContent("10 END\n20 REM mine"));
    }

    @Test
    void aPastedProgramIsKeptOnClosing() {
        station.paste("10 REM pasted\n");
        session.step("ready");
        station.close();
        start();
        assertThat(offers()).singleElement().satisfies(copy -> assertThat(copy).hasContent("10 REM pasted"));
    }

    @Test
    void aProgramSavedAsTextIsNotOffered() {
        type("10 PRINT \"£\"");
        station.saveProgram(folder.resolve("mine.bas"));
        station.reset();
        assertThat(offers()).isEmpty();
        station.open(Recogniser.read(folder.resolve("mine.bas")));
        assertThat(station.programText()).isEqualTo("10 PRINT \"£\"\n");
    }

    @Test
    void aSlotOutlivesTheRun() {
        type("a=1988");
        station.saveState(2);
        start();
        assertThatThrownBy(() -> station.restoreState(1)).hasMessage("slot 1 is empty; save a state in it first");
        station.restoreState(2);
        type("PRINT a+1");
        assertThat(station.copyText()).contains("1989");
    }

    @Test
    void aNewDiscNeverReplacesAFile() throws IOException {
        Path disc = Files.writeString(folder.resolve("old.dsk"), "precious");
        assertThatThrownBy(() -> station.newDisc(folder.resolve("old"))).hasMessageContaining("choose another name");
        assertThat(disc).hasContent("precious");
    }

    @Test
    void theNameIsThatOfWhatWasOpenedLastHoweverItWasOpened() throws IOException {
        station.openDefault();
        assertThatThrownBy(() -> station.open(Recogniser.read(folder.resolve("lost.bas"))))
                .hasMessageContaining("no such file");
        assertThat(station.view(Motion.RUNNING).fileName()).isEqualTo("mastermind.bas");
        session.step("open " + Files.writeString(folder.resolve("game.bas"), "10 END\n"));
        session.step("ready");
        assertThat(station.view(Motion.RUNNING).fileName()).isEqualTo("game.bas");
        station.reset();
        assertThat(station.view(Motion.RUNNING).fileName()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"CPC464", "CPC6128"})
    void saveGoesToTheHomeFolderAndTheNextStartFindsIt(Model chosen) {
        model = chosen;
        start();
        Path home = folder.resolve("Typein");
        assertThat(station.view(Motion.RUNNING).named())
                .singleElement()
                .satisfies(it -> assertThat(it.path()).contains(home));
        type("10 PRINT 6*7");
        assertThat(home).doesNotExist();
        assertThat(station.losses()).singleElement().matches(Station.Loss::isProgram);
        String name = chosen.hasDisc() ? "snake" : "!snake";
        type("SAVE\"" + name + "\"");
        assertThat(station.losses()).isEmpty();
        assertThat(station.document().origin().file()).get().matches(file -> file.startsWith(home));
        start();
        type("RUN\"" + name + "\"");
        assertThat(station.copyText()).contains(" 42");
        assertThat(station.view(Motion.RUNNING).title()).startsWithIgnoringCase("snake");
        assertThat(station.losses()).isEmpty();
        assertThat(offers()).isEmpty();
    }

    @Test
    void savingKeepsAListingsTitleLayoutAndLineEnds() throws IOException {
        Path file =
                Files.writeString(folder.resolve("game.bas"), "My game\r\n\r\n10 print 1\r\n30 print 3\r\n40 end\r\n");
        station.open(Recogniser.read(file));
        type("20 print 2", "40");
        station.saveProgram(station.document().origin().file().orElseThrow());
        assertThat(Files.readString(file)).isEqualTo("My game\r\n\r\n10 print 1\r\n20 PRINT 2\r\n30 print 3\r\n");
        assertThat(station.losses()).isEmpty();
    }

    @Test
    void aFileOfTokensStaysOneAndATextStaysText() throws IOException {
        type("10 PRINT 1", "SAVE\"tokens\"", "20 PRINT 2");
        Path tokens = station.document().origin().file().orElseThrow();
        station.saveProgram(tokens);
        assertThat(Recogniser.read(tokens)).isInstanceOf(Content.Stored.class);
        station.saveProgram(folder.resolve("Typein/text"));
        type("LOAD\"tokens\"", "30 PRINT 3", "SAVE\"text\"");
        assertThat(folder.resolve("Typein/text.bas")).hasContent("10 PRINT 1\n20 PRINT 2\n30 PRINT 3");
    }

    @Test
    void anotherProgramNeverTakesOverTheOpenFile() throws IOException {
        type("10 CLS", "20 REM other");
        station.saveState(1);
        Path file = Files.writeString(folder.resolve("game.bas"), "10 PRINT 1\n20 GOTO 30\n30 END\n");
        station.open(Recogniser.read(file));
        type("RENUM 100");
        assertThat(station.document().origin().file()).contains(file);
        station.restoreState(1);
        station.keepProgram();
        assertThat(station.document().origin()).isEqualTo(Document.Origin.NONE);
        station.open(Recogniser.read(file));
        type("NEW", "10 REM new");
        assertThat(station.view(Motion.RUNNING).title()).isEmpty();
    }

    @Test
    void theTitleFollowsTheDiscAndOutlivesAReset() {
        station.newDisc(folder.resolve("side1"));
        station.newDisc(folder.resolve("side2"));
        station.reset();
        assertThat(station.view(Motion.RUNNING).title()).isEqualTo("side2.dsk");
    }

    @Test
    void aRecoveredProgramIsSavedInTheHomeFolder() {
        type("10 REM *** Snake ***", "20 END");
        station.reset();
        assertThat(station.view(Motion.RUNNING).recoverable())
                .extracting(RecoveryCopies.Copy::describe)
                .containsExactly("Snake  (2 lines)");
        station.recover(offers().get(0));
        type("SAVE\"snake2\"");
        assertThat(folder.resolve("Typein/snake2.bas")).exists();
    }

    @Test
    void aRunningProgramHasItsCopy() {
        station.paste("10 REM busy\n20 GOTO 20\nRUN\n");
        session.step("wait 2");
        start();
        assertThat(offers())
                .singleElement()
                .satisfies(copy -> assertThat(copy).content().contains("20 GOTO 20"));
    }

    @Test
    void closingSaysWhenThereIsNoCopy() throws IOException {
        Files.writeString(folder.resolve("recovery"), "in the way");
        type("10 REM precious");
        assertThat(station.losses())
                .extracting(Station.Loss::text)
                .containsExactly("The CPC 6128's program is not saved.");
    }

    @Test
    void eachModelHasItsOwnSlotsAndAnEarlierReleasesStillOpens() throws IOException {
        type("a=6128");
        station.saveState(1);
        Files.copy(folder.resolve("states/cpc-6128-1.state"), folder.resolve("states/cpc-2.state"));
        model = Model.CPC464;
        start();
        station.saveState(1);
        model = Model.CPC6128;
        for (int slot = 1; slot <= 2; slot++) {
            start();
            station.restoreState(slot);
            type("PRINT a+1");
            assertThat(station.copyText()).contains("6129");
        }
    }

    @Test
    void thePaneAndTheMemoryAreOneProgram() {
        write("My game\n10 print 6*7\n");
        station.run();
        session.step("ready");
        assertThat(station.copyText()).startsWith(" 42");
        type("20 end");
        assertThat(station.programText()).isEqualTo("My game\n10 print 6*7\n20 END\n");
        assertThat(station.document().isSent()).isTrue();
    }

    @Test
    void textThatTheCpcRefusesOutlivesRunNewAndAKill() {
        String text = "10 REM " + "x".repeat(300) + "\nhalf a thought";
        write(text);
        assertThatThrownBy(station::run).isInstanceOf(InputException.class);
        type("20 CLS", "NEW");
        assertThat(station.programText()).contains("x".repeat(300), "half a thought");
        start();
        assertThat(offers()).last().satisfies(copy -> assertThat(copy).content().contains("half a thought"));
    }

    @Test
    void aBreakpointShowsTheVariablesAndAnErrorItsLine() {
        write("10 a$=\"x\":n%=3\n20 PRINT n%\n30 GOTO 99\n");
        session.debugger().toggle("20");
        station.run();
        session.ready(1_000_000);
        assertThat(station.runState().line()).isEqualTo("20");
        assertThat(station.runState().variables())
                .containsExactlyInAnyOrder(new RunState.Variable("A$", "\"x\""), new RunState.Variable("N%", "3"));
        session.step("continue");
        assertThat(station.runState())
                .isEqualTo(new RunState(Set.of("20"), "", "Line does not exist in 30", "30", List.of()));
    }

    @Test
    void aLineFeedThatIsPokedIntoALineDoesNotUpsetThePane() {
        write("10 REM abcdef\n20 END\n");
        station.run();
        type("POKE &177,10:POKE &179,13", "30 CLS");
        assertThat(station.programText().lines()).hasSize(3).endsWith("20 END", "30 CLS");
    }

    @Test
    void aListingIsATapeInTheMenu() throws IOException {
        station.insert(Medium.TAPE, Files.writeString(folder.resolve("game.bas"), "10 PRINT 6*7\n"));
        assertThat(station.catalogue(Medium.TAPE))
                .extracting(MediaFiles.Item::name)
                .contains("GAME");
        station.start(Medium.TAPE, "GAME");
        session.step("ready");
        assertThat(station.copyText()).contains(" 42");
        station.eject(Medium.TAPE);
        assertThat(station.media()).allMatch(View.Inserted::isFolder);
    }

    @Test
    void exportTakesTheWholeDiscUntilTheTextIsChanged() {
        station.newDisc(folder.resolve("work.dsk"));
        type("10 PRINT 1", "SAVE\"one\"");
        station.open(Recogniser.read(folder.resolve("work.dsk")));
        session.step("ready");
        assertThat(station.exportable()).isInstanceOf(Content.DiscImage.class);
        assertThat(new RecentFiles(around.settings()).all()).first().isEqualTo(folder.resolve("work.dsk"));
        write("10 PRINT 2\n");
        assertThat(station.exportable().source().bytes()).asString().isEqualTo("10 PRINT 2\n");
    }

    private void write(String text) {
        station.document().edit(old -> Text.of(text));
    }

    private void start() {
        session = new CpcSession(CpcOptions.of(model));
        station = new CpcStation(session, around, new Document(BasicMerge::apply, () -> {}), new NoFrontEnd());
        session.step("ready");
        station.welcome();
    }

    private void type(String... lines) {
        for (String line : lines) {
            session.step("type " + line);
        }
        session.step("ready");
        session.step("wait 0.3");
    }

    private List<Path> offers() {
        return notices.stream().flatMap(notice -> notice.recoverable().stream()).toList();
    }
}
