package typein.firmware.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.media.Cdt;
import typein.cpc.media.CpcFile;
import typein.cpc.media.Samples;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.cpc.media.TapeFiles.Found;
import typein.cpc.media.TapeFiles.Speed;
import typein.cpc.media.TapeReader;

/** The cassette manager against the deck. What it writes is read by the Java decoder, and the other way round. */
class CassetteTest {
    private static final int FIRST_BLOCK = 13;

    private final Bench bench = new Bench();

    CassetteTest() {
        bench.call("CAS_NOISY", 1, 0, 0, 0);
    }

    @Test
    void loadsTheNamedFileAndSaysWhatItFinds() {
        CpcFile wanted = Samples.binary("WANTED", 2100);
        insert(Samples.binary("OTHER", 1), wanted);
        bench.call("CAS_NOISY", 0, 0, 0, 0);
        bench.enterOpen("CAS_IN_OPEN", "wanted", Bench.BUFFER);
        bench.press("SPACE", 1);
        assertThat(bench.finish()).isTrue();
        assertThat(bench.call("CAS_IN_DIRECT", 0, 0, 0, Bench.BUFFER + 5)).isTrue();
        assertThat(bench.peek(Bench.BUFFER + 5, 2100)).isEqualTo(wanted.data());
        assertThat(bench.printed.toString())
                .containsSubsequence("Press PLAY then any key:", "Found ", " block 1", "Loading ", " block 2 \r\n");
    }

    /** A dump of a real tape; 700 and 3500 baud; and tapes that run slower or faster once their leader has passed. */
    @ParameterizedTest
    @CsvSource({
        "2284, 1032, 1270, 1131, 2261",
        "3334, 1667, 1667, 1667, 3334",
        "666, 333, 333, 333, 666",
        "666, 333, 333, 416, 832",
        "1166, 583, 583, 740, 1480",
        "1166, 583, 583, 466, 932"
    })
    void learnsTheSpeedFromTheLeader(int pilot, int sync1, int sync2, int zero, int one) {
        CpcFile file = Samples.binary("", 200);
        byte[] image = TapeFiles.write(List.of(file), Speed.BAUD_2000).image();
        int[] lengths = {pilot, sync1, sync2, zero, one};
        for (int block : new int[] {FIRST_BLOCK, FIRST_BLOCK + 19 + 263}) {
            for (int i = 0; i < 10; i++) {
                image[block + 1 + i] = (byte) (lengths[i / 2] >> i % 2 * 8);
            }
        }
        bench.deck.insert(Cdt.read(image), false);
        assertThat(bench.load("")).isEqualTo(file);
    }

    @ParameterizedTest
    @ValueSource(ints = {333, 167})
    void savesFromUnderTheLowerRomAtEitherSpeed(int halfZero) {
        CpcFile file = new CpcFile("SAVED", CpcFile.BINARY, 0x170, 0x1234, Samples.noise(halfZero == 167 ? 4096 : 300));
        bench.call("CAS_SET_SPEED", 25, 0, 0, halfZero);
        assertThat(bench.save(file)).isTrue();
        Tape tape = recorded();
        assertThat(TapeReader.read(tape)).containsExactly(new Found(file, List.of()));
        byte[] image = tape.image();
        assertThat(image[FIRST_BLOCK]).as("the kind of block").isEqualTo((byte) 0x11);
        int zeroPulse = image[FIRST_BLOCK + 7] & 0xFF | image[FIRST_BLOCK + 8] << 8;
        assertThat(zeroPulse / 3.5).isBetween(halfZero * 0.97, halfZero * 1.03);
    }

    @Test
    void charactersComeBackFromTheTapeThatTheyWentTo() {
        byte[] text = Samples.noise(2050);
        bench.call("CAS_SET_SPEED", 50, 0, 0, 167);
        assertThat(bench.openOut("text") && bench.write(text) && bench.call("CAS_OUT_CLOSE"))
                .isTrue();
        bench.deck.extend(recorded());
        assertThat(bench.openIn("TEXT")).isTrue();
        assertThat(bench.a()).isEqualTo(CpcFile.ASCII);
        bench.call("CAS_IN_CHAR");
        bench.call("CAS_RETURN");
        assertThat(bench.readToEnd()).isEqualTo(text);
        assertThat(bench.call("CAS_IN_DIRECT")).isFalse();
        assertThat(bench.a()).isEqualTo(0x0E);
    }

