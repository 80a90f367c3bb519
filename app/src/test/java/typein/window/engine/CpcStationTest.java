package typein.window.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.cpc.Model;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.play.Motion;
import typein.window.store.DatedFiles;
import typein.window.store.Settings;

/** What the menus do to a CPC, with no window and no clock. */
class CpcStationTest {
    private final List<Notice> notices = new ArrayList<>();

    @TempDir
    Path folder;

    private Settings settings;
    private CpcSession session;
    private CpcStation station;

    @BeforeEach
    void firstRun() {
        settings = Settings.load(folder.resolve("settings"), line -> {});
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
        station.open(listing);
        station.open(listing);
        assertThat(offers()).isEmpty();
        type("20 REM mine");
        station.open(listing);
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
        station.open(folder.resolve("mine.bas"));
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
        assertThatThrownBy(() -> station.open(folder.resolve("lost.bas"))).hasMessageContaining("no such file");
        assertThat(station.view(Motion.RUNNING).fileName()).isEqualTo("mastermind.bas");
        session.step("open " + Files.writeString(folder.resolve("game.bas"), "10 END\n"));
        assertThat(station.view(Motion.RUNNING).fileName()).isEqualTo("game.bas");
        station.reset();
        assertThat(station.view(Motion.RUNNING).fileName()).isEmpty();
    }

    private void start() {
        session = new CpcSession(CpcOptions.of(Model.CPC6128));
        DatedFiles captures = new DatedFiles(folder, Clock.systemUTC());
        station = new CpcStation(
                session, new Station.Surroundings(settings, folder, captures, notices::add), new NoFrontEnd());
        session.step("ready");
        station.welcome();
    }

    private void type(String... lines) {
        for (String line : lines) {
            session.step("type " + line);
        }
        session.step("ready");
    }

    private List<Path> offers() {
        return notices.stream().flatMap(notice -> notice.recoverable().stream()).toList();
    }
}
