package typein.cpc.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CountryTest {
    @ParameterizedTest
    @EnumSource
    void everyCodeHasALikenessOfItsOwn(Country country) {
        for (int code = 0; code < 256; code++) {
            assertThat(country.code(country.likeness(code))).isEqualTo(code);
        }
    }

    @Test
    void likenessesAreInTheManualsOrder() {
        assertThat(Country.UK.toUnicode("\u008F\u009A\u00A3\u00A4\u00B8\u00CF\u00E4\u00FF"))
                .isEqualTo("█─£©π▒♥⬌");
    }

    @Test
    void aFewCodesDifferAbroad() {
        String codes = "@\\{|}\u00A1\u00A2\u00A3\u00AB";
        assertThat(Country.FR.toUnicode(codes)).isEqualTo("àçéùè´°£±");
        assertThat(Country.ES.toUnicode(codes)).isEqualTo("@\\{|}Ñ¨₧ñ");
    }

    @Test
    void aLetterIsFlattenedOnlyWhereTheCountryLacksIt() {
        assertThat(Country.FR.nearest('é')).contains("{");
        assertThat(Country.FR.nearest('ê')).contains("e");
        assertThat(Country.ES.nearest('é')).contains("e");
        assertThat(Country.FR.nearest('|')).contains("|");
    }
}
