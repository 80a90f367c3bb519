package typein.runner.basic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.Model;

/** BASIC's pace in emulated time. The original's times were recorded on our board with Amstrad's ROMs. */
class PaceTest {
    private static final Path BENCH = Path.of("src/test/resources/bench");
    private static final double TICKS_PER_MILLISECOND = 0.3;
    private static final int PASSES = 100;

    @ParameterizedTest(name = "mode {0}: {1}")
    @CsvFileSource(resources = "/bench/statements.tsv", delimiter = '\t', quoteCharacter = '\'', numLinesToSkip = 1)
    void statementTakesTheOriginalsTime(int mode, String statement, double on6128, double on464) {
        double ours6128 = milliseconds(Model.CPC6128, mode, statement);
        double ours464 = milliseconds(Model.CPC464, mode, statement);

        System.out.printf(
                Locale.ROOT,
                "%d %-46s %6.2f of %6.2f ms, on a 464 %6.2f of %6.2f%n",
                mode,
                statement,
                ours6128,
                on6128,
                ours464,
                on464);
        assertThat(ours6128).as("6128").isCloseTo(on6128, within(Math.max(0.15 * on6128, 0.2)));
        assertThat(ours464).as("464").isCloseTo(on464, within(Math.max(0.15 * on464, 0.2)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/bench/original.tsv", delimiter = '\t', numLinesToSkip = 1)
    void benchmarkKeepsTheOriginalsPace(String program, String checksum, int originalTicks) throws IOException {
        List<String> printed = new Basic().run(Files.readAllLines(BENCH.resolve(program)));

        assertThat(printed).hasSize(2).first().isEqualTo(checksum);
        double share = Double.parseDouble(printed.get(1)) / originalTicks;
        System.out.printf(Locale.ROOT, "%-12s %5s of %d ticks: %.2f%n", program, printed.get(1), originalTicks, share);
        assertThat(share).isBetween(0.90, 1.10);
    }

    @ParameterizedTest(name = "{0}, FOR {1}: NEXT {2}")
    @CsvSource({
        "CPC6128, i, '', 1.05",
        "CPC6128, i, i, 1.06",
        "CPC6128, i%, '', 0.44",
        "CPC6128, i%, i%, 0.45",
        "CPC464, i, '', 1.06",
        "CPC464, i%, '', 0.56"
    })
    void emptyLoopPassTakesTheOriginalsTime(Model model, String variable, String named, double originalMilliseconds) {
        int passes = 2000;
        String loop = "10 t=TIME:FOR %s=1 TO %d:NEXT %s:WRITE#8,TIME-t".formatted(variable, passes, named);

        double ticks = Double.parseDouble(new Basic(model).run(List.of(loop)).get(0));

        double milliseconds = ticks / TICKS_PER_MILLISECOND / passes;
        System.out.printf(Locale.ROOT, "%s, FOR %-2s: NEXT %-2s %.3f ms%n", model, variable, named, milliseconds);
        assertThat(milliseconds).isCloseTo(originalMilliseconds, withinPercentage(5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"-900,0:DRAW -300,380", "700,0:DRAW 1300,380", "0,-900:DRAW 200,-10", "0,-900:DRAW 600,-520"})
    void lineOutsideTheWindowTakesLessThanAShortOne(String ends) {
        assertThat(milliseconds(Model.CPC6128, 1, "MOVE " + ends))
                .isLessThan(milliseconds(Model.CPC6128, 1, "MOVE 0,0:DRAW 16,10"));
    }

    /**
     * Worked out, not recorded: a level line takes 12.87 ms in mode 1, and the 300 pixels that a sloping one gains in
     * mode 2 take 10.36.
     */
    @ParameterizedTest
    @CsvSource({"0, 7.69", "2, 23.23"})
    void levelLineCostsByThePixelInEveryMode(int mode, double original) {
        assertThat(milliseconds(Model.CPC6128, mode, "MOVE 0,0:DRAW 600,0")).isCloseTo(original, withinPercentage(15));
    }

    /** As the original's times were taken: passes of a loop round the statement, less those round a REM. */
    private static double milliseconds(Model model, int mode, String statement) {
        Basic basic = new Basic(model);
        double empty = Double.parseDouble(basic.run(List.of(
                        "10 MODE " + mode + ":DIM v(20):x=1.5:y=37:k%=5:a$=\"ABCDEFGHIJ\":b$=\"xy\":DATA 12",
                        "20 t=TIME:FOR i=1 TO " + PASSES,
                        "30 REM",
                        "40 NEXT:WRITE#8,TIME-t:END",
                        "90 RETURN"))
                .get(0));
        double full = Double.parseDouble(basic.run(List.of("30 " + statement)).get(0));
        return (full - empty) / TICKS_PER_MILLISECOND / PASSES;
    }
}
