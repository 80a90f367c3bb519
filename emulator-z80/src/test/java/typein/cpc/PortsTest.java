package typein.cpc;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.machine.InputException;
import typein.machine.state.State;

/** Memory, the keyboard and the other devices, through Z80 programs. */
class PortsTest {
    private final Probe probe = new Probe();
    private final Rig rig = rig(Model.CPC6128);

    /** A cassette deck and an expansion in one, which notes what it is told. */
    private static final class Probe implements Cassette, Peripheral {
        final List<String> events = new ArrayList<>();

        @Override
        public void setMotor(boolean on, long micros) {
            events.add("motor " + on + " at " + micros);
        }

        @Override
        public boolean read(long micros) {
            return micros >= 1000;
        }

        @Override
        public void write(boolean level, long micros) {
            events.add("level " + level + " at " + micros);
        }

        @Override
        public int read(int port, long micros) {
            return (int) micros;
        }

        @Override
        public void write(int port, int value, long micros) {
            events.add("%04X=%02X at %d".formatted(port, value, micros));
        }

        @Override
        public void reset() {}

        @Override
        public void exchange(State state) {}
    }

    /** The lower ROM is all &AA, BASIC &BB, and ROM 7 a short one of &77. */
    private Rig rig(Model model) {
        return new Rig(new Cpc(config(model), probe, List.of(probe)));
    }

    private static CpcConfig config(Model model) {
        byte[] system = new byte[0x8000];
        Arrays.fill(system, 0, 0x4000, (byte) 0xAA);
        Arrays.fill(system, 0x4000, 0x8000, (byte) 0xBB);
        return new CpcConfig(model, 0, system, Map.of(7, new byte[] {0x77}));
    }

