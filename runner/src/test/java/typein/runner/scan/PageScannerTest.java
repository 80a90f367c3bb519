package typein.runner.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import typein.machine.InputException;

class PageScannerTest {
    private static final Path SAMPLES = Path.of("src/test/resources/typein/runner/scan");
    private static final PrintedPage PLAIN = new PrintedPage(40, 0, 1, 18, 1, 5);

    private final List<String> listing = Files.readAllLines(Path.of("src/test/resources/listings/bomber.bas"))
            .subList(0, 40);
    private final Random random = new Random(17);

    @TempDir
    Path folder;

    PageScannerTest() throws IOException {}

    @Test
    void fourLinesInFiveOfDotMatrixAreExact() throws IOException {
        long exact = 0;
        int pages = 6;
        for (int page = 0; page < pages; page++) {
            exact += exact(scan(file(PrintedPage.any(random).print(listing, random), page % 2 == 0 ? "png" : "jpg")));
        }
        assertThat(exact).isGreaterThanOrEqualTo(pages * listing.size() * 80L / 100);
    }

    /** In faces that are held out of the templates. */
    @ParameterizedTest
    @ValueSource(strings = {"wrapped-at-words.png", "checksums.jpg", "white-on-blue.tif"})
    void nineteenLinesInTwentyOfTypeAreExact(String name) {
        assertThat(exact(scan(SAMPLES.resolve(name)))).isGreaterThanOrEqualTo(38);
    }

    @Test
    void pagesFollowEachOtherWhicheverWayUp() throws IOException {
        BufferedImage second = PLAIN.print(listing.subList(20, 40), random);
        BufferedImage turned = new BufferedImage(second.getHeight(), second.getWidth(), second.getType());
        Graphics2D pen = turned.createGraphics();
        pen.translate(second.getHeight(), 0);
        pen.rotate(Math.PI / 2);
        pen.drawImage(second, 0, 0, null);
        List<Double> progress = new ArrayList<>();
        Scan scan = PageScanner.scan(
                List.of(file(PLAIN.print(listing.subList(0, 20), random), "png"), file(turned, "tif")), progress::add);
        assertThat(exact(scan)).isGreaterThanOrEqualTo(32);
        assertThat(scan.lines().get(0).rows().get(0).page()).isZero();
        assertThat(scan.lines().get(39).rows().get(0).page()).isOne();
        assertThat(progress).isSorted().endsWith(1.0);
    }

    @Test
    void aBlotIsReportedAndLikeCharactersShareAShape() throws IOException {
        BufferedImage page = new PrintedPage(40, 0, 1, 18, 0, 5).print(listing.subList(3, 23), random);
        Graphics2D pen = page.createGraphics();
        pen.setColor(Color.DARK_GRAY);
        pen.fillOval((6 + 7) * 18, (int) ((6 + 1.6) * 18), 16, 19); // The first 0 of hi=500.
        Scan scan = scan(file(page, "png"));
        assertThat(scan.doubts()).anyMatch(doubt -> doubt.contains(":2:8: unsure: in line 50"));

        Scan.Line first = scan.lines().get(0);
        int shape = first.glyphs().get(first.text().indexOf('M')).shape();
        assertThat(scan.lines().stream()
                        .flatMap(line -> line.glyphs().stream())
                        .filter(glyph -> glyph.shape() == shape))
                .hasSizeGreaterThan(4)
                .allMatch(glyph -> glyph.character() == 'M');
    }

    @Test
    void whatShowsNoListingIsRefusedForWhatItIs() throws IOException {
        BufferedImage prose = PLAIN.print(
                IntStream.range(0, 9)
                        .mapToObj(i -> "There is no program on this page.")
                        .toList(),
                random);
        Path picture = file(prose, "png");
        assertRefused(picture, "no BASIC listing was found");
        assertRefused(Files.writeString(folder.resolve("a.pdf"), "%PDF-1.4"), "is a PDF; save its pages");
        byte[] png = Files.readAllBytes(picture);
        assertRefused(Files.write(folder.resolve("cut.png"), Arrays.copyOf(png, png.length / 2)), "damaged");
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(400, 400, BufferedImage.TYPE_BYTE_GRAY), "jpg", jpeg);
        assertRefused(
                Files.write(folder.resolve("cut.jpg"), Arrays.copyOf(jpeg.toByteArray(), jpeg.size() / 2)),
                "part of the picture is missing");
        ByteBuffer.wrap(png).putInt(16, 20_000).putInt(20, 20_000);
        assertRefused(Files.write(folder.resolve("large.png"), png), "the limit is 120 million");
    }

    /** So many pixels are decoded in three bands, and averaged. */
    @Test
    void aLargeColourPictureFitsA96MegabyteHeap() throws IOException {
        BufferedImage page = PLAIN.print(listing.subList(0, 20), random);
        BufferedImage large =
                new BufferedImage(5900, 5900 * page.getHeight() / page.getWidth(), BufferedImage.TYPE_3BYTE_BGR);
        assertThat(large.getWidth() * large.getHeight()).isGreaterThan(26_000_000);
        large.createGraphics().drawImage(page, 0, 0, large.getWidth(), large.getHeight(), null);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-Xmx96m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Printer.class.getName(),
                        file(large, "jpg").toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader text = process.inputReader()) {
            assertThat(text.lines().filter(listing::contains)).hasSizeGreaterThanOrEqualTo(16);
        }
    }

    static final class Printer {
        public static void main(String[] args) {
            System.out.print(scan(Path.of(args[0])).text());
        }
    }

    private static void assertRefused(Path file, String reason) {
        assertThatThrownBy(() -> scan(file))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(reason);
    }

    private static Scan scan(Path file) {
        return PageScanner.scan(List.of(file));
    }

    private long exact(Scan scan) {
        return scan.text().lines().filter(listing::contains).count();
    }

    private Path file(BufferedImage page, String format) throws IOException {
        Path file = Files.createTempFile(folder, "page", "." + format);
        ImageIO.write(page, format, file.toFile());
        return file;
    }
}
