package typein.runner.hp;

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

/** Plays the calculator's case files. Each file's first lines say where its results came from. */
class CalculatorCasesTest {
    /** The eight queens take nearly six minutes on a 32SII. */
    private static final long LIMIT_MICROS = 400_000_000;

    @TestFactory
    Stream<DynamicTest> onThe32s() {
        return play(CaseMachine.parse("32s"), "sessions.txt", "32s.txt", "model.txt");
    }

    @TestFactory
    Stream<DynamicTest> onThe32sii() {
        return play(CaseMachine.parse("32sii"), "sessions.txt", "sessions-32sii.txt", "32sii.txt");
    }

    private static Stream<DynamicTest> play(CaseMachine machine, String... files) {
        CaseRunner runner = new CaseRunner(machine, LIMIT_MICROS);
        return Stream.of(files)
                .flatMap(file -> CaseFile.read(Path.of("src/test/resources/cases/hp32s", file)).cases().stream())
                .map(subject -> dynamicTest(subject.toString(), () -> {
                    Outcome outcome = runner.run(subject);
                    assertThat(outcome.passed())
                            .withFailMessage(() -> subject + "\n" + outcome.explanation())
                            .isTrue();
                }));
    }
}
