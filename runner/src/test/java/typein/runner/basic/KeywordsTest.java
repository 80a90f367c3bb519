package typein.runner.basic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Token;
import typein.cpc.basic.Tokeniser;
import typein.runner.cases.CaseFile;

/** No keyword goes without a case or without its line in the reference. */
class KeywordsTest {
    private static final Path CASES = Path.of("src/test/resources/cases/cpc");
    private static final String TYPE = "type ";

    /** The recorded cases do not count here, since some type every keyword only to see its token. */
    @Test
    void everyKeywordIsUsedInTheCasesFromTheManual() {
        List<Integer> used = Stream.of("basic-manual.txt", "disc-manual.txt")
                .flatMap(name -> CaseFile.read(CASES.resolve(name)).cases().stream())
                .flatMap(subject -> subject.steps().stream())
                .filter(step -> step.startsWith(TYPE))
                .flatMap(step -> keywordCodes(step.substring(TYPE.length())))
                .toList();

        assertThat(Keyword.all())
                .filteredOn(keyword -> !used.contains(keyword.code()))
                .isEmpty();
    }

    @Test
    void everyKeywordIsInTheReference() throws IOException {
        String reference = Files.readString(Path.of(System.getProperty("typein.root"), "docs", "basic.md"));
        List<Integer> described = reference
                .lines()
                .filter(line -> line.startsWith("| `"))
                .map(row -> row.substring(0, row.indexOf(" | ")))
                .flatMap(cell -> Pattern.compile("(?<=[ ]`)[^`]+").matcher(cell).results())
                .map(MatchResult::group)
                .flatMap(KeywordsTest::keywordCodes)
                .toList();

        assertThat(Keyword.all())
                .filteredOn(keyword -> !described.contains(keyword.code()))
                .isEmpty();
    }

    private static Stream<Integer> keywordCodes(String text) {
        return Tokeniser.tokens(text, Dialect.BASIC_1_1).stream()
                .filter(token -> token.kind() == Token.Kind.KEYWORD)
                .map(token -> Keyword.named(token.text()).orElseThrow().code());
    }
}
