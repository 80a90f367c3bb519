package typein.runner.basic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import typein.runner.cases.Case;
import typein.runner.cases.CaseFile;
import typein.runner.cases.CaseMachine;
import typein.runner.cases.CaseRunner;
import typein.runner.cases.Outcome;
import typein.runner.session.MachineSession;

/** The 464's firmware: its own cases, and the 6128's wherever the two originals agree. */
class Basic10Test {
    private static final Path OWN = Path.of("src/test/resources/cases/cpc464");
    private static final Path OF_THE_6128 = Path.of("src/test/resources/cases/cpc");

    /** The 464's printer column starts at 0, which would put an empty line before each case's output. */
    private static final String PRINTER_AS_ON_A_6128 = "poke &AC23 1";

    @TestFactory
    Stream<DynamicTest> itsOwnCasesPass() throws IOException {
        return run("464", casesIn(OWN, ".*")).map(outcome -> expect(outcome, true));
    }

    /** On a board with a drive, as a 464 with a DDI-1 is, so that HIMEM is the 6128's. */
    @TestFactory
    Stream<DynamicTest> the6128sCasesFailOnlyWhereTheModelsDiffer() throws IOException {
        List<String> differences = Files.readAllLines(OWN.resolve("differences.list")).stream()
                .filter(row -> !row.startsWith("#"))
                .flatMap(row -> Stream.of(row.split(" ")))
                .toList();
        Stream<Case> cases = casesIn(OF_THE_6128, "basic-(?!digits).*|text|graphics|sound|listings|disc-listings")
                .map(subject -> new Case(
                        subject.file(),
                        subject.row() - 1,
                        subject.name(),
                        subject.machine(),
                        Stream.concat(Stream.of(PRINTER_AS_ON_A_6128), subject.steps().stream())
                                .toList(),
                        subject.expected()));
        return run("664 1.0", cases)
                .map(outcome ->
                        expect(outcome, !differences.contains(outcome.subject().name())));
    }

    private static Stream<Case> casesIn(Path folder, String names) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files
                    .filter(file -> file.getFileName().toString().matches("(" + names + ")\\.txt"))
                    .sorted()
                    .toList()
                    .stream()
                    .flatMap(file -> CaseFile.read(file).cases().stream());
        }
    }

    private static Stream<Outcome> run(String machine, Stream<Case> cases) {
        CaseRunner runner = new CaseRunner(CaseMachine.parse(machine), MachineSession.DEFAULT_LIMIT_MICROS);
        List<Outcome> outcomes =
                cases.toList().parallelStream().map(runner::run).toList();
        assertThat(outcomes).isNotEmpty();
        return outcomes.stream();
    }

    private static DynamicTest expect(Outcome outcome, boolean passes) {
        return dynamicTest(
                outcome.subject().toString(),
                () -> assertThat(outcome.passed())
                        .withFailMessage(
                                () -> passes ? outcome.explanation() : "it passes: take it off differences.list")
                        .isEqualTo(passes));
    }
}
