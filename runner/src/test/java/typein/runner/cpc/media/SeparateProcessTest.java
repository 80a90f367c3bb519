package typein.runner.cpc.media;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import typein.cpc.Model;
import typein.cpc.media.DiscFormat;
import typein.machine.InputException;
import typein.runner.files.HostFiles;
import typein.runner.files.Recogniser;

/** What can be shown only with a process of its own: being killed, and a small heap. */
@Timeout(120)
class SeparateProcessTest {
    private static final int KILLS = 3;
    private static final int FILE_BYTES = 3000;
    private static final String TAPE = "5A5854617065211A0114";

    @TempDir
    Path folder;

    /** The image is also read all the while, which sees what a kill at each of those moments would leave. */
    @Test
    void aKillDuringSavesLeavesAWholeImageWithEverySaveThatReturned() throws Exception {
        Random random = new Random(KILLS);
        for (int kill = 0; kill < KILLS; kill++) {
            Path disc = folder.resolve(kill + ".dsk");
            MediaFiles.create(disc, DiscFormat.DATA);
            Process process = start(Saver.class, disc);
            try (BufferedReader reports = process.inputReader()) {
                int saved = Integer.parseInt(reports.readLine());
                for (int looks = 20 + random.nextInt(100); looks > 0; looks--) {
                    saved = reports.ready() ? Integer.parseInt(reports.readLine()) : saved;
                    assertHoldsVersion(disc, saved);
                }
                assertThat(process.isAlive()).isTrue();
                process.destroyForcibly().waitFor();
                assertHoldsVersion(disc, saved);
            } finally {
                process.destroyForcibly();
            }
        }
    }

    private static void assertHoldsVersion(Path disc, int atLeast) {
        byte[] data =
                new MediaFiles(Recogniser.read(disc + ":F.BIN")).chosenFile().data();
        assertThat(data).hasSize(FILE_BYTES).endsWith(data[0]);
        assertThat(data[0] & 0xFF).isGreaterThanOrEqualTo(atLeast);
    }

    @Test
    void hostileLengthsFitA96MegabyteHeap() throws Exception {
        Process process = start(Reader.class, folder);
        try (BufferedReader reports = process.inputReader()) {
            assertThat(reports.lines().map(line -> line.replaceFirst(".*image(.dsk)?: ", "")))
                    .satisfiesExactly(
                            line -> assertThat(line).contains("more blocks or pulses"),
                            line -> assertThat(line).contains("more blocks or pulses"),
                            line -> assertThat(line).contains("more blocks or pulses"),
                            line -> assertThat(line).contains("no whole block"),
                            line -> assertThat(line).isEqualTo("inserted"),
                            line -> assertThat(line).contains("cut short in track 0"),
                            line -> assertThat(line).contains("larger than the limit of 8 MB"));
        } finally {
            process.destroyForcibly();
        }
    }

    private static Process start(Class<?> main, Path argument) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                        java,
                        "-Xmx96m",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName(),
                        argument.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    /** Saves one version of a file after another, and prints the number of each when BASIC is back at Ready. */
    static final class Saver {
        public static void main(String[] args) {
            Desk desk = new Desk(Path.of(""), Model.CPC6128);
            desk.session.media().insert(Recogniser.read(Path.of(args[0])));
            for (int version = 1; version < 256; version++) {
                desk.type("POKE 16384," + version + ":POKE " + (16383 + FILE_BYTES) + "," + version
                        + ":SAVE\"f\",B,16384," + FILE_BYTES);
                System.out.println(version);
            }
        }
    }

    /** Inserts images that claim or unpack to far more than they hold, and prints what is said of each. */
    static final class Reader {
        public static void main(String[] args) throws IOException {
            Desk desk = new Desk(Path.of(args[0]), Model.CPC6128);
            ByteArrayOutputStream bomb = new ByteArrayOutputStream();
            try (DeflaterOutputStream out = new DeflaterOutputStream(bomb)) {
                for (int megabyte = 0; megabyte < 17; megabyte++) {
                    out.write(filled("", 1, 1 << 20));
                }
            }
            String csw =
                    "18" + HexFormat.of().toHexDigits(Integer.reverseBytes(bomb.size() + 10)) + "000044AC000200000000";
            int most = HostFiles.MAX_IMAGE_BYTES;
            List<Supplier<byte[]>> images = List.of(
                    () -> filled(TAPE, 0x20, most), // millions of pauses
                    () -> filled(TAPE + csw + HexFormat.of().formatHex(bomb.toByteArray()), 0, 1 << 16),
                    () -> filled(TAPE + "24FFFF" + "1401000200080000000010", 0x25, (1 << 20) + 25),
                    () -> filled(TAPE + "35" + "41".repeat(16) + "FFFFFFFF", 0, 100),
                    () -> filled(TAPE + "154F00000008EDFF7F", 0x55, most), // 67 million samples
                    () -> filled(HexFormat.of().formatHex(Desk.bytes("EXTENDED" + " ".repeat(40))) + "6602", 0xFF, 999),
                    () -> filled(TAPE, 0, most + 1));
            for (Supplier<byte[]> image : images) {
                try {
                    desk.session.media().insert(Recogniser.read(desk.write("image", image.get())));
                    System.out.println("inserted");
                } catch (InputException e) {
                    System.out.println(e.getMessage());
                }
            }
        }

        private static byte[] filled(String start, int filler, int length) {
            byte[] head = HexFormat.of().parseHex(start);
            byte[] bytes = Arrays.copyOf(head, length);
            Arrays.fill(bytes, head.length, length, (byte) filler);
            return bytes;
        }
    }
}
