package typein.cpc;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void standardScreenSitsInItsBorder(int type) {
        Rig rig = new Rig(type)
                .start("ei\nidle: halt : jr idle")
                .fill(0xC000, 0x4000, 0xF0)
                .frames(12);
        assertThat(rig.row(100)).isEqualTo("16x64 1x640 16x64");
        assertThat(rig.column(100)).isEqualTo("16x39 1x200 16x33");
    }
}
