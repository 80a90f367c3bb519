package typein.runner.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import typein.runner.files.HostWriter;
import typein.runner.session.MachineSession;

/** Which machine a case gets, and that cases which share a start share nothing else. */
class CaseMachineTest {
    @TempDir
    Path folder;

    @Test
    void aCaseSaysMoreThanItsFileAndTheFileMoreThanTheOptions() throws IOException {
        List<Outcome> outcomes = run("664 es", """
                machine 464
                === as the file says
                machine
                === its own
                # a comment may come first
                machine 1.1 fr
                machine
                === a calculator
                machine 32sii
                keys: 2 ENTER 3 +
                display:
                """);
        assertThat(outcomes)
                .flatMap(Outcome::printed)
                .containsExactly(
                        "CPC 464, BASIC 1.0, Spanish, with the free firmware",
                        "CPC 464, BASIC 1.1, French, with the free firmware",
                        "5.0000");
    }

    @Test
    void recordingKeepsTheMachine() throws IOException {
        List<Outcome> outcomes = run("6128", "=== a\nmachine 464\ntype fill=2:PRINT fill\nready\nscreen\n");
        CaseFile.read(file()).record(outcomes, new HostWriter(note -> {}));
        assertThat(file()).content().startsWith("=== a\nmachine 464\ntype").contains("\n 2\n");
    }

    @Test
    void aCalculatorsCaseIsKnownHoweverItsStepsAreWritten() throws IOException {
        Files.writeString(folder.resolve("a b.hp32s"), "A01 LBL A\nA02 RTN\n");
        Files.writeString(file(), "=== a\nopen \"a b.hp32s\"\nlisting\n=== b\nKEYS\u00A02 ENTER\nscreen\n");
        List<Outcome> outcomes = new CaseRunner(CaseMachine.ANY, MachineSession.DEFAULT_LIMIT_MICROS)
                .runAll(CaseFile.read(file()).cases());
        assertThat(outcomes).flatMap(Outcome::printed).contains("A01 LBL A", "2.0000");
    }

    @Test
    void anUnknownMachineIsNamedWithItsRow() {
        assertThatThrownBy(() -> run("6128", "=== a\nmachine 465\n")).hasMessageContaining("cases.txt:2: '465' is not");
    }

    @Test
    void everyCaseStartsAtTheSameTimeWithTheSameMemory() throws IOException {
        String one = "=== a\nclock\ncrc 0 &FFFF\ntype POKE &9000,1:a=RND\nready\nclock\ncrc 0 &FFFF\n";
        assertThat(run("6128", one.repeat(4)).stream().map(Outcome::printed).distinct())
                .singleElement()
                .satisfies(lines -> assertThat(lines).hasSize(4).doesNotHaveDuplicates());
    }

    private List<Outcome> run(String options, String text) throws IOException {
        return new CaseRunner(CaseMachine.parse(options), MachineSession.DEFAULT_LIMIT_MICROS)
                .runAll(CaseFile.read(Files.writeString(file(), text)).cases());
    }

    private Path file() {
        return folder.resolve("cases.txt");
    }
}
