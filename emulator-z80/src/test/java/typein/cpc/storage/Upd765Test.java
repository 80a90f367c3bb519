package typein.cpc.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.cpc.media.Samples.hex;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Dsk;
import typein.cpc.media.Samples;
import typein.cpc.media.Sector;
import typein.cpc.media.Track;
import typein.machine.state.State;

/**
 * Drives the controller through its ports. Expected values are from NEC's data sheet, with no terminal count, and from
 * what the "acid" tests gave on real machines. MAME 0.251 agrees that the other kind of data mark ends a read normally.
 */
class Upd765Test {
    private static final int STATUS = 0xFB7E;
    private static final int DATA = 0xFB7F;
    private static final int MOTOR = 0xFA7E;

    private final Upd765 chip = new Upd765();
    private final Disc disc = DiscFormat.DATA.blank();
    private final ByteArrayOutputStream taken = new ByteArrayOutputStream();
    private byte[] toGive = new byte[0];
    private int pollMicros = 10;
    private long now;

    Upd765Test() {
        disc.format(
                1,
                0,
                new Track(
                        2,
                        0x20,
                        0xE5,
                        List.of(
                                sector(1, 1, 2, 0, 0x40, 512),
                                sector(1, 2, 2, 0x20, 0x20, 1024),
                                sector(1, 3, 0, 0x80, 0, 128),
                                sector(7, 4, 2, 0, 0, 512),
                                sector(1, 5, 2, 0x01, 0x01, 0),
                                sector(1, 6, 2, 0x20, 0, 0),
                                sector(1, 7, 3, 0, 0, 100))));
        chip.drive(0).insert(disc, false);
        chip.write(MOTOR, 1, now);
        assertThat(run("08")).isEqualTo("C0 00");
        run("03 A1 03");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        two sectors        |  0 | 46 00 00 00 C1 02 C2 2A FF | 1024 | 40 80 00 00 00 C2 02
        not found          |  0 | 46 00 00 00 41 02 41 2A FF |    0 | 40 04 00 00 00 41 02
        wrong size         |  0 | 46 00 00 00 C1 03 C1 2A FF |    0 | 40 04 00 00 00 C1 03
        unformatted        | 41 | 46 00 29 00 C1 02 C1 2A FF |    0 | 40 01 00 29 00 C1 02
        no disc in B       |  0 | 46 01 00 00 C1 02 C1 2A FF |    0 | 49 00 00 00 00 C1 02
        unit 2 is drive A  |  0 | 46 02 00 00 C1 02 C1 2A FF |  512 | 42 80 00 00 00 C1 02
        deleted, read      |  1 | 46 00 01 00 01 02 02 2A FF |  512 | 00 00 40 01 00 01 02
        deleted, skipped   |  1 | 66 00 01 00 01 02 01 2A FF |    0 | 40 80 40 01 00 01 02
        deleted, as such   |  1 | 4C 00 01 00 01 02 01 2A FF |  512 | 40 80 00 01 00 01 02
        data CRC error     |  1 | 46 00 01 00 02 02 09 2A FF |  512 | 40 20 20 01 00 02 02
        size 0 and DTL     |  1 | 46 00 01 00 03 00 03 2A 50 |   80 | 40 80 00 01 00 03 00
        wrong cylinder     |  1 | 46 00 01 00 04 02 04 2A FF |    0 | 40 04 10 01 00 04 02
        C is not the track |  1 | 46 00 07 00 04 02 04 2A FF |  512 | 40 80 00 07 00 04 02
        no data mark       |  1 | 46 00 01 00 05 02 05 2A FF |    0 | 40 01 01 01 00 05 02
        ID CRC error       |  1 | 46 00 01 00 06 02 06 2A FF |    0 | 40 20 00 01 00 06 02
        stored short       |  1 | 46 00 01 00 07 03 07 2A FF | 1024 | 40 80 00 01 00 07 03
        whole track        |  0 | 42 00 00 00 C1 02 09 2A FF | 4608 | 40 84 00 00 00 C9 02
        drive status       |  0 | 04 00                      |    0 | 30
        nothing to sense   |  0 | 08                         |    0 | 80
        invalid            |  0 | 1F                         |    0 | 80
        """)
    void commandsEndWithTheirStatus(String what, int track, String command, int bytes, String result) {
        seek(track);
        assertThat(run(command)).isEqualTo(result);
        assertThat(taken.size()).isEqualTo(bytes);
        assertThat(chip.read(STATUS, now)).isEqualTo(0x80);
    }

    @Test
    void readIdGoesRoundTheTrackInOneTurn() {
        run("4A 00");
        long start = now;
        List<String> records = IntStream.range(0, 9)
                .mapToObj(i -> run("4A 00").substring(15, 17))
                .toList();
        assertThat(records).containsExactly("C6", "C2", "C7", "C3", "C8", "C4", "C9", "C5", "C1");
        assertThat(now - start).isBetween(199_900L, 200_100L);
    }

    @Test
    void aSeekTakesItsSteps() {
        run("0F 00 0A");
        long start = now;
        assertThat(chip.read(STATUS, now)).isEqualTo(0x81);
        assertThat(awaitSeek()).isEqualTo("20 0A");
        assertThat(now - start).isBetween(119_900L, 120_100L);
    }

    @Test
    void aWeakSectorReadsDifferentlyEachTime() {
        seek(1);
        run("46 00 01 00 02 02 02 2A FF");
        run("46 00 01 00 02 02 02 2A FF");
        assertThat(taken.toByteArray()).isEqualTo(Samples.noise(1024));
    }

    @Test
    void weakSectorsThatAreReadInTurnEachChange() {
        disc.format(
                2,
                0,
                new Track(
                        2, 0x20, 0xE5, List.of(sector(2, 1, 2, 0x20, 0x20, 1024), sector(2, 2, 2, 0x20, 0x20, 1024))));
        seek(2);
        for (String record : List.of("01", "02", "01", "02")) {
            run("46 00 02 00 " + record + " 02 02 2A FF");
        }
        byte[] noise = Samples.noise(1024);
        assertThat(taken.toByteArray())
                .startsWith(Arrays.copyOf(noise, 512))
                .endsWith(Arrays.copyOfRange(noise, 512, 1024))
                .containsSequence(noise);
    }

    /** C4 0B is the CRC of the data mark and 512 bytes of E5. */
    @Test
    void readingPastASectorGivesItsCrcTheGapAndTheNextId() {
        run("42 00 00 00 C1 03 01 2A FF");
        assertThat(taken.toByteArray())
                .containsSequence(hex("E5 C4 0B 4E 4E"))
                .containsSequence(hex("00 A1 A1 A1 FE 00 00 C6 02"));
    }

    @Test
    void aSlowReaderGetsAnOverrun() {
        pollMicros = 40;
        assertThat(run("46 00 00 00 C1 02 C1 2A FF")).startsWith("40 10 00");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        the other mark is still told | 46 00 01 00 01 02 01 2A FF | 40 10 40
        a bad CRC hides it           | 46 00 01 00 02 02 02 2A FF | 40 20 20
        """)
    void anOverrunInAnOddSector(String what, String command, String status) {
        seek(1);
        pollMicros = 40;
        assertThat(run(command)).startsWith(status);
    }

