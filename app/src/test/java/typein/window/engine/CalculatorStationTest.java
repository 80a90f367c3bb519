package typein.window.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.hp.saturn.RomImage;
import typein.machine.InputException;
import typein.roms.FreeRoms;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.CalculatorSession;
import typein.runner.hp.ModelSession;
import typein.runner.play.Motion;
import typein.runner.saturn.SaturnOptions;
import typein.runner.saturn.SaturnSession;
import typein.window.editor.CalculatorMerge;
import typein.window.editor.Document;
import typein.window.editor.Text;

/** What the window says of a calculator. */
class CalculatorStationTest {
    @TempDir
    Path folder;

    @Test
    void thePawnRaceIsNamedAndHintedAtInTheFirstRunAndTheNext() {
        for (int run = 0; run < 2; run++) {
            try (Station station = model()) {
                station.openDefault();
                assertThat(view(station).fileName()).isEqualTo("pawn-race.hp32s");
                assertThat(view(station).hint()).startsWith("XEQ A");
            }
        }
    }

    @Test
    void aPastedProgramGetsAHintThatTwoKeysTakeDown() {
        try (Station station = model()) {
            station.openDefault();
            station.paste("LBL B\nRTN\n");
            station.countKey();
            assertThat(view(station).fileName()).isEmpty();
            assertThat(view(station).hint()).startsWith("XEQ B");
            station.countKey();
            station.paste("12");
            assertThat(view(station).hint()).isEmpty();
        }
    }

    @Test
    void aProgramThatTheDebuggerHasStoppedNeedsNoHint() {
        try (Station station = model()) {
            station.openDefault();
            assertThat(station.view(Motion.PAUSED).hint()).isNotEmpty();
            assertThat(station.view(Motion.STOPPED).hint()).isEmpty();
            assertThat(view(station).hint()).isEmpty();
        }
    }

    @Test
    void aRomOfTheUsersOwnIsNotSaidToHoldNoProgram() {
        SaturnOptions options =
                new SaturnOptions(Optional.of(RomImage.of(FreeRoms.hp32s())), Optional.empty(), OptionalLong.empty());
        try (Station station = station(new SaturnSession(options))) {
            assertThat(view(station).machineName()).isEqualTo("HP-32S Saturn");
            assertThatThrownBy(station::programText).hasMessageContaining("leave out --rom");
        }
    }

    @Test
    void runKeysTheLabelThatThePrefaceNamesAndAnErrorMarksItsLine() {
        try (Station station = model()) {
            station.document().edit(old -> Text.of("# XEQ B starts.\nLBL A\nRTN\nLBL B\n0\n1/x\n"));
            station.run();
            station.session().run(2_000_000);
            assertThat(view(station).run().errorLine()).isEqualTo("B03");
            assertThat(station.document().isSent()).isTrue();
        }
    }

    @Test
    void runWithNothingButCommentsIsNoCrash() {
        try (Station station = model()) {
            station.document().edit(old -> Text.of("# Only an idea so far\n"));
            assertThatThrownBy(station::run).isInstanceOf(InputException.class).hasMessageContaining("no ");
        }
    }

    @Test
    void aProgramForThe32siiIsNotMovedToAModelThatLacksIt() {
        try (Station station = model()) {
            station.openBundled("pendulum.hp32s");
            assertThatThrownBy(() -> station.requireFitFor(new Fitting("saturn", "")))
                    .hasMessageContaining("32SII");
        }
    }

    @Test
    void theRulesStayInSightAfterTheRecipeForARealDieAndAtTheNextStart() {
        for (int run = 0; run < 2; run++) {
            try (Station station = model()) {
                station.openDefault();
                if (run == 0) {
                    station.session().step("keys MEM PGM CLEAR C");
                    station.keepProgram();
                    station.session().step("keys PRGM LBL H 0 STO H INPUT H PRGM");
                } else {
                    assertThat(view(station).hint()).doesNotContain("XEQ H");
                }
                assertThat(station.programText()).startsWith("# Pawn race").contains("H04 INPUT H");
                assertThat(station.losses()).isEmpty();
            }
        }
    }

    private Station model() {
        return station(new ModelSession(
                new CalculatorOptions(Optional.empty(), Optional.of(folder.resolve("memory")), OptionalLong.empty())));
    }

    private Station station(CalculatorSession session) {

        return new CalculatorStation(
                session,
                NoFrontEnd.within(folder, notice -> {}, () -> {}),
                new Document(new CalculatorMerge(), () -> {}),
                new NoFrontEnd());
    }

    private static View view(Station station) {
        return station.view(Motion.RUNNING);
    }
}
