package typein.runner.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import typein.cpc.check.BasicCheck;
import typein.cpc.mend.Mended;
import typein.cpc.mend.Mender;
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

    private static List<String> programs() throws IOException {
        try (Stream<Path> files =
                Files.list(Path.of(System.getProperty("typein.root"), "runner/src/test/resources/cases/cpc"))) {
            return files.filter(file -> file.toString().endsWith(".txt"))
                    .flatMap(file -> CaseFile.read(file).cases().stream())
                    .filter(RecordedProgramsTest::ranCleanly)
                    .map(recorded -> recorded.steps().stream()
                            .takeWhile(step -> !step.equals("type RUN"))
                            .filter(step -> step.matches("type \\d.*"))
                            .map(step -> step.substring("type ".length()) + "\n")
                            .collect(Collectors.joining()))
                    .toList();
        }
    }

    @Test
    void programsThatRanHaveNoErrors() throws IOException {
        assertThat(programs())
                .hasSizeGreaterThan(200)
                .allSatisfy(program -> assertThat(BasicCheck.check(program)).noneMatch(Finding::isError));
    }

    @Test
    void programsThatRanAreNotMended() throws IOException {
        List<String> changes = new ArrayList<>();
        for (String program : programs()) {
            Mended mended = Mender.mend(program);
            // Some cases trap the errors of statements that are wrong on purpose.
            boolean isSound = BasicCheck.check(program).stream()
                    .noneMatch(found -> found.code().matches("syntax|type"));
            if (isSound && !mended.text().equals(program)) {
                changes.add(program.lines().findFirst().orElseThrow()
                        + mended.changes().stream().map(Finding::message).toList());
            }
        }
        assertThat(String.join("\n", changes)).isEmpty();
    }
}