    @Test
    void bytesKeepComingAfterAnOverrun() {
        pollMicros = 64;
        assertThat(run("42 00 00 00 C1 03 01 2A FF")).startsWith("40 34");
        assertThat(taken.toByteArray()).hasSize(512).containsSequence(hex("4E 4E 4E"));
    }

    @Test
    void aGapThatFitsIsKept() {
        format(114, IntStream.range(0, 9).mapToObj(r -> sector(0, r, 2, 0, 0, 512)));
        run("42 00 00 00 00 03 01 2A FF");
        assertThat(Arrays.copyOfRange(taken.toByteArray(), 514, 629)).isEqualTo(hex("4E".repeat(114) + "00"));
    }

    @Test
    void theIdsOfOverlappingSectorsComeEvenly() {
        format(71, IntStream.range(0, 16).mapToObj(n -> sector(n, n, n, 0x20, 0x20, n < 8 ? 128 << n : 256)));
        int first = Integer.parseInt(run("4A 00").substring(15, 17), 16);
        for (int i = 1; i <= 16; i++) {
            long before = now;
            now += 1000;
            assertThat(run("4A 00").substring(15, 17)).isEqualTo("%02X", (first + i) % 16);
            assertThat(now - before).isBetween(12_400L, 12_600L);
        }
    }

