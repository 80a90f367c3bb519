package typein.cpc.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.cpc.media.Samples.hex;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Samples;
import typein.cpc.media.Sector;
import typein.cpc.media.Track;
import typein.machine.state.State;

/** Drives the controller through its ports. Expected values are from NEC's data sheet, with no terminal count.
 * MAME 0.251 agrees that the other kind of data mark ends a read normally. */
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
        byte[] state = State.save("test", 1, chip);
        long then = now;
        finish();
        toGive = new byte[512];
        State.restore("test", 1, chip, state);
        now = then;
        assertThat(finish()).startsWith("C8");
        assertThat(disc.track(0, 0).sectors().get(0).data()).isEqualTo(Samples.noise(512));
        assertThat(chip.drive(0).takeOutOfStep()).isTrue();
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
