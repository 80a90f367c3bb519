package typein.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.media.TapeFiles;
import typein.export.Chromium;
import typein.export.Export;
import typein.runner.cpc.Wanted;
import typein.runner.files.Recogniser;
import typein.runner.session.MachineKind;

/** The engine in a browser against the same code on the JVM, which other tests hold to the right answers. */
@EnabledIfSystemProperty(named = "typein.full", matches = "true")
class SameAsJvmTest {
    private static final Path ROOT = Path.of(System.getProperty("typein.root"));
    private static final Path CASES = ROOT.resolve("runner/src/test/resources/cases");
    /** Of the CPC's cases, every so many are run. 1 runs them all. */
    private static final int STRIDE = Integer.getInteger("typein.stride", 4);

    private static final int DAMAGED_COPIES = Integer.getInteger("typein.copies", 6);
    private static final String SLIPS =
            "0O1lI5S8B;:,.\"'()$%&#=<>+-*/ \t\n\u00A0\u2009\u200B\u00AD\u0001éÉ£×÷→√Σπ“”−😀\u0301";
    private static final String SHELF = """
            const [name, files] = arguments;
            const shelf = {name, chosen: '', names: () => Object.keys(files), write() {},
              read: name => Int8Array.from(atob(files[name]), c => c.charCodeAt(0))};
            """;

    private static Chromium browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path pages) {
        new Export(note -> {}, TapeFiles.Speed.BAUD_1000, Wanted.ANY)
                .write(MachineKind.HP32S.readBundled("loan.hp32s"), pages.resolve("page.html"));
        browser = new Chromium(pages);
        browser.open(pages.resolve("page.html"));
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    static Stream<Path> caseFiles() throws IOException {
        return filesIn(CASES, ".*\\.txt").stream().map(CASES::relativize);
    }

    /** To the microsecond of emulated time. */
    @ParameterizedTest
    @MethodSource("caseFiles")
    void casesPrintTheSame(Path name) throws IOException {
        Map<String, String> files = new HashMap<>();
        // A shelf has no folders.
        Path file = put(name, Files.readString(CASES.resolve(name)).replace(" tapes/", " "), files);
        for (Path tape : filesIn(CASES, ".*\\.cdt")) {
            put(tape, Files.readAllBytes(tape), files);
        }
        String machine = name.startsWith("cpc464") ? "464" : name.endsWith("saturn.txt") ? "saturn" : "";
        int stride = name.startsWith("hp32s") ? 1 : STRIDE;

        Object inPage = browser.script(
                SHELF + "return typein.engine.cases(shelf, arguments[2], arguments[3])",
                file.getFileName().toString(),
                files,
                machine,
                stride);

        assertThat(withoutFolder(inPage))
                .startsWith("===")
                .isEqualTo(withoutFolder(ParityProbe.cases(file, machine, stride)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.dsk", "x.cdt", "x.sna", "jeu.bas"})
    void filesOpenTheSame(String name) throws IOException {
        Map<String, String> files = new HashMap<>();
        put(Path.of("plan.dat"), "CHATEAU\n", files);
        Path listing = put(Path.of("jeu.bas"), """
                10 OPENIN "!plan.dat":LINE INPUT#9,a$:CLOSEIN
                20 PRINT a$;" été à côté";SQR(2):GOTO 30
                """, files);
        Path file = folder.resolve(name);
        if (!file.equals(listing)) {
            new Export(note -> {}, TapeFiles.Speed.BAUD_1000, Wanted.ANY).write(Recogniser.read(listing), file);
            put(file, Files.readAllBytes(file), files);
        }
        Path cases = put(Path.of("open.txt"), "=== open\nopen " + name + "\nready\nscreen\nmachine\n---\n", files);

        Object inPage = browser.script(SHELF + "return typein.engine.cases(shelf, '', 1)", "open.txt", files);

        assertThat(withoutFolder(inPage)).contains("Ready").isEqualTo(withoutFolder(ParityProbe.cases(cases, "", 1)));
    }

    @Test
    void bothCheckersFindTheSameInSoundAndDamagedListings() throws IOException {
        Path shared = Path.of(System.getProperty("typein.shared"));
        List<Path> listings = new ArrayList<>(filesIn(ROOT.resolve("tapes"), ".*"));
        listings.addAll(filesIn(shared.resolve("hp32s/listings"), ".*(?<!\\.md)"));
        listings.addAll(filesIn(shared.resolve("cpc/scanned"), ".*\\.(bas|txt)"));
        listings.addAll(filesIn(shared.resolve("faults/inputs"), ".*\\.(bas|rtf)"));
        Random random = new Random(1985);
        SoftAssertions all = new SoftAssertions();
        int findings = 0;
        for (Path listing : listings) {
            byte[] bytes = Files.readAllBytes(listing);
            for (int copy = 0; copy <= (bytes.length < 6000 ? DAMAGED_COPIES : 0); copy++) {
                Map<String, String> files = new HashMap<>();
                Path file = put(listing, copy == 0 ? bytes : damaged(bytes, random), files);
                String onJvm = withoutFolder(ParityProbe.check(file));
                Object inPage = browser.script(
                        SHELF + "try { return typein.engine.check(shelf) } catch (e) { return e.stack }",
                        file.getFileName().toString(),
                        files);
                all.assertThat(withoutFolder(inPage))
                        .as("%s, copy %d", listing, copy)
                        .isEqualTo(onJvm);
                findings += onJvm.split(": (error|warning): ").length - 1;
            }
        }

        all.assertAll();
        assertThat(findings).isGreaterThan(500);
    }

    /** With slips of the hand and of a word processor, in one of the encodings that people save in. */
    private static byte[] damaged(byte[] listing, Random random) {
        List<String> characters = new ArrayList<>(new String(listing, StandardCharsets.UTF_8)
                .codePoints()
                .mapToObj(Character::toString)
                .toList());
        int[] slips = SLIPS.codePoints().toArray();
        for (int i = 0; i < 8; i++) {
            int at = random.nextInt(characters.size());
            String slip = Character.toString(slips[random.nextInt(slips.length)]);
            characters.set(at, List.of("", slip, characters.get(at) + slip).get(random.nextInt(3)));
        }
        var charsets = List.of(
                StandardCharsets.UTF_8, StandardCharsets.UTF_8, StandardCharsets.UTF_16, StandardCharsets.ISO_8859_1);
        return String.join("", characters).getBytes(charsets.get(random.nextInt(charsets.size())));
    }

    private Path put(Path name, String text, Map<String, String> files) throws IOException {
        return put(name, text.getBytes(StandardCharsets.UTF_8), files);
    }

    /** Both sides get the file. */
    private Path put(Path name, byte[] bytes, Map<String, String> files) throws IOException {
        files.put(name.getFileName().toString(), Base64.getEncoder().encodeToString(bytes));
        return Files.write(folder.resolve(name.getFileName()), bytes);
    }

    private String withoutFolder(Object report) {
        return report.toString().replace(folder + File.separator, "").replaceAll("/shelf-\\d+/", "");
    }

    private static List<Path> filesIn(Path root, String regex) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> file.toString().matches(regex))
                    .sorted()
                    .toList();
        }
    }
}
