package typein.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.TapeFiles;

class MediaCommandTest {
    @TempDir
    Path folder;

    private String out;
    private String err;

    @ParameterizedTest
    @ValueSource(strings = {"a.dsk", "a.cdt"})
    void putThenGetGivesTheSameBytes(String image) throws IOException {
        byte[] zeros = new byte[256];
        zeros[200] = 26;
        byte[] junk = Arrays.copyOf(Amsdos.store(new CpcFile("OLD", CpcFile.BINARY, 1, 2, new byte[3])), 300);
        junk[99] = 9;
        assertThat(media("new @" + image)).isZero();
        for (byte[] bytes : List.of(zeros, junk, new byte[0], new byte[] {'a', 26, 'b', 26})) {
            Files.write(folder.resolve("f.x"), bytes);
            assertThat(media("put @" + image + " @f.x")).as(err).isZero();
            assertThat(media("get @" + image + " F.X --to @out")).as(err).isZero();
            assertThat(folder.resolve("out/f.x")).hasBinaryContent(bytes);
        }
    }

    @Test
    void lsShowsWhatWasPut() throws IOException {
        Files.writeString(folder.resolve("p.bas"), "10 CLS\n");
        media("new @a.dsk --format system");
        media("put @a.dsk @p.bas");
        assertThat(err).contains("stored as a tokenised program");
        Files.writeString(folder.resolve("p.bas"), "10 CLS:CLS\n");
        media("put @a.dsk @p.bas --basic");
        media("put @a.dsk @p.bas --name 3:code --load 0x8000 --entry &8003");
        assertThat(media("ls @a.dsk")).isZero();
        assertThat(out).isEqualTo("""
                P.BAS                10 BASIC
                P.BAK                 8 BASIC
                3:CODE               11 binary load &8000 entry &8003
                SYSTEM format, 166K free
                """);
    }

    @Test
    void aRecordingIsNotReplacedByItsOwnCopy() throws IOException {
        Files.writeString(folder.resolve("p.bas"), "10 fill=3\n");
        assertThat(media("wav @p.bas")).isZero();
        assertThat(err).contains("taken for a CPC 464");
        assertThat(media("wav @p.wav")).isOne();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("p.bas", "p.wav");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF10 CLS\r\n",
                "10 PRINT \"£\"\r\n",
                "Title\r\n10 CLS\r\n",
                "10 CLS\r\n20 CLS\n30 END\r\n",
                "10 CLS\r\n20 END",
                "```\n10 CLS\n```\n"
            })
    void aListingThatACpcWouldMisreadIsTokenised(String text) throws IOException {
        Files.writeString(folder.resolve("p.bas"), text);
        media("new @a.dsk");
        assertThat(media("put @a.dsk @p.bas")).as(err).isZero();
        media("ls @a.dsk");
        assertThat(out).contains(" BASIC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"10 CLS\r\n", "10 CLS\r", "10 PRINT \"a\nb\u00E4\u0096\"\r\n\u001Ajunk", "scores\n"})
    void whatACpcCanLoadAndWhatIsNoListingKeepTheirBytes(String codes) throws IOException {
        Files.writeString(folder.resolve("p.bas"), codes, StandardCharsets.ISO_8859_1);
        media("new @a.dsk");
        media("put @a.dsk @p.bas");
        media("get @a.dsk P.BAS --to @out");
        assertThat(folder.resolve("out/p.bas")).hasSameBinaryContentAs(folder.resolve("p.bas"));
    }

    @Test
    void aNameInAnImageStaysInTheFolder() throws IOException {
        List<CpcFile> files = List.of(CpcFile.ascii("../../UP", new byte[1]), CpcFile.ascii("/ROOT", new byte[1]));
        Files.write(
                folder.resolve("a.cdt"),
                TapeFiles.write(files, TapeFiles.Speed.BAUD_2000).image());
        assertThat(media("get @a.cdt --to @x/y")).isZero();
        try (Stream<Path> all = Files.walk(folder)) {
            assertThat(all.filter(Files::isRegularFile))
                    .containsExactlyInAnyOrder(
                            folder.resolve("a.cdt"), folder.resolve("x/y/_._.._up"), folder.resolve("x/y/_root"));
        }
    }

    @Test
    void aListingBecomesAudio() throws Exception {
        Files.writeString(folder.resolve("p.bas"), "10 CLS\n");
        assertThat(media("wav @p.bas")).isZero();
        AudioFileFormat wav =
                AudioSystem.getAudioFileFormat(folder.resolve("p.wav").toFile());
        assertThat(wav.getFormat().getSampleRate()).isEqualTo(44_100);
        // Two pauses of 2.5 s, two leaders of 2.7 s, and two segments of mostly zeros, 1.4 s each.
        assertThat(wav.getFrameLength() / 44_100.0).isBetween(13.2, 13.6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ls @none.dsk                   | 1 | none.dsk: no such file
        ls @long-name.text             | 1 | name a disc or tape image
        new @a.dsk                     | 1 | exists already
        new @b.txt                     | 1 | end the name in .dsk
        get @a.dsk x                   | 1 | holds no file x
        put @a.dsk @long-name.text     | 1 | try --name LONG-NAM.TEX
        put @a.dsk @a.dsk              | 1 | no room for A.DSK
        put @a.dsk @a.dsk --load 1     | 1 | past the end of memory
        put @a.dsk @a.dsk --entry 1    | 2 | --entry needs --load
        put @a.dsk @a.dsk --load 70000 | 2 | is no address
        wav @long-name.text @a.dsk     | 1 | not replaced with a WAV
        """)
    void whatCannotBeDoneGetsOneLineAndChangesNothing(String command, int exit, String message) throws IOException {
        media("new @a.dsk");
        Files.writeString(folder.resolve("long-name.text"), "10 CLS");
        byte[] before = Files.readAllBytes(folder.resolve("a.dsk"));
        assertThat(media(command)).isEqualTo(exit);
        assertThat(err).hasLineCount(1).contains(message);
        assertThat(folder.resolve("a.dsk")).hasBinaryContent(before);
    }

    /** A word that starts with an at sign is a file in the folder. */
    private int media(String command) {
        ByteArrayOutputStream results = new ByteArrayOutputStream();
        ByteArrayOutputStream notes = new ByteArrayOutputStream();
        String[] words = Stream.of(("media " + command).split(" "))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        int exit = Main.run(new Terminal(InputStream.nullInputStream(), results, notes), words);
        out = results.toString(StandardCharsets.UTF_8);
        err = notes.toString(StandardCharsets.UTF_8);
        return exit;
    }
}
