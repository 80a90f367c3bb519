package typein.machine.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import typein.machine.InputException;

class StateTest {
    private static class Chip implements Stateful {
        private final byte[] ram = new byte[9000];
        private long time;
        private DayOfWeek phase = DayOfWeek.MONDAY;
        private int added = 7;

        @Override
        public void exchange(State state) {
            time = state.exchange(time);
            state.exchange(ram);
            phase = state.exchange(phase);
            if (state.version() >= 2) {
                added = state.exchange(added);
            }
        }
    }

    private static byte[] saved(int version) {
        Chip chip = new Chip();
        chip.time = 1L << 40;
        chip.ram[8999] = 5;
        chip.phase = DayOfWeek.FRIDAY;
        return State.save("toy", version, chip);
    }

    @Test
    void anOlderVersionRestoresWithDefaultsForNewFields() {
        Chip chip = new Chip();
        State.restore("toy", 2, chip, saved(1));
        assertThat(State.save("toy", 2, chip)).isEqualTo(saved(2));
        assertThat(chip.phase).isEqualTo(DayOfWeek.FRIDAY);
    }

    @Test
    void aRefusedStateLeavesTheChipAsItWas() {
        byte[] flipped = saved(1);
        flipped[100] ^= 1;
        assertRefused(flipped, "damaged");
        assertRefused(Arrays.copyOf(saved(1), 2), "damaged");
        assertRefused(State.save("toy", 1, state -> state.exchange(9L)), "damaged");
        assertRefused(saved(3), "newer");
        assertRefused(State.save("kettle", 1, new Chip()), "kettle");
    }

    private static void assertRefused(byte[] bytes, String reason) {
        Chip chip = new Chip();
        assertThatThrownBy(() -> State.restore("toy", 2, chip, bytes))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(reason);
        assertThat(chip.time).isZero();
    }
}
