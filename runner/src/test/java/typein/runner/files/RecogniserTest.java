package typein.runner.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Dsk;

class RecogniserTest {
    private static final byte[] DISC = Dsk.write(DiscFormat.DATA.blank());
    private static final byte[] LISTING = bytes("10 PRINT 1\n20 END\n");
    private static final byte[] MANUAL = bytes("How to play\n\nPress any key.\n");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(textBlock = """
        RIFF1234AMS!cb00, a CPC Plus cartridge
        HXCPICFE,         an HFE flux image
        CAPS~~~,          an IPF disc image
        %PDF-1.4,         a PDF document
        GIF89a,           a GIF picture
        fLaC,             a FLAC recording
        <!DOCTYPE html>,  a web page
        """)
    void anotherFormatIsNamedWhateverItsNameAndSize(String start, String name) throws IOException {
        Path file = write("game.bas", bytes(start.replace('~', '\0') + "\n10 PRINT 1".repeat(1 << 20)));
        assertThatThrownBy(() -> Recogniser.read(file))
                .hasMessageStartingWith(file + ": this is " + name)
                .hasMessageContaining("; ");
    }

    @Test
    void contentCountsBeforeTheName() throws IOException {
        assertThat(Recogniser.read(write("game.bas", DISC))).isInstanceOf(Content.DiscImage.class);
        assertThat(Recogniser.read(write("notes.doc", LISTING))).isInstanceOf(Content.BasicText.class);
        assertThat(Recogniser.read(write("p.txt", bytes("A01 LBL A\nA02 SIN\nA03 RTN\n"))))
                .isInstanceOf(Content.CalculatorText.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        10 a=a+1:b=sin(a):goto 10;                    true
        Snake~by a reader~10 FOR i=1 TO 9:PLOT~i,i~20 |DISC; true
        1 Buy milk~2 Post the letter;                 false
        100 200~300 400;                              false
        """)
    void aListingHasLinesThatStartAsBasicDoes(String rows, boolean listing) {
        Content content = Recogniser.of(new Source("p.txt", bytes(rows.replace('~', '\n'))));
        assertThat(((Content.BasicText) content).isListing()).isEqualTo(listing);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 LBL A~2 INPUT A~3 INPUT B~4 +~5 RTN",
                "01 INPUT A~02 INPUT B~03 +~04 RTN",
                "01 x=0?~02 SQRT~03 LN~04 ABS~05 STOP",
                "1 SIN~2 +~3 COS~4 *~5 -",
                "1 XEQ E~2 ABS~3 10^x~4 XEQ D~5 ABS",
                "INPUT A~x=0?~STOP~INPUT B~x=y?~RTN"
            })
    void aCalculatorListingMayLookLikeBasic(String rows) {
        assertThat(Recogniser.of(new Source("p.txt", bytes(rows.replace('~', '\n')))))
                .isInstanceOf(Content.CalculatorText.class);
    }

    @Test
    void tokensNeedNeitherHeaderNorClosingZeros() throws IOException {
        String end = "06000A009800"; // 10 END
        Content content = Recogniser.read(write("p", HexFormat.of().parseHex(end)));
        assertThat(((Content.Stored) content).file().data()).asHexString().isEqualTo(end + "0000");
    }

    @Test
    void aZipGivesItsOneImageOrElseItsOneListing() throws IOException {
        Path withDisc = zip("a.zip", Map.of("x/game.dsk", DISC, "game.bas", LISTING, "__MACOSX/._game.dsk", DISC));
        assertThat(Recogniser.read(withDisc).source().name()).isEqualTo(withDisc + ":x/game.dsk");
        Path withListing = zip("b.zip", Map.of("README.txt", MANUAL, "game.txt", LISTING));
        assertThat(Recogniser.read(withListing).source().bytes()).isEqualTo(LISTING);
    }

    @Test
    void textThatNoCpcHoldsIsNotTakenForAZipsListing() throws IOException {
        Path zip = zip("a.zip", Map.of("scores.txt", bytes("1 a\n".repeat(250_000)), "game.txt", LISTING));
        assertThat(Recogniser.read(zip).source().bytes()).isEqualTo(LISTING);
    }

    @Test
    void aZipOfSeveralAsksWhichAndUnpacksNothing() throws IOException {
        Path zip = zip("a.zip", Map.of("../one.bas", LISTING, "two.bas", bytes("10 CLS\n")));
        assertThatThrownBy(() -> Recogniser.read(zip)).hasMessageContainingAll("several files", "one.bas", "two.bas");
        assertThat(Recogniser.read(zip + ":ONE.BAS").source().bytes()).isEqualTo(LISTING);
        assertThat(folder.toFile().list()).containsExactly("a.zip");
        assertThat(folder.resolveSibling("one.bas")).doesNotExist();
    }

    @Test
    void aWordProcessorsDocumentIsNotCalledAZip() throws IOException {
        for (String part : new String[] {"word/document.xml", "content.xml"}) {
            Path document = zip("game.docx", Map.of(part, bytes("<?xml version=\"1.0\"?><p>10 CLS</p>")));
            assertThatThrownBy(() -> Recogniser.read(document)).hasMessageEndingWith("as plain text");
        }
    }

    @Test
    void aZipThatUnpacksToTooMuchIsRefused() throws IOException {
        Path zip = zip("a.zip", Map.of("game.dsk", new byte[HostFiles.MAX_IMAGE_BYTES + 1]));
        assertThatThrownBy(() -> Recogniser.read(zip)).hasMessageContaining("8 MB in one file");
    }

    @Test
    void theLimitIsExact() throws IOException {
        Path file = write("file", new byte[2048]);
        assertThat(HostFiles.read(file, 2048)).hasSize(2048);
        assertThatThrownBy(() -> HostFiles.read(file, 2047)).hasMessageContaining("larger than the limit");
    }

    private Path write(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes);
    }

    private Path zip(String name, Map<String, byte[]> members) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            for (Map.Entry<String, byte[]> member : members.entrySet()) {
                out.putNextEntry(new ZipEntry(member.getKey()));
                out.write(member.getValue());
            }
        }
        return folder.resolve(name);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }
}
