package typein.machine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class EditTest {
    @Test
    void editsArePlacedByRowsAndCharactersOfTheTextAsItWas() {
        List<Edit> edits = List.of(
                new Edit(new Range(new Place(2, 2), new Place(3, 2)), "-"),
                new Edit(Range.of(new Place(1, 2), 1), "XY"),
                new Edit(Range.of(new Place(4, 9), 0), "!"));
        assertThat(Edit.applyAll(edits, "🚀ab\r\ncd\ref\ng\nh")).isEqualTo("🚀XYb\r\nc-f\ng!\nh");
    }
}
