package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Samples;
import typein.cpc.media.TapeFiles;
import typein.cpc.storage.TapeDeck;
import typein.cpc.storage.Upd765;
import typein.machine.InputException;

class SavedStateTest {
    @Property(seed = "2", tries = 40, shrinking = ShrinkingMode.OFF)
    void aRestoredMachineGoesOnAsTheOriginalDoes(@ForAll long seed) {
        RandomProgram program = new RandomProgram(seed);
        Random random = new Random(seed);
        Cpc original = program.newMachine();
        Cpc copy = program.newMachine();
        copy.run(1 + random.nextInt(50_000)); // so that a field that is not restored is likely to be wrong
        original.keyboard().hold("Q");
        original.run(1 + random.nextInt(70_000));

        copy.restoreState(original.saveState());

        for (int micros : new int[] {0, 3, 25_000}) {
            original.run(micros);
            copy.run(micros);
            assertThat(Arrays.mismatch(
                            copy.picture().pixels(), original.picture().pixels()))
                    .isEqualTo(-1);
            assertThat(Arrays.mismatch(copy.saveState(), original.saveState())).isEqualTo(-1);
        }
    }

    /** Saved 50,000 microseconds into a program that counts interrupts in HL, on a screen of pen 1, with a tone. */
    @Test
    void theSampleOfVersion1StillOpensAndRuns() throws IOException {
        Rig rig = new Rig(0);
        rig.cpc.restoreState(sample("state-1.gz"));
        assertThat(rig.cpc.timeMicros()).isEqualTo(50_000);
        assertThat(rig.row(100)).isEqualTo("16x64 1x640 16x64");
        assertThat(rig.cpc.psg().register(0)).isEqualTo(142);
        int interrupts = rig.cpc.cpu().hl();
        assertThat(rig.frames(2).cpc.cpu().hl()).isEqualTo(interrupts + 12);
        assertThat(rig.column(100)).isEqualTo("16x39 1x200 16x33");
    }

    /** A 6128 of each CRTC type, saved with interlaced video on and a sector half read, which its program then ends. */
    @ParameterizedTest
    @CsvSource({"1, 0", "1, 1", "1, 2", "2, 1"})
    void aSampleGoesOnWithItsSectorAndItsFrame(int version, int type) throws IOException {
        Upd765 controller = new Upd765();
        Cpc cpc = withDevices(type, controller, new TapeDeck());
        cpc.restoreState(sample("reading-" + version + "-type-" + type + ".gz"));
        assertThat(cpc.cpu().hl()).isBetween(0x8080, 0x8180);
        assertThat(cpc.crtc().rasterAddress()).as("as when it was saved").isEqualTo(4);
        cpc.run(20_000);
        assertThat(cpc.cpu().hl()).isEqualTo(0x8200);
        assertThat(cpc.memory().ram(0x81FF)).isEqualTo(0xE5);
        assertThat(controller.read(0xFB7F, cpc.timeMicros())).isEqualTo(0x40);
        assertThat(controller.read(0xFB7F, cpc.timeMicros())).isEqualTo(0x80);
    }

    /**
     * Writes extreme numbers over each place that is not ROM, RAM or picture, and puts the checksum right. The state
     * must be refused, or else run, be drawn, and be saved and restored again.
     */
    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aForgedStateIsRefusedOrRuns() throws IOException {
        TapeDeck deck = new TapeDeck();
        deck.insert(TapeFiles.writeForDeck(List.of(Samples.binary("A", 10))), true);
        Cpc cpc = withDevices(1, new Upd765(), deck);
        cpc.restoreState(sample("reading-2-type-1.gz"));
        cpc.setRendering(true);
        cpc.output(0xF600, 0x10); // the tape's motor
        byte[] good = cpc.saveState();
        int[] places = placesOfFields(cpc, good);
        Random random = new Random(1);
        int refused = 0;
        int tries = Integer.getInteger("tries", 400);
        for (int i = 0; i < tries; i++) {
            ByteBuffer forged = ByteBuffer.wrap(good.clone());
            int place = places[random.nextInt(places.length)];
            forged.put(place, (byte) new int[] {0x01, 0x40, 0x7F, 0x80, 0xFF}[random.nextInt(5)]);
            CRC32 crc = new CRC32();
            crc.update(forged.array(), 0, good.length - 4);
            forged.putInt(good.length - 4, (int) crc.getValue());
            try {
                cpc.restoreState(forged.array());
            } catch (InputException e) {
                refused++;
                continue;
            }
            cpc.run(Rig.FRAME_MICROS);
            cpc.sound().read(new short[64]);
            assertThat(cpc.picture().pixels()[random.nextInt(1000)]).isBetween((byte) 0, (byte) 31);
            assertThat(deck.progress()).isBetween(0.0, 1.0);
            cpc.restoreState(cpc.saveState());
        }
        assertThat(refused).isBetween(tries / 3, tries * 9 / 10);
    }

    /** Leaves out the ROMs and RAM, which may hold anything, and the drives' long tables of zeros. */
    private static int[] placesOfFields(Cpc cpc, byte[] state) {
        int memoryEnd = 0x8000 + cpc.model().ramBytes() + Memory.ROM_SLOTS;
        return IntStream.concat(IntStream.range(0, 130), IntStream.range(memoryEnd + 100, state.length - 4))
                .filter(at -> IntStream.range(Math.max(0, at - 64), Math.min(at + 64, state.length))
                        .anyMatch(near -> state[near] != state[at]))
                .toArray();
    }

    private static Cpc withDevices(int type, Upd765 controller, TapeDeck deck) {
        controller.drive(0).insert(DiscFormat.DATA.blank(), false);
        return new Cpc(new CpcConfig(Model.CPC6128, type, new byte[0x8000], Map.of()), deck, List.of(controller));
    }

    private static byte[] sample(String name) throws IOException {
        try (InputStream in = new GZIPInputStream(SavedStateTest.class.getResourceAsStream(name))) {
            return in.readAllBytes();
        }
    }

    @Test
    void aStateOfAnotherMachineOrADamagedOneIsRefusedAndChangesNothing() {
        Cpc cpc = new Rig(0).frames(2).cpc;
        byte[] before = cpc.saveState();
        byte[] damaged = before.clone();
        damaged[1000]++;
        Map.of(
                        "--crtc 1", new Rig(1).cpc.saveState(),
                        "CPC 464", new Cpc(new CpcConfig(Model.CPC464, 0, new byte[0x8000], Map.of())).saveState(),
                        "damaged", damaged)
                .forEach((reason, state) -> assertThatThrownBy(() -> cpc.restoreState(state))
                        .isInstanceOf(InputException.class)
                        .hasMessageContaining(reason));
        assertThat(cpc.saveState()).isEqualTo(before);
    }
}