    @Test
    void aShortSectorRunsOnRoundTheIndexHole() {
        format(20, Stream.of(sector(0, 1, 1, 0, 0, 256), sector(0, 2, 6, 0x20, 0x20, 100)));
        run("46 00 00 00 02 06 02 2A FF");
        byte[] bytes = taken.toByteArray();
        assertThat(bytes[100]).isEqualTo((byte) 0x4E);
        assertThat(bytes).containsSequence(hex("C2 C2 C2 FC")).containsSequence(hex("A1 A1 A1 FE 00 00 01 01"));
        assertThat(Arrays.copyOfRange(bytes, 6250, 6350)).isEqualTo(Arrays.copyOf(bytes, 100));
    }

    @Test
    void offsetInfoPlacesTheSectorsAndSurvivesAWrite() {
        format(20, Stream.of(sector(0, 1, 3, 0x20, 0x20, 100), sector(0, 2, 1, 0, 0, 256)));
        IntStream.range(1, 40).forEach(cylinder -> disc.format(cylinder, 0, Track.UNFORMATTED));
        ByteArrayOutputStream image = new ByteArrayOutputStream();
        image.writeBytes(Dsk.write(disc));
        image.writeBytes("Offset-Info\r\n\0\0".getBytes(StandardCharsets.US_ASCII));
        image.writeBytes(hex("0019 C800 2003")); // 6400 bytes, with IDs at 200 and 800
        Disc measured = Dsk.read(image.toByteArray());
        assertThat(Dsk.write(measured)).isEqualTo(image.toByteArray());
        chip.drive(0).insert(measured, false);

        run("46 00 00 00 01 03 01 2A FF");
        assertThat(Arrays.copyOfRange(taken.toByteArray(), 552, 560)).isEqualTo(hex("A1 A1 A1 FE 00 00 02 01"));
        run("4A 00");
        long first = now;
        run("4A 00");
        assertThat(now - first).isBetween(18_730L, 18_770L);
    }

    @Test
    void switchingTheMotorOffLetsASectorEnd() {
        send("46 00 00 00 C1 02 C2 2A FF");
        awaitByte();
        chip.write(MOTOR, 0, now);
        now += 100_000;
        assertThat(finish()).isEqualTo("40 10 00 00 00 C1 02");
        assertThat(run("08")).isEqualTo("80");
    }

    @ParameterizedTest
    @CsvSource({"false, 0, C1", "true, 512, C2"})
    void readyLostOutsideASectorNamesTheOneThatWasWanted(boolean begun, int bytes, String record) {
        send("46 00 00 00 C1 02 C2 2A FF");
        if (begun) {
            awaitByte();
        }
        chip.write(MOTOR, 0, now);
        assertThat(finish()).isEqualTo("48 00 00 00 00 " + record + " 02");
        assertThat(taken.size()).isEqualTo(bytes);
        assertThat(run("08")).isEqualTo("80");
    }

