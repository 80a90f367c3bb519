package typein.cpc.media;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static typein.cpc.media.Samples.cdt;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.media.TapeFiles.Found;
import typein.cpc.media.TapeFiles.Speed;
import typein.machine.InputException;

/** Expected pulses are worked out from the TZX 1.20 block layouts: L or H, then the length in T-states. */
class TapeFormatTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        tone              | 12 0A00 0300                                   | L10 H10 L10
        pulses            | 13 02 0500 0001                                | L5 H256
        turbo, 2 bits     | 11 0900 0200 0300 0400 0800 0200 02 0000 010000 80 | L9 H9 L2 H3 L8 H8 L4 H4
        pure data         | 14 0400 0800 03 0000 010000 5F                 | L4 H4 L8 H8 L4 H4
        samples           | 15 0700 0000 03 010000 DF 12 0100 0100         | H7 H7 L7 L1
        pause ends a pulse| 12 0A00 0100 20 0300 12 0A00 0100              | L10 H3500 L7000 H10
        edge after pauses | 20 6400 20 0200 12 7808 0200                   | L3500 L346500 L3500 L3500 H2168 L2168
        pause of 0        | 12 0A00 0100 20 0000 12 0B00 0100              | L10 H11
        text and groups   | 21 01 41 30 02 4142 31 05 01 41 32 0100 00 33 01 000000 22 12 0A00 0100 | L10
        unknown and rare  | 5A 585461706521 1A 0114 34 0000000000000000 2A 00000000 28 0100 00 77 01000000 FF 12 0A00 0100 | L10
        loop              | 24 0300 12 0A00 0100 25 12 0B00 0100           | L10 H10 L10 H11
        jump              | 23 0200 12 0A00 0100 12 0B00 0100              | L11
        endless jump      | 12 0A00 0100 23 FFFF                           | L10 H10
        calls             | 26 0200 0300 0300 12 0A00 0100 23 0300 12 0B00 0100 27 | L11 H11 L10
        set level         | 2B 01000000 01 12 0A00 0200                    | H1 H10 L10
        CSW runs          | 18 10000000 0000 305705 01 02000000 03 00 00010000 | L30 H2560
        generalised       | 19 1F000000 0000 01000000 01 01 02000000 02 02 000900 000200 0004000000 0308000600 40 | L9 H9 L4 H8 L6
        text at the end   | 12 0A00 0100 46726F6D20757321                  | L10
        """)
    void blocksPlayAsPulses(String what, String blocks, String expected) {
        List<String> pulses = new ArrayList<>();
        for (TapeHead head = new TapeHead(Cdt.read(cdt(blocks))); head.next(); ) {
            pulses.add((head.level() ? "H" : "L") + head.length());
        }
        assertThat(String.join(" ", pulses)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"00, 8063", "FF, 3223"})
    void aStandardBlockHasTheSpectrumsLeader(String firstByte, int leader) {
        assertThat(lengths(Cdt.read(cdt("10 0000 0100" + firstByte))))
                .hasSize(leader + 2 + 16)
                .startsWith(2168)
                .containsSequence(2168, 667, 735);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "30 01 41",
                "20 E803 11 0900",
                "14 0400 0800 08 0000 FFFFFF 00",
                "24 FFFF 12 0100 FFFF 12 0100 FFFF 25",
                "24 0900 12 0010 FFFF 20 0100 25",
                "26 0100 0000",
                "19 0E000000 0000 00000000 00 00 FFFFFFFF 00 01",
                "18 0B000000 0000 305705 02 02000000 55"
            })
    void brokenAndBoundlessTapesAreRefused(String blocks) {
        assertThatThrownBy(() -> Cdt.read(cdt(blocks)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("tape image is broken");
    }

    /** The CRC's check value for these digits is the published one, inverted. */
    @Test
    void theCrcIsCcitts() {
        assertThat(~Crc16.of(Bytes.of("123456789"), 0, 9) & 0xFFFF).isEqualTo(0xD64E);
    }

    @Test
    void aFileIsWrittenAsStandardRecords() {
        byte[] image = TapeFiles.write(List.of(CpcFile.basic("zeros", new byte[256])), Speed.BAUD_2000)
                .image();
        assertThat(image)
                .containsSequence(Samples.hex("11 8E04 4702 4702 4702 8E04 0010 08 1000 070100 2C 5A45524F53 00"))
                .containsSequence(Samples.hex("01 FF 00 0001 7001 FF 0001 0000"))
                .endsWith(Samples.hex("0000 BE17 FFFFFFFF"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 256, 2048, 2049, 5000})
    void filesComeBackFromTheirPulses(int length) {
        List<CpcFile> files =
                List.of(Samples.binary("A LONG TAPE NAME", length), CpcFile.ascii("", new byte[] {0, 26}));
        assertThat(TapeReader.read(TapeFiles.write(files, Speed.BAUD_1000)))
                .containsExactly(new Found(files.get(0), List.of()), new Found(files.get(1), List.of()));
    }

    @Test
    void aDamagedBlockLeavesAFileThatIsNotWhole() {
        byte[] image = TapeFiles.write(List.of(Samples.binary("A", 3000)), Speed.BAUD_2000)
                .image();
        image[image.length - 100] ^= 1;
        Found found = TapeReader.read(Cdt.read(image)).get(0);
        assertThat(found.file().data()).hasSize(2048 + 768);
        assertThat(found.holes()).containsExactly(new TapeFiles.Hole(2816, 184, "block 2 has a bad checksum at 0:24"));
    }

    /**
     * Records alternate: the header of block 1, its data, and so on; B starts at record 6. At 2000 baud the first header
     * ends after 4.6 s, and a block with its gap takes 14.3 s.
     */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
        spoil | 0   | A 2952 block 1 has a bad checksum at 0:04; B 10
        spoil | 2   | A 2952 block 2 has a bad checksum at 0:18; B 10
        spoil | 4   | A 4096 block 3 has a bad checksum at 0:33; B 10
        spoil | 6   | A 5000;  0 a header has a bad checksum at 0:43
        drop  | 0 1 | A 2952 block 1 is missing before 0:14; B 10
        drop  | 3   | A 2952 block 2 has no data after 0:18; B 10
        drop  | 4 5 | A 4096 block 3 is missing after 0:28; B 10
        twice | 3   | A 5000; B 10
        """)
    void whatIsLostIsNamedWithItsTime(String harm, String places, String expected) {
        byte[] image = TapeFiles.write(List.of(Samples.binary("A", 5000), Samples.binary("B", 10)), Speed.BAUD_2000)
                .image();
        List<byte[]> records = new ArrayList<>();
        for (int at = 13; at < image.length; at += records.get(records.size() - 1).length) {
            records.add(Arrays.copyOfRange(image, at, at + 19 + Bytes.u24(image, at + 16)));
        }
        for (String place : places.split(" ")) {
            int index = Integer.parseInt(place);
            switch (harm) {
                case "spoil" -> records.get(index)[40] ^= 1;
                case "drop" -> records.set(index, new byte[0]);
                default -> records.addAll(index + 1, List.copyOf(records.subList(index - 1, index + 1)));
            }
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(image, 0, 13);
        records.forEach(out::writeBytes);
        assertThat(TapeReader.read(Cdt.read(out.toByteArray())).stream()
                        .map(found -> found.file().name() + " " + found.file().data().length
                                + found.holes().stream()
                                        .map(hole -> " " + hole.fault())
                                        .collect(joining()))
                        .collect(joining("; ")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {CpcFile.BINARY, CpcFile.PROTECTED})
    void junkInAHeaderAndAfterTheDataSurvivesATape(int type) {
        byte[] stored = Arrays.copyOf(Amsdos.store(new CpcFile("OTHER", type, 1, 2, Samples.noise(300))), 512);
        stored[100] = 7;
        stored[511] = 9;
        Tape tape = Tape.blank().followedBy(TapeFiles.writeStored("game", stored, Speed.BAUD_2000));
        assertThat(TapeFiles.stored(tape, TapeReader.read(tape).get(0).file())).isEqualTo(stored);
    }

    @Test
    void aTapeWithVersion1OfOurCustomBlockStillGivesItsFile() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("note-version-1.cdt")) {
            Tape tape = Cdt.read(in.readAllBytes());
            byte[] stored = TapeFiles.stored(tape, TapeReader.read(tape).get(0).file());
            assertThat(stored).hasSize(135).startsWith(Bytes.of("\0OLD ")).endsWith(Bytes.of("abctail"));
            assertThat(stored[100]).isEqualTo((byte) 7);
        }
    }

    @Test
    void pulsesThatAreNoRecordAreKeptAsTheyAre() {
        int[] pulses = IntStream.range(0, 600).map(i -> 500 + i % 7 * 300).toArray();
        assertThat(lengths(Burst.of(pulses))).startsWith(pulses);
    }

    @Test
    void theAudioCanBeReadBack() throws IOException {
        CpcFile file = Samples.binary("SOUND", 300);
        byte[] samples = new TapeAudio(TapeFiles.write(List.of(file), Speed.BAUD_2000)).readAllBytes();
        byte[] image = Arrays.copyOf(cdt("15 4F00 0000 08 000000"), 19 + samples.length / 8 + 1);
        Bytes.put(image, 16, 3, image.length - 19);
        for (int i = 0; i < samples.length; i++) {
            image[19 + i / 8] |= (byte) ((samples[i] & 0xFF) > 0x80 ? 0x80 >> i % 8 : 0);
        }
        assertThat(TapeReader.read(Cdt.read(image))).containsExactly(new Found(file, List.of()));
    }

    private static int[] lengths(Tape tape) {
        IntStream.Builder lengths = IntStream.builder();
        for (TapeHead head = new TapeHead(tape); head.next(); ) {
            lengths.add(head.length());
        }
        return lengths.build().toArray();
    }
}
