package typein.web.gaps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each stand-in against the JDK's own. */
class GapsTest {
    @Property(seed = "1", tries = 200)
    void linesEndAlike(@ForAll @Chars({'a', '\r', '\n'}) String text) {
        assertThat(Gaps.lines(text)).containsExactlyElementsOf(text.lines().toList());
    }

    @Property(seed = "1", tries = 300)
    void textsSplitAlike(
            @ForAll @Chars({'a', ','}) @StringLength(max = 6) String text,
            @ForAll @IntRange(min = -1, max = 3) int limit) {
        for (String regex : List.of(",", "(?=a)", "", ",*")) {
            assertThat(Gaps.split(Pattern.compile(regex), text, limit)).isEqualTo(text.split(regex, limit));
        }
    }

    @Property(seed = "1", tries = 100)
    void hexadecimalIsAlike(@ForAll byte[] bytes, @ForAll short value) {
        var ours = typein.web.gaps.util.HexFormat.of().withUpperCase();
        HexFormat theirs = HexFormat.of().withUpperCase();

        assertThat(ours.parseHex(theirs.formatHex(bytes))).isEqualTo(bytes);
        assertThat(ours.toHexDigits(value)).isEqualTo(theirs.toHexDigits(value));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\h", "[\\h,]", "\\R", "\\p{C}", "[^\\s\\p{Z};]", "[^\\p{Ll}\"\\]]", "\\Q[\\E|\\h"})
    void aRegexThatIsSaidAgainMeansTheSame(String regex) {
        Pattern plain = Pattern.compile(Regexes.plain(regex));
        Pattern original = Pattern.compile(regex);

        assertThat(plain.pattern()).isNotEqualTo(regex);
        assertThat(IntStream.range(0, 0x3100)
                        .filter(Character::isDefined)
                        .mapToObj(Character::toString)
                        .filter(c -> plain.matcher(c).matches()
                                != original.matcher(c).matches()))
                .isEmpty();
    }
}
