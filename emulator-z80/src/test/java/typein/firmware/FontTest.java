package typein.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import typein.roms.FreeRoms;

/** A glyph is a long here, with its top row in the highest byte. */
class FontTest {
    private static final ByteBuffer ROM = ByteBuffer.wrap(FreeRoms.cpcSystem());

    private static long glyph(int code) {
        return ROM.getLong(0x3800 + 8 * code);
    }

    private static List<Long> glyphs(IntStream codes) {
        return codes.mapToObj(FontTest::glyph).toList();
    }

    private static long chosenByBits(int code, long... parts) {
        return IntStream.range(0, parts.length)
                .mapToLong(bit -> (code >> bit & 1) * parts[bit])
                .sum();
    }

    @Test
    void onlyTheTwoBlanksAreAlike() {
        assertThat(glyphs(IntStream.of(32, 128))).containsOnly(0L);
        assertThat(glyphs(IntStream.range(0, 256).filter(code -> code != 128))).doesNotHaveDuplicates();
    }

    @Test
    void onlyQuarterBlocksReadAsAnotherCharacterInInverse() {
        List<Long> all = glyphs(IntStream.range(0, 256));
        assertThat(IntStream.range(0, 256).filter(code -> all.contains(~glyph(code))))
                .allMatch(code -> code == 32 || code >> 4 == 8);
    }

    @Test
    void quarterBlocksFollowTheBitsOfTheirCodes() {
        for (int code = 128; code < 144; code++) {
            assertThat(glyph(code))
                    .isEqualTo(chosenByBits(code, 0xF0F0F0F0L << 32, 0x0F0F0F0FL << 32, 0xF0F0F0F0L, 0x0F0F0F0FL));
        }
    }

    @Test
    void linesFollowTheBitsOfTheirCodesAndCornersAreRounded() {
        for (int code = 144; code < 160; code++) {
            long centre = switch (code) {
                case 147 -> 0x1808;
                case 150 -> 0x0818;
                case 153 -> 0x1810;
                case 156 -> 0x1018;
                default -> 0x1818;
            };
            long arms = chosenByBits(code, 0x181818L << 40, 0x0707L << 24, 0x181818L, 0xE0E0L << 24);
            assertThat(glyph(code)).as("character %d", code).isEqualTo(centre << 24 | arms);
        }
    }

    @ParameterizedTest
    @CsvSource({"196,192,193", "197,193,194", "198,194,195", "199,195,192", "200,192,194", "201,193,195", "202,200,201"
    })
    void joinedDiagonalsAreTheSumOfTheirParts(int joined, int one, int other) {
        assertThat(glyph(joined)).isEqualTo(glyph(one) | glyph(other));
    }

    @ParameterizedTest
    @CsvSource({"208,FFFF000000000000", "209,0303030303030303", "210,000000000000FFFF", "211,C0C0C0C0C0C0C0C0"})
    void barsAreTwoPixelsThick(int code, String rows) {
        assertThat(glyph(code)).isEqualTo(Long.parseUnsignedLong(rows, 16));
    }

    @Test
    void lettersAndDigitsDoNotTouchTheNextCell() {
        assertThat(glyphs(IntStream.range(0, 128).filter(Character::isLetterOrDigit)))
                .allMatch(glyph -> (glyph & 0x0101010101010101L) == 0);
    }
}
