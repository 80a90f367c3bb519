package typein.runner.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Token;
import typein.cpc.basic.Tokeniser;
import typein.cpc.mend.Mended;
import typein.cpc.mend.Mender;

/** Whole listings, spoilt and mended. {@code -Dtypein.samples=N} tries more seeds, and prints the figures and misses. */
class MendCorpusTest {
    private static final Path ROOT = Path.of(System.getProperty("typein.root"));
    private static final int SEEDS = Integer.getInteger("typein.samples", 1);

    static List<Path> listings() throws IOException {
        List<Path> all = new ArrayList<>();
        for (String folder : System.getProperty(
                        "typein.listings", "runner/src/test/resources/listings,benchmarks/listings,tapes")
                .split(",")) {
            try (Stream<Path> files = Files.list(ROOT.resolve(folder))) {
                files.filter(file -> file.toString().endsWith(".bas")).sorted().forEach(all::add);
            }
        }
        return all;
    }

    @Test
    void soundListingsComeBackAsTheyAre() throws IOException {
        for (Path file : listings()) {
            String text = Files.readString(file);
            Mended mended = Mender.mend(text);
            assertThat(mended.changes()).as(file.toString()).isEmpty();
            assertThat(mended.text()).isEqualToNormalizingNewlines(text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"maze-1.txt", "maze-2.txt", "maze-3.txt"})
    void theScannedMazeComesBackWhole(String name) throws IOException {
        Mended mended = Mender.mend(Files.readString(
                ROOT.resolve("runner/src/test/resources/listings").resolve(name)));
        assertThat(mended.text())
                .isEqualToNormalizingNewlines(Files.readString(ROOT.resolve("benchmarks/listings/maze.bas")));
        assertThat(mended.doubts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0.3, false, 255", "1, false, 255", "0.5, false, 40", "0.3, true, 255"})
    void nineInTenSpoiltLinesAreRestored(double rate, boolean isTypist, int width) throws IOException {
        int spoilt = 0;
        int restored = 0;
        int sound = 0;
        List<String> misses = new ArrayList<>();
        List<String> harmed = new ArrayList<>();
        for (Path file : listings()) {
            for (int seed = 0; seed < SEEDS; seed++) {
                List<String> lines = Files.readAllLines(file);
                Spoiler spoiler = new Spoiler(31L * lines.hashCode() + seed, rate, isTypist);
                List<String> read = lines.stream().map(spoiler::line).toList();
                List<String> mended =
                        Mender.mend(spoiler.page(read, width)).text().lines().toList();
                for (int i = 0; i < lines.size(); i++) {
                    String line = lines.get(i);
                    boolean isSound = read.get(i).equals(line);
                    String got = mended.stream()
                            .filter(row -> row.startsWith(line.split(" ")[0] + " "))
                            .findFirst()
                            .orElse("");
                    sound += isSound ? 1 : 0;
                    spoilt += isSound ? 0 : 1;
                    if (meaning(got).equals(meaning(line))) {
                        restored += isSound ? 0 : 1;
                    } else {
                        (isSound ? harmed : misses).add(difference(line, read.get(i), got));
                    }
                }
            }
        }
        if (SEEDS > 1) {
            misses.forEach(miss -> System.out.println("missed " + miss));
            harmed.forEach(harm -> System.out.println("harmed " + harm));
            System.out.printf(
                    "rate %s, typist %s, width %d: %d of %d restored (%.1f%%), %d of %d sound lines differ%n",
                    rate, isTypist, width, restored, spoilt, 100.0 * restored / spoilt, harmed.size(), sound);
        }
        assertThat(restored).as("%s", misses).isGreaterThanOrEqualTo(spoilt * 9 / 10);
        // A sound line may be joined to another or get a speck, or a name of its may be misread where it is set.
        assertThat(harmed).hasSizeLessThanOrEqualTo(sound / 100);
    }

    /** Blanks count only in strings. */
    private static String meaning(String line) {
        return Tokeniser.tokens(line.strip(), Dialect.BASIC_1_1).stream()
                .map(token ->
                        token.kind() == Token.Kind.PLAIN_TEXT ? token.text().strip() : token.text())
                .collect(Collectors.joining(" "));
    }

    private static String difference(String line, String read, String got) {
        int at = Math.max(0, Arrays.mismatch(line.toCharArray(), got.toCharArray()) - 14);
        return Stream.of(line, read, got)
                .map(text -> text.substring(Math.min(at, text.length()), Math.min(at + 34, text.length())))
                .collect(Collectors.joining("   ¦   "));
    }
}
