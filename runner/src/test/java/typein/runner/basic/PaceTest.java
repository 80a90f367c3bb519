package typein.runner.basic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** BASIC's pace in emulated time. The original's times were recorded on an emulated 6128 with Amstrad's ROMs. */
class PaceTest {
    private static final Path BENCH = Path.of("src/test/resources/bench");
    private static final double TICKS_PER_MILLISECOND = 0.3;
    private static final double SLOWEST = 1.10;

    /** Programs of these kinds have no clock but BASIC, so they must not be much quicker either. */
    private static final Map<String, Double> QUICKEST = Map.of("loop.bas", 0.90, "game.bas", 0.80, "integer.bas", 0.80);

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/bench/original.tsv", delimiter = '\t', numLinesToSkip = 1)
    void benchmarkKeepsTheOriginalsPace(String program, String checksum, int originalTicks) throws IOException {
        List<String> printed = new Basic().run(Files.readAllLines(BENCH.resolve(program)));

        assertThat(printed).hasSize(2).first().isEqualTo(checksum);
        double share = Double.parseDouble(printed.get(1)) / originalTicks;
        System.out.printf("%-12s %5s of %d ticks: %.2f%n", program, printed.get(1), originalTicks, share);
        assertThat(share).isBetween(QUICKEST.getOrDefault(program, 0.0), SLOWEST);
    }

    @ParameterizedTest(name = "FOR {0}: NEXT {1}")
    @CsvSource({"i, '', 1.05", "i, i, 1.06", "i%, '', 0.44", "i%, i%, 0.45"})
    void emptyLoopPassTakesTheOriginalsTime(String variable, String named, double originalMilliseconds) {
        int passes = 2000;
        String loop = "10 t=TIME:FOR %s=1 TO %d:NEXT %s:WRITE#8,TIME-t".formatted(variable, passes, named);

        double ticks = Double.parseDouble(new Basic().run(List.of(loop)).get(0));

        double milliseconds = ticks / TICKS_PER_MILLISECOND / passes;
        System.out.printf("FOR %-2s: NEXT %-2s %.3f ms%n", variable, named, milliseconds);
        assertThat(milliseconds).isCloseTo(originalMilliseconds, withinPercentage(10));
    }
}
