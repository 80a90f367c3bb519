package typein.machine.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextDecoderTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "ISO-8859-1"})
    void shortTextsComeBack(String charset) {
        for (String text : new String[] {"LBL A\n×\n÷\n", "10 ùDISC", "10 PRINT \"~{ab~}\"", "10\u00A0END"}) {
            assertThat(TextDecoder.decode(text.getBytes(Charset.forName(charset))))
                    .isEqualTo(text);
        }
    }

    @Test
    void anyMixOfTheMachinesSignsIsReadAsUtf8() {
        int[] signs = "×÷√→Σπ≤≠£©éàç♥█─🮠“”’ \n\u000E\u001BAB1".codePoints().toArray();
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(1 + random.nextInt(8), 0, signs.length).forEach(i -> text.appendCodePoint(signs[i]));
            assertThat(TextDecoder.decode(text.toString().getBytes(UTF_8))).isEqualTo(text.toString());
        }
    }

    @Test
    void anyOneByteKeepsItsValue() {
        for (char code = 1; code < 256; code++) {
            String text = "10 PRINT \"" + code + "\"";
            assertThat(TextDecoder.decode(text.getBytes(ISO_8859_1))).isEqualTo(text);
        }
    }
}
