package typein.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.roms.CpcRom;

/** A country's image differs from the British one in the glyphs and keys that differ on the original, and nowhere else. */
class CountriesTest {
    private static final int FONT = 0x3800;
    private static final int KEYS = 80;

    /** Each key is its number, and then its codes alone, with SHIFT and with CONTROL. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fr | 64 92 94 123 124 125 162 | 17:2A3CFF 19:233EFF 22:24405C 24:2D5F1F 25:295BA2 26:5E7C1E 28:7C25FF \
            29:6D4D0D 30:3D2BFF 31:3A2FFF 32:403000 33:5C391C 38:2C3FFF 39:3B2EFF 40:2138FF 41:7D37FF 48:5D36A6 \
            49:2835FF 56:2734FF 57:22331D 59:7A5A1A 64:26311B 65:7B327E 67:614101 69:715111 71:775717
            es | 161 163 171 | 17:5B2A1B 19:5D2B1D 28:3B3AFF 29:ABA1FF 30:2F3FAE 33:39297D 40:38287B 64:3121AF
            """)
    void onlyItsGlyphsAndKeysDiffer(String country, String glyphs, String keys) {
        for (int version : List.of(CpcRom.BASIC_1_0, CpcRom.BASIC_1_1)) {
            CpcRom british = new CpcRom(version, "uk");
            byte[] image = new CpcRom(version, country).image();
            byte[] expected = british.image().clone();
            int tables = british.symbols().value("km_default_tables");
            for (String key : keys.split(" ")) {
                byte[] codes = HexFormat.of().parseHex(key.substring(3));
                for (int table = 0; table < codes.length; table++) {
                    expected[tables + table * KEYS + Integer.parseInt(key.substring(0, 2))] = codes[table];
                }
            }
            for (String glyph : glyphs.split(" ")) {
                int code = Integer.parseInt(glyph);
                assertThat(glyph(image, code)).as(glyph).isNotEqualTo(glyph(expected, code));
                System.arraycopy(image, FONT + 8 * code, expected, FONT + 8 * code, 8);
            }
            assertThat(image).isEqualTo(expected);
            assertThat(IntStream.range(0, 256).filter(code -> code != 128).mapToObj(code -> glyph(image, code)))
                    .as("COPYCHR$ tells characters by their shapes")
                    .doesNotHaveDuplicates();
        }
    }

    private static String glyph(byte[] image, int code) {
        return HexFormat.of().formatHex(Arrays.copyOfRange(image, FONT + 8 * code, FONT + 8 * code + 8));
    }
}
