package typein.runner.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Listing;
import typein.cpc.text.Country;
import typein.hp.model.Op;
import typein.machine.text.Edit;
import typein.machine.text.Finding;

class LanguageTest {
    private final Language basic = Language.basic();
    private final Language calculator = Language.calculator();

    private static List<String> coloured(Language language, String row) {
        return language.colours(row).stream()
                .map(span -> span.ink() + " " + row.substring(span.from(), span.to()))
                .toList();
    }

    private static List<String> words(Language language) {
        return language.reference().stream()
                .flatMap(topic -> topic.words().stream())
                .toList();
    }

    @Test
    void basicIsColouredByItsTokens() {
        assertThat(coloured(basic, " 10 if a$=“🚀é” then 200 else x=&FF 'GOTO"))
                .containsExactly(
                        "LINE_NUMBER 10",
                        "KEYWORD if",
                        "NAME a$",
                        "STRING “🚀é”",
                        "KEYWORD then",
                        "LINE_NUMBER 200",
                        "KEYWORD else",
                        "NAME x",
                        "NUMBER &FF",
                        "COMMENT '",
                        "COMMENT GOTO");
    }

    @Test
    void aWordOfBasic11IsANameInAListingForThe464() {
        assertThat(coloured(basic, "fill")).containsExactly("KEYWORD fill");
        basic.analyse("10 fill=3");
        assertThat(coloured(basic, "fill")).containsExactly("NAME fill");
    }

    @Test
    void aCalculatorRowIsColouredByItsReader() {
        assertThat(coloured(calculator, "A02 STO B ; keep it"))
                .containsExactly("LINE_NUMBER A02", "KEYWORD STO B", "COMMENT ; keep it");
        assertThat(coloured(calculator, "2.5 \"OK\"")).containsExactly("NUMBER 2.5", "STRING \"OK\"");
    }

    @Test
    void anAnalysisHasLinesFindingsAndTheSize() {
        String text = "My game\n10 PRINT \"a\"\n20 GOTO 30\n";
        Analysis analysis = basic.analyse(text);
        assertThat(analysis.lines())
                .containsExactly(new Analysis.Line("10", 1, 1, 12), new Analysis.Line("20", 2, 2, 10));
        assertThat(analysis.findings()).extracting(Finding::code).containsExactly("skipped", "missing-line");
        int bytes =
                Listing.read(text, Country.UK).program("", Dialect.BASIC_1_1).bytes().length;
        assertThat(analysis.size()).isEqualTo(bytes + " bytes");

        Analysis keys = calculator.analyse("; area\nLBL A\nx^2\nGTO B\n");
        assertThat(keys.named("A02")).contains(new Analysis.Line("A02", 2, 2, 0));
        assertThat(keys.findings()).extracting(Finding::code).containsExactly("missing-label");
        assertThat(keys.size()).endsWith("4.5 bytes");
    }

    @Test
    void everyKeywordAndFunctionIsInTheReference() {
        assertThat(words(basic))
                .containsAll(Keyword.all().stream()
                        .map(Keyword::name)
                        .filter(name -> Character.isLetter(name.charAt(0)))
                        .toList());
        assertThat(words(calculator))
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(Op.values())
                        .map(Op::text)
                        .filter(name -> !name.isEmpty())
                        .toList());
    }

    @Test
    void theTopicIsThatOfThePhraseAtTheCaret() {
        String row = "10 symbol after 32:SYMBOL 33,1:AFTER 5 GOSUB 20:?sin(a)";
        assertThat(basic.topicAt(row, 4).map(Topic::form)).contains("SYMBOL AFTER code");
        assertThat(basic.topicAt(row, 12).map(Topic::form)).contains("SYMBOL AFTER code");
        assertThat(basic.topicAt(row, 20).map(Topic::form)).contains("SYMBOL code,row,...");
        assertThat(basic.topicAt(row, 32).map(Topic::form)).contains("AFTER t[,timer] GOSUB line");
        assertThat(basic.topicAt(row, 50).map(Topic::meaning)).contains("sine");
        assertThat(basic.topicAt(row, 1)).isEmpty();
        assertThat(calculator.topicAt("A02 rdn", 5).map(Topic::meaning)).contains("roll the stack down");
    }

    @Test
    void renumberingMovesJumpsAndKeepsAMissingLineMissing() {
        String text = "1 ON a GOTO 7,20\n7 IF ERL=1 THEN 1 ELSE PRINT 7\n";
        assertThat(Edit.applyAll(basic.renumber(text), text))
                .isEqualTo("10 ON a GOTO 30,20\n30 IF ERL=10 THEN 10 ELSE PRINT 7\n");
        String keys = "A01 LBL A\nA05 SIN ; why\nA06 RTN\n";
        assertThat(Edit.applyAll(calculator.renumber(keys), keys)).isEqualTo("A01 LBL A\nA02 SIN ; why\nA03 RTN\n");
    }

    @Test
    void anyTextIsTakenAndItsSpansLieInOrderWithinTheRow() {
        Random random = new Random(1);
        String[] pieces =
                "10 |20|\n| |\"|PRINT|LBL A|A02|&lt;|>|:|(|🚀|é|\0|\r|GOTO |1E|x|=|'|;|/*|FN|DATA".split("\\|");
        for (int trial = 0; trial < 300; trial++) {
            StringBuilder built = new StringBuilder();
            random.ints(random.nextInt(14), 0, pieces.length).forEach(i -> built.append(pieces[i]));
            String text = built.toString();
            for (Language language : List.of(basic, calculator)) {
                assertThat(language.analyse(text).text()).isEqualTo(text);
                for (String row : text.split("[\r\n]")) {
                    int end = 0;
                    for (Span span : language.colours(row)) {
                        assertThat(List.of(end, span.from(), span.to(), row.length()))
                                .as(row)
                                .isSorted();
                        end = span.to();
                    }
                }
            }
        }
    }
}
