package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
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
        try (InputStream sample = new GZIPInputStream(getClass().getResourceAsStream("state-1.gz"))) {
            rig.cpc.restoreState(sample.readAllBytes());
        }
        assertThat(rig.cpc.timeMicros()).isEqualTo(50_000);
        assertThat(rig.row(100)).isEqualTo("16x64 1x640 16x64");
        assertThat(rig.cpc.psg().register(0)).isEqualTo(142);
        int interrupts = rig.cpc.cpu().hl();
        assertThat(rig.frames(2).cpc.cpu().hl()).isEqualTo(interrupts + 12);
        assertThat(rig.column(100)).isEqualTo("16x39 1x200 16x33");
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
