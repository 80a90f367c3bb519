package typein.runner.cpc.media;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import typein.cpc.Model;

/** SAVE has somewhere to go, or else fails where the user sees it. */
class SavingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"CPC464", "CPC6128"})
    void theHomeFolderIsMadeAtTheFirstSaveAndFoundAtTheNextStart(Model model) {
        Path home = folder.resolve("Documents/Typein");
        String name = model == Model.CPC464 ? "\"!snake\"" : "\"snake\"";
        Desk today = new Desk(folder, model);
        today.session.media().setHome(home);
        today.type("10 PRINT 6*7");
        assertThat(folder).isEmptyDirectory();
        today.type("SAVE" + name);
        today.session.close();

        Desk tomorrow = new Desk(folder, model);
        tomorrow.session.media().setHome(home);
        assertThat(tomorrow.type("RUN" + name)).contains(" 42\n");
    }

    @Test
    void withNoTapeASaveBreaksAndCountsAsAFailure() {
        Desk desk = new Desk(folder, Model.CPC464);
        assertThat(desk.type("10 SAVE\"!x\":PRINT 6*7", "RUN")).doesNotContain(" 42");
        assertThat(desk.notes).anyMatch(note -> note.startsWith("cannot save: "));
        assertThat(desk.session.failure()).isPresent();
    }

    @Test
    void savingOverATextListingLeavesText() {
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.open(desk.write("game.bas", "10 print \"a\"\n"));
        desk.type("20 goto 10", "SAVE\"game\"");
        assertThat(folder.resolve("game.bas")).hasContent("10 print \"a\"\n20 GOTO 10\n");
        assertThat(folder.resolve("game.bas.bak")).hasContent("10 print \"a\"\n");
    }

    @ParameterizedTest
    @EnumSource(names = {"CPC464", "CPC6128"})
    void aListingGoesIntoTheDeckAsATape(Model model) {
        Desk desk = new Desk(folder, model);
        desk.session.step("insert " + desk.write("game.bas", "10 PRINT 6*7\n"));
        assertThat(desk.type((model == Model.CPC464 ? "" : "|TAPE:") + "RUN\"!\""))
                .contains(" 42\n");
    }

    @Test
    void aFileThatIsEditedOnTheHostIsReadAgain() {
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.write("n.dat", "111\n");
        assertThat(desk.open(desk.write("p.bas", "10 OPENIN \"n.dat\":INPUT#9,n:CLOSEIN:PRINT n")))
                .contains(" 111");
        desk.write("n.dat", "222\n");
        assertThat(desk.type("RUN")).contains(" 222");
    }

    @Test
    void aMissingFileIsNamedWithItsFolder() {
        Desk desk = new Desk(folder, Model.CPC6128);
        desk.open(desk.write("p.bas", "10 OPENIN \"level1\""));
        assertThat(desk.notes).anyMatch(note -> note.startsWith(folder + " holds no file LEVEL1"));
    }
}
