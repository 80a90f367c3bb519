package typein.firmware;

import static org.assertj.core.api.Assertions.assertThat;
import static typein.firmware.MathsBench.TEXT;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading and printing numbers. The tables' values are the original's, from the recorded cases, or follow their rules. */
class NumberTextTest {
    private static final int MOST_DIGITS = 20;

    private static final int REAL = 0x1F;

    private final MathsBench bench = new MathsBench();

    private String print(Real x) {
        bench.apply("num_text_real", x);
        assertThat(bench.get(bench.cpu.hl() + bench.b(), 1)).isZero();
        return bench.text();
    }

    private Real parse(String text) {
        bench.giveText(text);
        bench.call("num_parse");
        return bench.carry() && bench.a() != REAL
                ? Real.of((short) bench.cpu.de())
                : bench.real(MathsBench.SYMBOLS.value("num_value"));
    }

    /** The rule for printing, written again. */
    private static String expectedText(Real x) {
        BigDecimal size = x.exact().abs().round(new MathContext(9)).stripTrailingZeros();
        String sign = x.value() < 0 ? "-" : " ";
        if (size.scale() <= 9 && size.precision() - size.scale() <= 9) {
            return sign + size.toPlainString();
        }
        return sign + ("%." + (Math.min(6, size.precision()) - 1) + "E").formatted(size);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0             | ' 0'
            -7            | -7
            65535         | ' 65535'
            -100000       | -100000
            999999999     | ' 999999999'
            999999999.6   | ' 1E+09'
            100000000.5   | ' 100000001'
            12000000100   | ' 1.20000E+10'
            0.000000012   | ' 0.000000012'
            0.0000000125  | ' 1.25E-08'
            0.0009765625  | ' 9.76563E-04'
            0.00099999985 | ' 1.00000E-03'
            -0.5          | -0.5
            9.9999999999  | ' 10'
            1E39          | ' 1.70141E+38'
            """)
    void prints(BigDecimal value, String text) {
        assertThat(print(Real.of(value))).isEqualTo(text);
    }

    @Test
    void printsAnyRealByTheRuleAndReadsItBack() {
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            Real x = i % 3 == 0 ? Real.random(random, 2, 254) : Real.random(random, 110, 162);
            String text = print(x);
            assertThat(text).as("%s", x).isEqualTo(expectedText(x));
            Real back = parse(text);
            assertThat(back.errorFrom(Double.parseDouble(text))).as(text).isLessThan(0.52);
            assertThat(new BigDecimal(print(back).strip())).isEqualByComparingTo(text.strip());
        }
    }

    @Test
    void readsNineDigitsToTheNearestReal() {
        Random random = new Random(2);
        for (int i = 0; i < 500; i++) {
            BigDecimal value = BigDecimal.valueOf(random.nextInt() >> random.nextInt(32), random.nextInt(-13, 14));
            assertThat(parse(value.toString())).as("%s", value).isEqualTo(Real.of(value));
        }
    }

    @Test
    void printsWords() {
        for (int word = 0; word <= 0xFFFF; word += word < 110 ? 1 : 131) {
            bench.cpu.setHl(word ^ 0x8000);
            bench.call("num_text_int");
            assertThat(bench.text()).isEqualTo("% d", (short) (word ^ 0x8000));
            bench.cpu.setHl(word);
            bench.call("num_text_word");
            assertThat(bench.text()).isEqualTo(" " + word);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            007                | 26 | 7        | 3
            ' - 1 2 3 ,'       | 26 | -123     | 8
            32767              | 26 | 32767    | 5
            32768              | 31 | 32768    | 5
            -32768             | 31 | -32768   | 6
            1.                 | 31 | 1        | 2
            1 . 5              | 31 | 1.5      | 5
            1.2.3              | 31 | 1.2      | 3
            +.5                | 31 | 0.5      | 3
            1 e 2              | 31 | 100      | 5
            12E+1x             | 31 | 120      | 5
            1E                 | 26 | 1        | 1
            1E+                | 26 | 1        | 1
            '2 ELSE'           | 26 | 2        | 1
            0E99               | 31 | 0        | 4
            1E-99999999        | 31 | 0        | 11
            1E38               | 31 | 1E38     | 4
            1E-38              | 31 | 1E-38    | 5
            1E-10              | 31 | 1E-10    | 5
            123456.789         | 31 | 123456.789 | 10
            3.14159265358979323846 | 31 | 3.14159265358979 | 22
            100000000000000000000E-20 | 31 | 1 | 25
            0.00000000000000000001E20 | 31 | 1 | 25
            &ff                | 28 | 255      | 3
            '& H1a F'          | 28 | 26       | 5
            &00000FFFF         | 28 | -1       | 10
            &X1012             | 27 | 5        | 5
            """)
    void reads(String text, int token, BigDecimal value, int length) {
        assertThat(parse(text)).isEqualTo(Real.of(value));
        assertThat(bench.carry()).isTrue();
        assertThat(bench.a()).isEqualTo(token);
        assertThat(bench.cpu.hl() - TEXT).isEqualTo(length);
    }

