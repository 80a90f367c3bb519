package typein.cpc.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CharacterSetTest {
    @Test
    void everyCodeHasALikenessOfItsOwn() {
        for (int code = 0; code < 256; code++) {
            assertThat(CharacterSet.code(CharacterSet.likeness(code))).isEqualTo(code);
        }
    }

    @Test
    void likenessesAreInTheManualsOrder() {
        assertThat(CharacterSet.toUnicode("\u008F\u009A\u00A3\u00A4\u00B8\u00CF\u00E4\u00FF"))
                .isEqualTo("█─£©π▒♥⬌");
    }
}
