package typein.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static typein.cli.Run.typein;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import javax.sound.sampled.AudioFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.media.CpcFile;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.cpc.media.TapeFiles.Speed;
import typein.cpc.media.TapeHead;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;

/** Recordings are made of our own tapes, and spoilt by seed. */
class CassetteAudioTest {
    private static final String HELLO = "10 PRINT \"HELLO\";6*7\n";

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        clean               | 1000 | 44100 | PCM_SIGNED   | 16 | 0.8       | 0   | 0 | 0    | 0    | 20  | 20000
        telephone           | 1000 | 8000  | ULAW         | 8  | 0.5       | 0   | 0 | 0.05 | 0.05 | 20  | 20000
        few samples         | 2000 | 11025 | PCM_UNSIGNED | 8  | -0.3      | 1   | 0 | 0.05 | 0.05 | 20  | 20000
        all at once         | 2000 | 44100 | PCM_SIGNED   | 16 | -0.2      | 1   | 1 | 0.15 | 0.05 | 100 | 8000
        loud hiss and hum   | 1000 | 48000 | PCM_SIGNED   | 24 | 0.1       | 0   | 3 | 0.3  | 0.05 | 20  | 20000
        dull and thin       | 2000 | 22050 | PCM_SIGNED   | 16 | 0.5       | 0   | 0 | 0.04 | 0.05 | 300 | 3500
        very quiet          | 2000 | 32000 | PCM_SIGNED   | 16 | 0.003     | 0   | 0 | 0.1  | 0    | 20  | 20000
        overdriven          | 1000 | 22050 | PCM_SIGNED   | 16 | 4         | 0   | 0 | 0    | 0.05 | 20  | 20000
        a dead left channel | 2000 | 96000 | PCM_FLOAT    | 32 | 0 0.4     | 0.2 | 1 | 0.1  | 0.05 | 20  | 20000
        opposite channels   | 2000 | 44100 | PCM_SIGNED   | 32 | 0.4 -0.4  | 0   | 0 | 0.1  | 0.05 | 20  | 20000
        """)
    void aWornRecordingIsListedAndRuns(
            String what,
            int baud,
            int rate,
            String encoding,
            int bits,
            String gains,
            double offset,
            double hum,
            double hiss,
            double wow,
            double bass,
            double treble)
            throws IOException {
        WornTape worn = new WornTape();
        worn.rate = rate;
        worn.encoding = new AudioFormat.Encoding(encoding);
        worn.bits = bits;
        worn.gains =
                Arrays.stream(gains.split(" ")).mapToDouble(Double::parseDouble).toArray();
        worn.offset = offset;
        worn.hum = hum;
        worn.hiss = hiss;
        worn.wow = wow;
        worn.bass = bass;
        worn.treble = treble;
        String text = listing(5) + "60 PRINT 6*7\n";
        Path wav = folder.resolve("a.wav");
        worn.write(TapeFiles.write(List.of(program("A", text)), Speed.valueOf("BAUD_" + baud)), what.hashCode(), wav);
        assertThat(typein("list", wav)).isEqualTo(new Run(0, text, ""));
        assertThat(typein(wav, "--headless").out()).contains(" 42");
    }

    @Test
    void whatMediaWavWritesOpensAgain() throws IOException {
        Path wav = folder.resolve("hello.wav");
        typein("media", "wav", Files.writeString(folder.resolve("hello.bas"), HELLO));
        byte[] before = Files.readAllBytes(wav);
        assertThat(typein("media", "ls", wav).out()).matches("HELLO +20 BASIC\nplays for 0:1\\d\n");
        assertThat(typein("list", wav + ":hello").out()).isEqualTo(HELLO);
        assertThat(typein("check", wav).exit()).isZero();
        assertThat(typein("media", "put", wav, folder.resolve("hello.bas")).err())
                .contains("never changes");
        Run save = typein(wav, "--headless", "-e", "ready", "-e", "type SAVE\"!b\"", "-e", "ready");
        assertThat(save.exit()).isNotZero();
        assertThat(wav).hasBinaryContent(before);
    }

    @Test
    void programsOfOneNameAreLoadedInTurnAndAllGot() throws IOException {
        Path wav = folder.resolve("a.wav");
        CpcFile second = program("", "10 PRINT 9*9\n");
        new WornTape().write(TapeFiles.write(List.of(program("", HELLO), second), Speed.BAUD_2000), 1, wav);
        Run both = typein(wav, "--headless", "-e", "ready", "-e", "type RUN\"!", "-e", "ready", "-e", "screen");
        assertThat(both.out()).containsSubsequence("HELLO 42", " 81");
        typein("media", "get", wav, "--to", folder);
        assertThat(typein("list", folder.resolve("unnamed~1")).out()).isEqualTo(HELLO);
        assertThat(typein("list", folder.resolve("unnamed")).out()).isEqualTo("10 PRINT 9*9\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDropoutIsNamedWithItsTimeAndTheWholeLinesAreGiven(boolean tokens) throws IOException {
        String text = listing(100);
        CpcFile file = tokens
                ? program("LONG", text)
                : CpcFile.ascii("LONG.BAS", text.replace("\n", "\r\n").getBytes(ISO_8859_1));
        WornTape worn = new WornTape();
        worn.rate = 22_050;
        worn.hiss = 0.05;
        worn.fading = seconds -> seconds > 24.5 && seconds < 24.6 ? 0 : 1;
        Path wav = folder.resolve("a.wav");
        worn.write(TapeFiles.write(List.of(file, program("NEXT", HELLO)), Speed.BAUD_2000), 2, wav);
        String fault = "block 2 has a bad checksum at 0:2[45]";

        assertThat(typein("media", "ls", wav).out()).containsPattern("LONG\\S* +damaged " + fault + "\nNEXT +20 BASIC");
        Run list = typein("list", wav);
        assertThat(list.exit()).isOne();
        assertThat(list.err()).containsPattern("a.wav: LONG\\S* is damaged: " + fault);
        List<String> rows = text.lines().toList();
        assertThat(list.out().lines())
                .isSubsetOf(rows)
                .startsWith(rows.get(0))
                .endsWith(rows.get(99))
                .hasSizeBetween(65, 95);
        assertThat(typein("media", "get", wav, "--to", folder).err()).containsPattern(fault);
        assertThat(typein("list", folder.resolve("next")).out()).isEqualTo(HELLO);
        assertThat(typein("list", folder.resolve(tokens ? "long.part" : "long.bas.part"))
                        .out())
                .isEqualTo(list.out());
    }

    /** The headers are laid out as the format's description has them. */
    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "2, 2"})
    void aCswFileIsATape(int version, int packing) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(version == 1 ? 0x20 : 0x36).order(ByteOrder.LITTLE_ENDIAN);
        header.put("Compressed Square Wave\u001A".getBytes(ISO_8859_1))
                .put((byte) version)
                .put((byte) (2 - version));
        if (version == 1) {
            header.putChar((char) 35_000).put((byte) packing);
        } else {
            header.putInt(35_000).putInt(0).put(new byte[] {(byte) packing, 1, 2});
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(header.array());
        try (OutputStream runs = packing == 2 ? new DeflaterOutputStream(bytes) : bytes) {
            for (int length : edges(TapeFiles.write(List.of(program("A", HELLO)), Speed.BAUD_2000))) {
                int samples = Math.round(length / 100f);
                runs.write(samples > 255 ? 0 : samples);
                runs.write(
                        ByteBuffer.allocate(4)
                                .putInt(Integer.reverseBytes(samples))
                                .array(),
                        0,
                        samples > 255 ? 4 : 0);
            }
        }
        Path csw = Files.write(folder.resolve("a.csw"), bytes.toByteArray());
        assertThat(typein("list", csw).out()).isEqualTo(HELLO);
        assertThat(typein(csw, "--headless").out()).contains("HELLO 42");
    }

    @Test
    void aBrokenHeaderGetsOneLineOrIsRead() throws IOException {
        Path wav = folder.resolve("a.wav");
        new WornTape().write(TapeFiles.write(List.of(program("A", HELLO)), Speed.BAUD_2000), 1, wav);
        byte[] sound = Files.readAllBytes(wav);
        System.arraycopy(sound, 400_000, sound, 44, 4000);
        byte[] csw = "Compressed Square Wave\u001A\2\0DD\0\0\0\0\0\0\1\0\0 made by a tester abc".getBytes(ISO_8859_1);
        Random random = new Random(16);
        List<Integer> exits = new ArrayList<>();
        for (int trial = 0; trial < 200; trial++) {
            byte[] bytes = trial % 2 == 0 ? Arrays.copyOf(sound, 4044) : csw.clone();
            int from = trial % 2 == 0 ? 12 : 22;
            bytes[from + random.nextInt(32)] = (byte) (random.nextBoolean() ? random.nextInt() : 0);
            Run run = typein(
                    "media", "ls", Files.write(wav, trial % 5 == 0 ? Arrays.copyOf(bytes, 25 + trial / 5) : bytes));
            exits.add(run.exit());
            assertThat(run.err()).as("trial %d", trial).matches("|typein: \\S+a.wav: [^\n]+; [^\n]+\n");
        }
        assertThat(exits).containsOnly(0, 1);
    }

    private static List<Integer> edges(Tape tape) {
        List<Integer> lengths = new ArrayList<>();
        boolean level = true;
        for (TapeHead head = new TapeHead(tape); head.next(); level = head.level()) {
            lengths.add(head.length() + (head.level() == level ? lengths.remove(lengths.size() - 1) : 0));
        }
        return lengths;
    }

    private static String listing(int lines) {
        Random random = new Random(lines);
        return IntStream.rangeClosed(1, lines)
                .mapToObj(i -> 10 * i + " a=" + random.nextInt(999) + ":b$=\"" + Long.toHexString(random.nextLong())
                        + "\":IF a<0 THEN GOTO " + 10 * i + ":REM the end\n")
                .collect(Collectors.joining());
    }

    private static CpcFile program(String name, String text) {
        return CpcProgram.of(Recogniser.of(new Source("a.bas", text.getBytes(ISO_8859_1))), note -> {})
                .file()
                .named(name);
    }
}