    private int result(String program) {
        rig.start(program).finish();
        return rig.a();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the lower ROM              | send &7F00,&89 : ld a,(0)                                         | 0xAA
            an empty slot is BASIC     | send &7F00,&85 : send &DF00,9 : ld a,(&C000)                      | 0xBB
            ROM 7                      | send &7F00,&85 : send &DF00,7 : ld a,(&C000)                      | 0x77
            writes go under a ROM      | send &7F00,&81 : ld a,5 : ld (0),a : send &7F00,&8D : ld a,(0)    | 5
            banking ignores A14        | ld a,5 : ld (&C000),a : send &3E00,&C1 : ld a,(&C000)             | 0
            and the bank bits          | send &7F00,&C9 : ld a,5 : ld (&C000),a : send &7F00,&C1 : ld a,(&C000) | 5
            OUTI's port is B less one  | ld hl,&9000 : ld (hl),7 : ld b,&F5 : outi : in a,(c)              | 7
            OUT (C),0 sends 0          | send &F400,9 : db &ED,&71 : in a,(c)                              | 0
            nothing answers            | ld b,&FF : in a,(c)                                               | 0xFF
            an output reads its latch  | send &F400,&5A : in a,(c)                                         | 0x5A
            a mode clears the latches  | send &F600,&0F : send &F700,&82 : dec b : in a,(c)                | 0
            one bit of port C          | send &F600,&03 : send &F700,&07 : send &F700,0 : dec b : in a,(c) | 0x0A
            the AY keeps its own bits  | psg 1,&FF : read_psg 1,0                                          | 0x0F
            the AY has 16 registers    | psg 17,3 : read_psg 17,0                                          | 0xFF
            and no mirror of them      | psg 17,3 : read_psg 1,0                                           | 0
            its function is a level    | psg 0,1 : send &F600,&80 : send &F400,9 : send &F600,0 : read_psg 0,0 | 9
            no key on line 10          | read_psg 14,10                                                    | 0xFF
            the tape is bit 7          | pause 1000 : ld b,&F5 : in a,(c)                                  | 0x9E
            IN r,(C) is seen last      | ld b,&FB : in a,(c)                                               | 5
            so is IN A,(n)             | ld a,&FB : in a,(0)                                               | 4
            INI in its 4th microsecond | ld b,&FB : ld hl,&9000 : ini : ld a,(&9000)                       | 8
            """)
    void aProgramReadsBack(String what, String program, int expected) {
        assertThat(result(program)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0, 0123", "1, 0127", "2, 4567", "3, 0327", "4, 0423", "5, 0523", "6, 0623", "7, 0723"})
    void eachRamConfigurationMapsItsBlocks(int configuration, String blocks) {
        byte[] ram = new byte[0x20000];
        for (int block = 0; block < 8; block++) {
            ram[block * 0x4000] = (byte) ('0' + block);
        }
        for (Model model : Model.values()) {
            Cpc cpc = rig(model).cpc;
            cpc.memory().loadRam(ram);
            cpc.output(0x7F00, 0xC0 | configuration);
            StringBuilder seen = new StringBuilder();
            for (int page = 0; page < 4; page++) {
                seen.append((char) cpc.memory().read(page * 0x4000));
            }
            assertThat(seen).hasToString(model == Model.CPC6128 ? blocks : "0123");
        }
    }

    @Test
    void theScreenIsInTheFirst64kWhateverIsMapped() {
        rig.start("send &7F00,&C1 : ld a,&F0 : ld (&C000),a").frames(3);
        assertThat(rig.cpc.memory().read(0xC000)).isEqualTo(0xF0);
        assertThat(rig.pixel(Rig.LEFT, Rig.TOP)).isZero();
    }

    @Test
    void oneOutReachesEveryDeviceWhoseLineIsLow() {
        rig.start("ld bc,&5400 : ld a,&4B : out (c),a").finish();
        assertThat(rig.cpc.gateArray().ink(Rig.BORDER)).isEqualTo(0x0B);
        assertThat(rig.cpc.memory().upperRom()).isEqualTo(0x4B);
        assertThat(rig.cpc.ppi().register(Ppi.PORT_A)).isEqualTo(0x4B);
    }

    @Test
    void anInFromTheCrtcWritesToIt() {
        rig.start("send &BC00,13 : inc b : in a,(c)").finish();
        assertThat(rig.cpc.crtc().register(13)).isEqualTo(0xFF);
    }

    @Test
    void theDeckAndTheExpansionAreToldTheMicrosecond() {
        rig.start("send &F600,&10 : send &F600,&30 : send &F600,&31 : send &F700,&82 : send &FA00,&7E")
                .finish();
        assertThat(probe.events)
                .containsExactly(
                        "motor true at 5",
                        "level true at 12",
                        "motor false at 26",
                        "level false at 26",
                        "FA7E=7E at 33");
    }

    @Test
    void thePrinterTakesSevenBitsAtEachStrobe() {
        rig.start("send &EF00,'O' : send &EF80,'O' : send &EF80,'X' : send &EF00,0 : send &EF80,'K'")
                .finish();
        assertThat(new String(rig.cpc.printer().take(), US_ASCII)).isEqualTo("OK");
        assertThat(rig.cpc.printer().take()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "UP, 0",
        "F0, 15",
        "RETURN, 18",
        "SHIFT, 21",
        "\\, 22",
        "., 31",
        "SPACE, 47",
        "V, 55",
        "ESC, 66",
        "A, 69",
        "FIRE2, 76",
        "DEL, 79"
    })
    void aKeyPullsItsBitLow(String key, int number) {
        rig.cpc.keyboard().hold(key);
        assertThat(result("read_psg 14," + number / 8)).isEqualTo(0xFF ^ 1 << number % 8);
        rig.cpc.keyboard().release(key);
        assertThat(result("read_psg 14," + number / 8)).isEqualTo(0xFF);
    }

    @Test
    void threeCornersOfARectangleMakeAGhostOfTheFourth() {
        List.of("Q", "A", "W").forEach(rig.cpc.keyboard()::hold);
        assertThat(result("read_psg 14,7")).as("W, and D as a ghost").isEqualTo(0xFF ^ 0x28);
        assertThat(result("read_psg 14,6")).isEqualTo(0xFF);
    }

    @Test
    void anUnknownKeyIsNamed() {
        assertThatThrownBy(() -> rig.cpc.keyboard().hold("HOME"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("HOME");
    }

    @Test
    void aPowerCycleClearsEverything() {
        byte[] fresh = new Cpc(config(Model.CPC6128)).saveState();
        rig.start("psg 8,15 : send &7F00,&C1 : ld (&C000),sp : send &DF00,7 : ei : halt")
                .frames(3)
                .cpc
                .powerCycle();
        assertThat(rig.cpc.saveState()).isEqualTo(fresh);
    }
}
