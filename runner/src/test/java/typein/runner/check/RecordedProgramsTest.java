package typein.runner.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import typein.cpc.check.BasicCheck;
import typein.machine.text.Finding;
import typein.runner.cases.Case;
import typein.runner.cases.CaseFile;

/** The recorded cases are full of oddities that the original BASIC was seen to run. None may be called an error. */
class RecordedProgramsTest {
    private static final Pattern COMPLAINT =
            Pattern.compile("Syntax error|Type mismatch|missing|Unexpected|does not exist|Unknown user|too long");

    private static boolean ranCleanly(Case recorded) {
        return recorded.steps().stream().filter(step -> step.equals("type RUN")).count() == 1
                && !recorded.steps().contains("type NEW")
                && recorded.expected().stream().noneMatch(COMPLAINT.asPredicate());
    }

    @Test
    void programsThatRanHaveNoErrors() throws IOException {
        List<Case> cases;
        try (Stream<Path> files =
                Files.list(Path.of(System.getProperty("typein.root"), "runner/src/test/resources/cases/cpc"))) {
            cases = files.filter(file -> file.toString().endsWith(".txt"))
                    .flatMap(file -> CaseFile.read(file).cases().stream())
                    .filter(RecordedProgramsTest::ranCleanly)
                    .toList();
        }
        assertThat(cases).hasSizeGreaterThan(200).allSatisfy(recorded -> {
            String program = recorded.steps().stream()
                    .takeWhile(step -> !step.equals("type RUN"))
                    .filter(step -> step.matches("type \\d.*"))
                    .map(step -> step.substring("type ".length()))
                    .collect(Collectors.joining("\n"));
            assertThat(BasicCheck.check(program)).noneMatch(Finding::isError);
        });
    }
}
