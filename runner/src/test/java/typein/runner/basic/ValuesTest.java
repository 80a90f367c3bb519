package typein.runner.basic;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import typein.cpc.Model;

/** Holds BASIC's integers, rounding and strings against the same work done in Java. */
class ValuesTest {
    private static final int[] EDGES = {
        -32768, -32767, -257, -256, -181, -7, -1, 0, 1, 2, 128, 182, 255, 256, 1000, 32767
    };
    private static final int STRINGS = 6;

    /** An expression, and the string that it should give. */
    private record Text(String source, String value) {}

    @ParameterizedTest(name = "a{0}")
    @ValueSource(strings = {"%", "!"})
    void wholeNumbersWorkAsInJava(String type) {
        String data = Arrays.stream(EDGES).mapToObj(Integer::toString).collect(Collectors.joining(","));
        List<String> printed = new Basic()
                .run(Basic.numbered(List.of(
                        "DIM v?(%d):FOR i=1 TO %1$d:READ v?(i):NEXT:DATA %s"
                                .formatted(EDGES.length, data)
                                .replace("?", type),
                        "FOR i=1 TO %d:FOR j=1 TO %1$d:a?=v?(i):b?=v?(j)"
                                .formatted(EDGES.length)
                                .replace("?", type),
                        "p=a?*b?:h=FIX(p/1000):WRITE#8,a?+b?,a?-b?,h,p-h*1000,a?<b?,a?=b?,a? XOR b?".replace("?", type),
                        "IF b? THEN WRITE#8,a?\\b?,a? MOD b?".replace("?", type),
                        "NEXT j,i")));

        List<String> expected = new ArrayList<>();
        for (int a : EDGES) {
            for (int b : EDGES) {
                expected.add(joined(a + b, a - b, a * b / 1000, a * b % 1000, a < b ? -1 : 0, a == b ? -1 : 0, a ^ b));
                if (b != 0) {
                    expected.add(joined(a / b, a % b));
                }
            }
        }
        assertThat(printed).isEqualTo(expected);
    }

    @Test
    void realsRoundHalvesAwayFromZero() {
        List<String> program = new ArrayList<>(List.of(
                "ON ERROR GOTO 3",
                "READ x:WRITE#8,CINT(x):WRITE#8,UNT(x):GOTO 2",
                "IF ERR=4 THEN END ELSE PRINT#8,\"error\":RESUME NEXT"));
        List<String> expected = new ArrayList<>();
        for (int whole : new int[] {0, 1, 127, 128, 255, 256, 32767, 32768, 65535, 65536}) {
            List<BigDecimal> values = new ArrayList<>();
            for (String fraction : List.of("0", "0.001", "0.25", "0.499", "0.5", "0.75")) {
                values.add(new BigDecimal(fraction).add(BigDecimal.valueOf(whole)));
                values.add(values.get(values.size() - 1).negate());
            }
            program.add(values.stream().map(BigDecimal::toPlainString).collect(Collectors.joining(",", "DATA ", "")));
            for (BigDecimal value : values) {
                int rounded = value.setScale(0, RoundingMode.HALF_UP).intValueExact();
                expected.add(rounded == (short) rounded ? joined(rounded) : "error");
                expected.add(rounded >= Short.MIN_VALUE && rounded <= 0xFFFF ? joined((short) rounded) : "error");
            }
        }

        assertThat(new Basic().run(Basic.numbered(program))).isEqualTo(expected);
    }

    /** Memory is so short that garbage is collected every few statements, often within an expression. */
    @ParameterizedTest(name = "{0}, seed {1}")
    @CsvSource({"CPC6128, 1", "CPC6128, 2", "CPC6128, 3", "CPC464, 1", "CPC464, 4", "CPC464, 5"})
    void stringsSurviveCollection(Model machine, long seed) {
        Random random = new Random(seed);
        String[] model = new String[STRINGS];
        Arrays.fill(model, "");
        List<String> program = new ArrayList<>(
                List.of("DIM s$(2):x$=\"\":y$=x$:z$=x$:DEF FNm$(p$,q$)=q$+p$:MEMORY HIMEM-FRE(0)+520:WIDTH 255"));
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            int target = random.nextInt(STRINGS);
            Text text = text(random, model, 3);
            model[target] = text.value().substring(0, Math.min(30, text.value().length()));
            String source = text.value().length() > 30 ? "LEFT$(" + text.source() + ",30)" : text.source();
            program.add("%s=%s:GOSUB 999".formatted(name(target), source));
            expected.add(String.join("/", model));
        }
        List<String> lines = Basic.numbered(program);
        lines.add("998 END");
        lines.add(IntStream.range(0, STRINGS)
                .mapToObj(ValuesTest::name)
                .collect(Collectors.joining(";\"/\";", "999 PRINT#8,", ":RETURN")));

        assertThat(new Basic(machine).run(lines)).isEqualTo(expected);
    }

    /** The 464's collector moves 16 strings at a time, so these take it several passes. */
    @ParameterizedTest
    @EnumSource(names = {"CPC6128", "CPC464"})
    void aLargeTableSurvivesCollectionAndAMoveOfHimem(Model machine) {
        String[] table = new String[70];
        for (int i = 0; i < 400; i++) {
            table[i * 37 % table.length] = Character.toString('A' + i % 26).repeat(i % 13);
        }

        List<String> printed = new Basic(machine)
                .run(Basic.numbered(List.of(
                        "DIM s$(69):i=0:h=HIMEM:MEMORY HIMEM-FRE(0)+800",
                        "FOR i=0 TO 399:s$(i*37 MOD 70)=STRING$(i MOD 13,65+i MOD 26):NEXT",
                        "MEMORY HIMEM-50:MEMORY h:FOR i=0 TO 69:WRITE#8,s$(i):NEXT")));

        assertThat(printed)
                .isEqualTo(Arrays.stream(table).map(text -> '"' + text + '"').toList());
    }

    private static Text text(Random random, String[] model, int depth) {
        int count = random.nextInt(25);
        if (depth == 0) {
            int variable = random.nextInt(STRINGS);
            String letter = Character.toString('a' + count);
            return switch (random.nextInt(4)) {
                case 0 -> new Text('"' + letter + count + '"', letter + count);
                case 1 -> new Text("STRING$(%d,%d)".formatted(count, 'a' + count), letter.repeat(count));
                default -> new Text(name(variable), model[variable]);
            };
        }
        Text a = text(random, model, random.nextInt(depth));
        Text b = text(random, model, depth - 1);
        int cut = Math.min(count, b.value().length());
        return switch (random.nextInt(7)) {
            case 0 ->
                new Text("LEFT$(%s,%d)".formatted(b.source(), count), b.value().substring(0, cut));
            case 1 ->
                new Text(
                        "MID$(%s,%d)".formatted(b.source(), count + 1),
                        b.value().substring(cut));
            case 2 ->
                new Text(
                        "RIGHT$(%s,%d)".formatted(b.source(), count),
                        b.value().substring(b.value().length() - cut));
            case 3 -> new Text("UPPER$(" + b.source() + ")", b.value().toUpperCase(Locale.ROOT));
            case 4 -> new Text("FNm$(%s,%s)".formatted(a.source(), b.source()), b.value() + a.value());
            default -> new Text("%s+(%s)".formatted(a.source(), b.source()), a.value() + b.value());
        };
    }

    private static String name(int variable) {
        return List.of("x$", "y$", "z$", "s$(0)", "s$(1)", "s$(2)").get(variable);
    }

    private static String joined(int... values) {
        return Arrays.stream(values).mapToObj(Integer::toString).collect(Collectors.joining(","));
    }
}