    @ParameterizedTest
    @CsvSource({"220000, 20 00", "600000, 68 00"})
    void aSeekIsAllowedWhileTheDiscCoasts(int micros, String result) {
        chip.write(MOTOR, 0, now);
        now += micros;
        run("07 00");
        assertThat(awaitSeek()).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({"540000, 48", "560000, 00"})
    void aDriveTakesTimeToSpinUp(int micros, String st0) {
        chip.write(MOTOR, 0, now);
        now += 1_000_000;
        chip.write(MOTOR, 1, now);
        now += micros;
        assertThat(run("4A 00")).startsWith(st0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0F 00 01", "0F 00 00", "07 00"})
    void aDriveIsBusyUntilItsSeekIsSensed(String command) {
        run(command);
        now += 500_000;
        run("4A 00");
        assertThat(chip.read(STATUS, now)).isEqualTo(0x81);
        run("08");
        assertThat(chip.read(STATUS, now)).isEqualTo(0x80);
    }

    @Test
    void theHeadMovesATrackInEachStepTime() {
        seek(39);
        run("0F 00 00");
        assertThat(run("04 00")).isEqualTo("20");
        now += 9 * 12_000;
        long start = now;
        seek(39);
        assertThat(now - start).isBetween(107_900L, 108_100L);
        assertThat(run("4A 00").substring(9, 11)).isEqualTo("27");
    }

    @Test
    void theExecutionBitComesLateAndTheResultAfterAWhile() {
        send("46 00 00 00 C5 02 C5 2A FF");
        int polls = 0;
        for (; chip.read(STATUS, now) == 0x10; now += 11) {
            polls++;
        }
        assertThat(polls).isBetween(211, 212);
        for (int i = 0; i < 512; i++) {
            awaitByte();
            now += 14; // as a CPU takes
            chip.read(DATA, now);
        }
        assertThat(chip.read(STATUS, now + 140)).isEqualTo(0x70);
        assertThat(chip.read(STATUS, now + 160)).isEqualTo(0xD0);
    }

    @ParameterizedTest
    @CsvSource({"FF, 00, 04", "00, FF, 08"})
    void onlyTheCpusFfIsAWildcard(String onDisc, String given, String st2) {
        toGive = hex(onDisc);
        run("45 00 00 00 C1 02 C1 2A FF");
        toGive = hex(given);
        assertThat(run("51 00 00 00 C1 02 C1 2A 01").substring(6, 8)).isEqualTo(st2);
    }

    @Test
    void whatIsFormattedAndWrittenReadsBack() {
        seek(40);
        toGive = hex("28 00 11 01  28 00 12 01");
        assertThat(run("4D 00 01 02 20 AA")).startsWith("00 00 00");
        toGive = Samples.noise(256);
        assertThat(run("49 00 28 00 12 01 12 2A FF")).startsWith("40 80 00");
        assertThat(run("51 00 28 00 11 01 12 2A 01")).as("scan").startsWith("00 00 48");
        run("46 00 28 00 11 01 12 2A FF");
        assertThat(taken.toByteArray()).hasSize(512).startsWith(hex("AA AA")).endsWith(toGive);
        assertThat(disc.track(40, 0).sectors().get(1).isDeleted()).isTrue();
    }

    @Test
    void aProtectedDiscIsNotWritten() {
        chip.drive(0).insert(disc, true);
        int changes = disc.changes();
        assertThat(run("45 00 00 00 C1 02 C1 2A FF")).startsWith("40 02 00");
        assertThat(run("4D 00 02 09 52 E5")).startsWith("40 02 00");
        assertThat(run("04 00")).isEqualTo("70");
        assertThat(disc.changes()).isEqualTo(changes);
    }

    @Test
    void aTurningMotorIsNotActivity() {
        assertThat(chip.busyDrive(now)).isEmpty();
        run("4A 00");
        assertThat(chip.busyDrive(now)).hasValue(0);
        assertThat(chip.busyDrive(now + 100_000)).isEmpty();
    }

    @Test
    void aWriteFromAnOlderStateNeverReachesTheDisc() {
        toGive = Samples.noise(512);
        send("45 00 00 00 C1 02 C1 2A FF");
        byte[] state = State.save("test", 2, chip);
        long then = now;
        finish();
        toGive = new byte[512];
        State.restore("test", 2, chip, state);
        now = then;
        assertThat(finish()).startsWith("C8");
        assertThat(disc.track(0, 0).sectors().get(0).data()).isEqualTo(Samples.noise(512));
        assertThat(chip.drive(0).takeOutOfStep()).isTrue();
    }

    private void format(int gap, Stream<Sector> sectors) {
        disc.format(0, 0, new Track(2, gap, 0xE5, sectors.toList()));
    }

    private void awaitByte() {
        while (chip.read(STATUS, now) != 0xF0) {
            now++;
        }
    }

    private void seek(int track) {
        run(String.format("0F 00 %02X", track));
        awaitSeek();
    }

    private String awaitSeek() {
        String result = run("08");
        while (result.equals("80")) {
            result = run("08");
        }
        return result;
    }

    private String run(String command) {
        send(command);
        return finish();
    }

    private void send(String command) {
        for (byte value : hex(command)) {
            assertThat(chip.read(STATUS, now) & 0xE0).isEqualTo(0x80);
            chip.write(DATA, value & 0xFF, now++);
        }
    }

    private String finish() {
        ByteArrayOutputStream results = new ByteArrayOutputStream();
        for (int given = 0; ; ) {
            now += pollMicros;
            switch (chip.read(STATUS, now) & 0xF0) {
                case 0xF0 -> taken.write(chip.read(DATA, now));
                case 0xB0 -> chip.write(DATA, toGive[given++ % toGive.length] & 0xFF, now);
                case 0xD0 -> results.write(chip.read(DATA, now));
                case 0x80 -> {
                    return HexFormat.ofDelimiter(" ").withUpperCase().formatHex(results.toByteArray());
                }
                default -> {}
            }
        }
    }

    private static Sector sector(int c, int r, int n, int st1, int st2, int stored) {
        return new Sector(new Sector.Id(c, 0, r, n), st1, st2, Arrays.copyOf(Samples.noise(1024), stored));
    }
}
