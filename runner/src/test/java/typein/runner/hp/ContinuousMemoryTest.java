package typein.runner.hp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.hp.model.MemoryText;
import typein.hp.panel.Faceplate;

class ContinuousMemoryTest {
    private static final Path SAMPLES = Path.of("src/test/resources/typein/runner/hp");

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();
    private final List<ModelSession> sessions = new ArrayList<>();

    @AfterEach
    void closeAll() {
        sessions.forEach(ModelSession::close);
    }

    @Test
    void aGameGoesOnAfterClosing() {
        ModelSession uninterrupted = new ModelSession(CalculatorOptions.PLAIN);
        uninterrupted.openDefault();
        ModelSession first = started();
        keys(first, "GRAD SF 2 XEQ A 0 R/S");
        first.close();
        ModelSession second = started();
        assertThat(keys(second, "R/S")).isEqualTo(keys(uninterrupted, "GRAD SF 2 XEQ A 0 R/S R/S"));
        assertThat(second.memory()).isEqualTo(uninterrupted.memory());
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"LBL A\nx^2\nRTN\n", "10 PRINT 1\n", "MV - CPCEMU Disk-File\r\nDisk-Info\r\n"})
    void aFileOfAnotherKindIsLeftAsItIs(String text) throws IOException {
        Files.writeString(file(), text);
        ModelSession session = started();
        keys(session, "7 STO A");
        assertThat(session.failure()).isPresent();
        session.close();
        assertThat(notes).singleElement().asString().contains("this file holds", "--state");
        assertThat(folder.toFile().list()).containsExactly("memory");
        assertThat(file()).hasContent(text);
    }

    @Test
    void theFileIsUpToDateAfterEveryStep() throws IOException {
        ModelSession session = started();
        session.step("press 7 STO SQRT");
        assertThat(MemoryText.read(Files.readString(file())))
                .isEqualTo(session.machine().memory());
    }

    @Test
    void theSampleOfVersion1OpensWhole() throws IOException {
        Files.copy(SAMPLES.resolve("memory-1.txt"), file());
        ModelSession session = started();
        assertThat(session.machine().faceplate()).isEqualTo(Faceplate.HP32SII);
        assertThat(session.step("annunciators")).isEqualTo("1 RAD\n");
        assertThat(session.step("vars")).isEqualTo("A = 1.5\ni = -2E-100\nn = 1\nΣx = 3\nΣx² = 9\n");
        assertThat(keys(session, "R/S")).isEqualTo("7,00E0");
        assertThat(keys(session, "RANDOM")).isEqualTo("7,31E-1");
        assertThat(keys(session, "EQN")).isEqualTo("A=SQRT(B)");
        assertThat(notes).isEmpty();
    }

    /** It was saved in the middle of an integration. */
    @Test
    void theSavedStateOfVersion1GoesOn() {
        ModelSession session = new ModelSession(CalculatorOptions.PLAIN);
        session.step("loadstate " + SAMPLES.resolve("version-1.state"));
        assertThat(session.screenText()).isEqualTo("INTEGRATING\n");
        session.step("ready");
        assertThat(session.screenText()).isEqualTo("P=0.9772\n");
    }

    /** Both were saved half way through LN(X) - 2, the second with 7 in X's variable. */
    @ParameterizedTest
    @CsvSource({"solve, X=7.3891, X = 7.389056", "integral, ∫=-4.22497880, X = 7"})
    void aSearchOfVersion1GoesOn(String kind, String result, String variable) {
        ModelSession session = new ModelSession(CalculatorOptions.PLAIN);
        session.step("loadstate " + SAMPLES.resolve("version-1-" + kind + ".state"));
        session.step("ready");
        assertThat(session.screenText()).isEqualTo(result + "\n");
        assertThat(session.step("vars")).startsWith(variable);
    }

    @ParameterizedTest(name = "{0} to {1}")
    @CsvSource(delimiter = '|', textBlock = """
            memory 1    | memory 2    | it comes from a newer Typein
            typein-     | something-  | line 1 is damaged
            angle RAD   | angle RAT   | line 6 is damaged
            A 1.5       | A 1E500     | line 14 is damaged
            LBL B       | LBL A       | is damaged
            pointer 6   | pointer 66  | is damaged
            end         | ''          | is damaged
            model 32SII | model 32S   | it holds more than an HP-32S can
            """)
    void aFileThatCannotBeReadIsSetAside(String good, String bad, String reason) throws IOException {
        String text = Files.readString(SAMPLES.resolve("memory-1.txt")).replace(good, bad);
        for (int time = 0; time < 2; time++) {
            Files.writeString(file(), text);
            notes.clear();
            ModelSession session = started();
            assertThat(keys(session, "XEQ A")).startsWith("H=");
            session.close();
            assertThat(notes).singleElement().asString().contains(reason, "memory.bak");
            assertThat(folder.resolve("memory.bak")).content().isEqualTo(text);
        }
        assertThat(folder.resolve("memory.1.bak"))
                .as("the same bytes are kept once")
                .doesNotExist();
    }

    @Test
    void aSecondCalculatorsWorkJoinsTheFirstsOnceBothHaveClosed() {
        ModelSession first = started();
        keys(first, "1 STO A 2 STO B PRGM CLPGM Y LBL A RTN PRGM");
        ModelSession second = started();
        assertThat(keys(second, "2 STO + A PRGM LBL Q 6 RTN PRGM RCL A")).isEqualTo("3.0000");
        second.close();
        assertThat(keys(first, "5 STO B PRGM LBL Z 7 RTN PRGM RCL A")).isEqualTo("1.0000");
        first.close();
        assertThat(notes).singleElement().asString().contains("another calculator", "memory.2");
        assertThat(folder.toFile().list()).containsExactly("memory");
        assertThat(keys(started(), "XEQ Q XEQ Z * RCL * A RCL * B")).isEqualTo("630.0000");
    }

    @Test
    void whereBothChangedTheSameThingTheSecondsIsKeptBeside() {
        ModelSession first = started();
        ModelSession second = started();
        keys(second, "3 STO A 4 STO B");
        keys(first, "5 STO A");
        first.close();
        second.close();
        assertThat(notes).last().asString().contains("memory.2.bak", "--state");
        assertThat(folder.resolve("memory.2.bak")).content().contains("variable A 3");
        assertThat(started().step("vars")).isEqualTo("A = 5\nB = 4\n");
    }

    @Test
    void aRestoredStateLeavesACopyOfWhatItLacks() {
        ModelSession session = started();
        session.step("savestate " + folder.resolve("state"));
        keys(session, "1 2 +");
        session.step("loadstate " + folder.resolve("state"));
        assertThat(notes).isEmpty();
        keys(session, "7 STO B");
        session.step("loadstate " + folder.resolve("state"));
        assertThat(notes).singleElement().asString().contains("a saved state took its place", "memory.bak");
        assertThat(folder.resolve("memory.bak")).content().contains("variable B 7");
    }

    @Test
    void anEditOnTheHostIsReadAgain() throws IOException {
        ModelSession session = started();
        keys(session, "1 STO A");
        Files.writeString(file(), Files.readString(file()).replace("variable A 1", "variable A 1\nvariable Q 42"));
        assertThat(keys(session, "5 RCL + Q")).isEqualTo("47.0000");
        assertThat(file()).content().contains("variable Q 42");
    }

    @Test
    void theDebuggersStepsKeepUpWithTheFile() throws IOException {
        ModelSession session = created(CalculatorOptions.PLAIN);
        session.step("set A 5");
        Files.writeString(file(), Files.readString(file()).replace("variable A 5", "variable A 6"));
        assertThat(session.step("vars")).isEqualTo("A = 6\n");
    }

    @Test
    void startingEmptyLeavesAListingAsItIs() throws IOException {
        Files.writeString(file(), "LBL A\nx^2\nRTN\n");
        ModelSession session = created(CalculatorOptions.PLAIN);
        keys(session, "7 STO A");
        assertThat(session.failure()).get().asString().contains("this file holds a listing");
        assertThat(folder.toFile().list()).containsExactly("memory");
    }

    @Test
    void startingEmptyOrPoweringUpLosesNothing() throws IOException {
        ModelSession first = started();
        keys(first, "1 STO A");
        first.close();
        String before = Files.readString(file());
        ModelSession empty = created(CalculatorOptions.PLAIN);
        assertThat(keys(empty, "RCL A")).isEqualTo("0.0000");
        keys(empty, "2 STO A");
        empty.step("power");
        assertThat(folder.resolve("memory.1.bak")).content().isEqualTo(before);
        assertThat(folder.resolve("memory.bak")).content().contains("variable A 2");
        assertThat(file()).content().doesNotContain("variable");
    }

    @Test
    void memoryMovesToTheOtherModelIfItCan() {
        ModelSession first = started();
        keys(first, "1 STO A");
        first.close();
        ModelSession second = created(CalculatorOptions.PLAIN.withModel(Faceplate.HP32SII));
        second.openDefault();
        assertThat(keys(second, "RCL A FDISP")).isEqualTo("1");
        second.close();
        assertThat(notes).isEmpty();
    }

    @Test
    void whatTheOtherModelCannotHoldWaitsInTheFile() {
        ModelSession later = created(CalculatorOptions.PLAIN.withModel(Faceplate.HP32SII));
        keys(later, "4 STO A FDISP EQN A + B ENTER C PRGM LBL R R^ RTN PRGM");
        later.close();
        ModelSession earlier = created(CalculatorOptions.PLAIN.withModel(Faceplate.HP32S));
        earlier.openDefault();
        assertThat(keys(earlier, "RCL A x^2 STO B")).isEqualTo("16.0000");
        earlier.close();
        assertThat(notes).singleElement().asString().contains("HP-32S cannot hold its programs");
        ModelSession again = started();
        assertThat(again.step("listing")).contains("R02 R↑", "EQN LIST A+B");
        assertThat(keys(again, "EQN XEQ R/S R/S")).isEqualTo("20");
    }

    @Test
    void aPlaceThatCannotHoldItIsNoReasonNotToStart() throws IOException {
        Files.createDirectory(file());
        ModelSession session = started();
        assertThat(keys(session, "XEQ A")).startsWith("H=");
        assertThat(session.failure()).get().asString().contains("was not kept");
        assertThat(notes).singleElement().asString().contains("not being kept");
        assertThat(file()).isEmptyDirectory();
    }

    private Path file() {
        return folder.resolve("memory");
    }

    private ModelSession created(CalculatorOptions options) {
        ModelSession session =
                new ModelSession(new CalculatorOptions(options.model(), Optional.of(file()), options.seed()));
        session.addNoteListener(notes::add);
        sessions.add(session);
        return session;
    }

    private ModelSession started() {
        ModelSession session = created(CalculatorOptions.PLAIN);
        session.openDefault();
        return session;
    }

    private static String keys(ModelSession session, String words) {
        session.step("keys " + words);
        return session.screenText().strip();
    }
}