    @ParameterizedTest(name = "[{0}]")
    @CsvSource(textBlock = """
            '', 0, 0
            '  ', 0, 0
            E5, 0, 0
            -, 13, 0
            ., 13, 0
            +a, 13, 0
            &, 13, 0
            &G, 13, 0
            &X2, 13, 0
            -&10, 13, 0
            &10000, 6, 6
            &X10000000000000000, 6, 19
            2E38, 6, 4
            -1E99999999, 6, 11
            """)
    void refuses(String text, int error, int length) {
        Real value = parse(text);
        assertThat(bench.carry()).isFalse();
        assertThat(bench.a()).isEqualTo(error);
        assertThat(bench.cpu.hl() - TEXT).isEqualTo(length);
        assertThat(value.abs().equals(Real.MAX)).isEqualTo(error == 6);
    }

    private String format(String template, Real x) {
        bench.giveText(template);
        bench.call("num_using_scan");
        assertThat(new int[] {bench.a(), bench.b()}).containsExactly(1, 0);
        bench.apply("num_using_format", x);
        return bench.text();
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            '###'       | -0.4    | '  0'
            '###'       | 999.5   | %1000
            '#'         | -1      | %-1
            '##.##'     | -1.125  | -1.13
            .##         | 0       | .00
            .##         | -0.5    | %-.50
            '#.##'      | -0.25   | -.25
            '#.##'      | -0.001  | 0.00
            '#.##'      | 0.005   | 0.01
            '#.##'      | 1E-20   | 0.00
            '##.'       | 5.5     | ' 6.'
            '##,###'    | 123456  | %123,456
            '###,'      | 12      | '  12'
            '#,###,###' | 1234567 | 1,234,567
            **##.#      | -1.25   | **-1.3
            +**##       | 5       | ***+5
            $$##.##     | -1.5    | ' -$1.50'
            **$##.##    | 1.5     | ***$1.50
            $$#,###-    | -1234   | ' $1,234-'
            ££#         | 5       | ' £5'
            '##-'       | 5       | ' 5 '
            '##+'       | 5       | ' 5+'
            +#          | -0.1    | +0
            '############' | 123456789012 | 123456789000
            '#.############' | 1E-10 | 0.000000000100
            '###.#^^^^' | 1234    | ' 12.3E+02'
            '#.##^^^^'  | 1234    | ' .12E+04'
            '##.##^^^^' | -0.09999 | -1.00E-01
            '##.##^^^^' | 0       | ' 0.00E+00'
            +#.#^^^^    | 1234    | +1.2E+03
            '#.#^^^^-'  | -1234   | 1.2E+03-
            .##^^^^     | -1234   | %-.12E+04
            '#,.##################' | -1E38 | %-1.000000000000000000E+38
            '#,.##################' | -1E19 | %-10,000,000,000,000,000,000.
            """)
    void formatsByAField(String template, BigDecimal value, String text) {
        assertThat(format(template, Real.of(value))).isEqualTo(text);
    }

    @Test
    void roundsToAnyNumberOfPlaces() {
        Random random = new Random(3);
        for (int i = 0; i < 300; i++) {
            Real x = Real.random(random, 100, 170);
            int places = random.nextInt(1, 13);
            BigDecimal rounded = x.exact().round(new MathContext(9)).setScale(places, RoundingMode.HALF_UP);
            int shown = Math.min(places, MOST_DIGITS - (rounded.precision() - rounded.scale()));
            String text = ("%,8." + shown + "f").formatted(rounded);
            String field = format("###,####." + "#".repeat(places), x);
            assertThat(field.replace("%", "").strip()).isEqualTo(text.strip());
            assertThat(field.startsWith("%") || field.length() == 9 + places).isTrue();
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            '#.#,#'   | 1 | 3 |
            +#-       | 1 | 2 |
            '#^^^'    | 1 | 1 |
            '#####################' | 3 | 21 |
            ,#        | 0 | 1 | 44
            *#        | 0 | 1 | 42
            $#        | 0 | 1 | 36
            +a        | 0 | 1 | 43
            .         | 0 | 1 | 46
            _#        | 0 | 2 | 35
            _         | 0 | 1 | 95
            '\\ x\\'  | 0 | 1 | 92
            '\\  \\x' | 2 | 4 | 4
            !!        | 2 | 1 | 1
            &         | 2 | 1 | 0
            """)
    void scansOneElement(String template, int kind, int length, Integer c) {
        bench.giveText(template);
        bench.call("num_using_scan");
        assertThat(new int[] {bench.a(), bench.cpu.hl() - TEXT, bench.b()})
                .containsExactly(kind, length, template.length() - length);
        if (c != null) {
            assertThat(bench.cpu.bc() & 0xFF).isEqualTo(c);
        }
    }
}