    @ParameterizedTest
    @CsvSource({"CAS_READ, -1, -1, 0", "CAS_READ, 100, -1, 2", "CAS_CHECK, -1, -1, 0", "CAS_CHECK, -1, 7, 3"})
    void recordsAreReadAndChecked(String entry, int damagedOnTape, int damagedInMemory, int error) {
        CpcFile file = Samples.binary("A", 300);
        byte[] image = TapeFiles.write(List.of(file), Speed.BAUD_2000).image();
        if (damagedOnTape >= 0) {
            image[image.length - damagedOnTape] ^= 4;
        }
        bench.deck.insert(Cdt.read(image), false);
        bench.poke(0x1000, file.data());
        if (damagedInMemory >= 0) {
            bench.poke(0x1000 + damagedInMemory, new byte[1]);
        }
        assertThat(bench.call(entry, 0x16, 0, 300, 0x1000)).isEqualTo(error == 0);
        assertThat(bench.a()).isEqualTo(error);
    }

    @Test
    void theCatalogueRunsUntilEscape() {
        insert(CpcFile.basic("ONE", new byte[2]), CpcFile.ascii("", new byte[2]));
        bench.enter("CAS_CATALOG", 0, 0, Bench.BUFFER, 0);
        bench.press("SPACE", 1);
        bench.press("ESC", 20);
        assertThat(bench.finish()).isTrue();
        assertThat(bench.printed.toString()).containsSubsequence(" block 1 $ Ok", "Unnamed file block 1 * Ok");
    }

    /** In the silence before the file, and in its leader. */
    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void aTapOnEscapeEndsASearch(int seconds) {
        insert(Samples.binary("OTHER", 1));
        bench.enterOpen("CAS_IN_OPEN", "x", Bench.BUFFER);
        bench.press("ESC", seconds);
        assertThat(bench.finish()).isFalse();
        assertThat(bench.zero()).isTrue();
        assertThat(bench.call("CAS_IN_CLOSE")).as("nothing is open").isFalse();
    }

    @Test
    void aLoopingTapeComesRoundAgain() {
        CpcFile first = Samples.binary("FIRST", 1);
        bench.deck.insert(TapeFiles.write(List.of(first, first.named("SECOND")), Speed.BAUD_2000), true);
        bench.load("SECOND");
        assertThat(bench.load("FIRST")).isEqualTo(first);
    }

    @Test
    void dataMovesOnlyWhileTheMachineListens() {
        insert(Samples.binary("A", 2000));
        bench.call("CAS_START_MOTOR");
        for (int frame = 0; frame < 100; frame++) {
            bench.call("MC_WAIT_FLYBACK");
            assertThat(bench.deck.isDataMoving(bench.cpc.timeMicros())).isFalse();
            bench.cpc.run(600);
        }
        bench.enterOpen("CAS_IN_OPEN", "", Bench.BUFFER);
        bench.cpc.run(100_000);
        assertThat(bench.deck.isDataMoving(bench.cpc.timeMicros())).isTrue();
    }

    @Test
    void aLoaderThatStirsTheOutputLineRecordsNothing() {
        bench.call("CAS_START_MOTOR");
        // DI: LD BC,&F50A: loop: IN A,(C): LD A,C: XOR 1: LD C,A: LD B,&F7: OUT (C),C: LD B,&F5: JR loop
        bench.poke(0x4000, Samples.hex("F3 010AF5 ED78 79 EE01 4F 06F7 ED49 06F5 18F2"));
        bench.enter("PCHL_INSTRUCTION", 0, 0, 0, 0x4000);
        bench.cpc.run(200_000);
        assertThat(recorded().isBlank()).isTrue();
    }

    @Test
    void aStateSavedInTheMiddleOfABlockGoesOn() {
        CpcFile file = Samples.binary("A", 500);
        insert(file);
        bench.enterOpen("CAS_IN_OPEN", "", Bench.BUFFER);
        bench.cpc.run(9_000_000);
        byte[] state = bench.cpc.saveState();
        bench.finish();
        bench.cpc.restoreState(state);
        assertThat(bench.peek(Bench.BUFFER, 500)).isNotEqualTo(file.data());
        assertThat(bench.finish()).isTrue();
        assertThat(bench.peek(Bench.BUFFER, 500)).isEqualTo(file.data());
    }

    private void insert(CpcFile... files) {
        bench.deck.insert(TapeFiles.write(List.of(files), Speed.BAUD_2000), false);
    }

    private Tape recorded() {
        return bench.deck.takeRecordings(Long.MAX_VALUE / 4).stream().reduce(Tape.blank(), Tape::followedBy);
    }
}
