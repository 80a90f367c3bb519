package typein.runner.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import typein.runner.session.MachineSession;

/** Plays the CPC's case files, as {@code typein test} does. Their README says where the results came from. */
class CpcCasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases/cpc");

    /** This one records the original's rounding errors, which ours need not share. */
    private static final String DIGITS = "basic-digits.txt";

    @TestFactory
    Stream<DynamicTest> everyCasePasses() throws IOException {
        List<Case> cases;
        try (Stream<Path> files = Files.list(CASES)) {
            cases = files.filter(file -> file.toString().endsWith(".txt") && !file.endsWith(DIGITS))
                    .sorted()
                    .flatMap(file -> CaseFile.read(file).cases().stream())
                    .toList();
        }
        assertThat(cases).isNotEmpty();
        return new CaseRunner(CaseMachine.parse("6128"), MachineSession.DEFAULT_LIMIT_MICROS)
                .runAll(cases).stream()
                        .map(outcome -> dynamicTest(
                                outcome.subject().toString(),
                                () -> assertThat(outcome.passed())
                                        .withFailMessage(() -> outcome.subject() + "\n" + outcome.explanation())
                                        .isTrue()));
    }
}
