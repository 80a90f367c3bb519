package typein.runner.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class HistoryTest {
    @Property(seed = "1", tries = 100)
    void givesBackTheLastStatesInReverseWhateverTheirLengths(@ForAll @Size(min = 1, max = 12) List<byte[]> states) {
        History history = new History(8, Long.MAX_VALUE);
        states.forEach(history::push);
        for (int i = states.size() - 2; i >= Math.max(0, states.size() - 8); i--) {
            assertThat(history.back().orElseThrow()).isEqualTo(states.get(i));
        }
        assertThat(history.back()).isEmpty();
    }

    @Test
    void statesThatDoNotPackCostReachAndNotMemory() {
        History history = new History(100, 35_000);
        Random random = new Random(1);
        for (int i = 0; i < 20; i++) {
            byte[] noise = new byte[10_000];
            random.nextBytes(noise);
            history.push(noise);
        }
        assertThat(history.bytes()).isBetween(30_000L, 35_000L);
        assertThat(List.of(history.back(), history.back(), history.back())).allMatch(state -> state.isPresent());
        assertThat(history.back()).isEmpty();
    }
}
