package typein.machine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    @ParameterizedTest
    @CsvSource({"scren,screen", "REDAY,ready", "screenshoot,screenshot", "x,", "frobnicate,"})
    void suggestsOnlyWhatIsClose(String typed, String meant) {
        assertThat(Spelling.nearest(typed, List.of("ready", "screen", "screenshot", "a"))
                        .orElse(null))
                .isEqualTo(meant);
    }
}
