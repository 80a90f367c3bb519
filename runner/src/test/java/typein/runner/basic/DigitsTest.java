package typein.runner.basic;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import typein.runner.cases.Case;
import typein.runner.cases.CaseFile;
import typein.runner.cases.CaseMachine;
import typein.runner.cases.CaseRunner;
import typein.runner.session.MachineSession;

/** The cases that record the original's rounding errors: ours must print the same, or else the true value. */
class DigitsTest {
    /** By case: a pattern for what the original printed, and the true value, worked out in double precision. */
    private static final Map<String, Map<String, String>> CORRECTIONS = Map.of(
            "digits-sqr", Map.of("99999.9998", "100000"),
            "digits-sqr-exact", Map.of("(?s) 5  6  7 .* 100\n", ""),
            "digits-sin-cos",
                    Map.of(
                            "0.416146836", "0.416146837",
                            "0.283662186 -3.380515", "0.283662185 -3.38051501",
                            "0.279415499", "0.279415498",
                            "0.291006192", "0.291006191"),
            "digits-trig-at-pi", Map.of("1  0\nReady", "1 -1\nReady"),
            // The real nearest to 100.1 is 100.09999999404.
            "digits-sums", Map.of("7.48547087", "7.48547086", "1.00000E-01", "0.099999994"),
            "digits-whole-powers", Map.of("-1  0\n", "-1 -1\n"),
            "digits-circle-points", Map.of("-57  41 -1367280", "-56  44 -1367820"));

    static List<Case> cases() {
        return CaseFile.read(Path.of("src/test/resources/cases/cpc/basic-digits.txt"))
                .cases();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void digitsAreTheOriginalsOrTrue(Case subject) {
        String expected = String.join("\n", subject.expected());
        for (Map.Entry<String, String> correction :
                CORRECTIONS.getOrDefault(subject.name(), Map.of()).entrySet()) {
            expected = expected.replaceFirst(correction.getKey(), correction.getValue());
        }

        CaseRunner runner = new CaseRunner(CaseMachine.parse("6128"), MachineSession.DEFAULT_LIMIT_MICROS);

        assertThat(String.join("\n", runner.run(subject).printed())).isEqualTo(expected);
    }
}
