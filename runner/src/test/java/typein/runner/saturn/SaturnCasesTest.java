package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import typein.runner.cases.CaseFile;
import typein.runner.cases.CaseMachine;
import typein.runner.cases.CaseRunner;
import typein.runner.cases.Outcome;

/** Every case of the 32S, on the firmware, and those of the Saturn alone. */
class SaturnCasesTest {
    /** A real 32S takes about 205 s over the eight queens, and the firmware may take no longer. */
    private static final long LIMIT_MICROS = 205_000_000;

    @TestFactory
    Stream<DynamicTest> cases() {
        CaseRunner runner = new CaseRunner(CaseMachine.parse("saturn"), LIMIT_MICROS);
        return Stream.of("sessions.txt", "32s.txt", "saturn.txt")
                .flatMap(file -> CaseFile.read(Path.of("src/test/resources/cases/hp32s", file)).cases().stream())
                .map(subject -> dynamicTest(subject.toString(), () -> {
                    Outcome outcome = runner.run(subject);
                    assertThat(outcome.passed())
                            .withFailMessage(() -> subject + "\n" + outcome.explanation())
                            .isTrue();
                }));
    }
}
