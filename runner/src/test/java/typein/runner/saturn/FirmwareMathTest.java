package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import typein.hp.model.Memory;
import typein.hp.model.ModeSettings;
import typein.hp.model.Op;
import typein.hp.model.Program;
import typein.hp.number.Reals;
import typein.hp.panel.Annunciator;
import typein.hp.panel.Calculator;
import typein.hp.panel.Faceplate;

/** The firmware's digits, against rows computed by HP-48 ROMs and against the model, which rounds correctly. */
class FirmwareMathTest {
    private static final int SAMPLES = Integer.getInteger("typein.samples", 60);

    private static final Memory CLEARED = Memory.cleared(Faceplate.HP32S, ModeSettings.CLEARED);

    private final Twins twins = new Twins();

    @Test
    void theRowsOfRealFirmwareMatch() throws IOException {
        String shared = System.getProperty("typein.shared", "");
        Path file = shared.isEmpty()
                ? Path.of("../emulator-hpcalc/src/test/resources/typein/hp/model/math.tsv")
                : Path.of(shared, "hp32s", "math.tsv");
        int rows = 0;
        int equal = 0;
        String trueValue = "";
        for (String row : Files.readAllLines(file)) {
            if (!row.startsWith("#")) {
                String[] cells = row.split("\t", -1);
                // Where HP's last digit is known to be wrong, the comment before the row has the right one.
                BigDecimal expected = new BigDecimal(trueValue.isEmpty() ? cells[3] : trueValue);
                BigDecimal y = cells[1].isEmpty() ? BigDecimal.ZERO : new BigDecimal(cells[1]);
                BigDecimal x = new BigDecimal(cells[2]);
                List<Op> ops = cells[0].equals("RANDOM") ? randoms(x.intValue()) : opsOf(cells[0]);
                BigDecimal actual = (ops.contains(Op.SEED) ? run(ops, y) : run(ops, y, x)).x();
                assertThat(LastDigit.unitsApart(actual, expected))
                        .as("%s gave %s", row, actual)
                        .isLessThanOrEqualTo(ops.stream().anyMatch(LastDigit::mayDiffer) ? 1 : 0);
                rows++;
                equal += actual.compareTo(expected) == 0 ? 1 : 0;
            }
            trueValue = row.matches("# true value \\S+") ? row.substring(row.lastIndexOf(' ') + 1) : "";
        }
        System.out.println(equal + " of " + rows + " results are correctly rounded");
        assertThat(rows).isGreaterThan(1800);
        assertThat(equal).isGreaterThan(rows * 99 / 100);
    }

    /** A row's name is a function, then which of its two results is meant, then the angle mode. */
    private static List<Op> opsOf(String name) {
        String[] parts = name.split("\\.", -1);
        String text = parts[0].replace("->P", Op.TO_POLAR.text())
                .replaceFirst("->R$", Op.TO_RECTANGULAR.text())
                .replace("->", "→")
                .replace("*", "×")
                .replaceFirst("^/", "÷")
                .replace("x^2", "x²");
        List<Op> ops = new ArrayList<>(List.of(Op.named(text).orElseThrow()));
        if (parts.length > 1) {
            ops.add(0, Op.valueOf(parts[parts.length - 1]));
        }
        if (name.matches(".*\\.[ty]\\..*")) {
            ops.add(Op.SWAP);
        }
        return ops;
    }

    static Stream<Op> functions() {
        return Stream.of(
                        EnumSet.range(Op.ADD, Op.TO_RADIANS),
                        EnumSet.of(Op.SEED),
                        EnumSet.range(Op.COMPLEX_NEGATE, Op.COMPLEX_POWER))
                .flatMap(EnumSet::stream);
    }

    @ParameterizedTest
    @MethodSource("functions")
    void randomOperandsGiveTheModelsResult(Op op) {
        Random random = new Random(op.code());
        for (int i = 0; i < SAMPLES; i++) {
            Op mode = List.of(Op.DEG, Op.RAD, Op.GRAD).get(i % 3);
            assertAlike(List.of(mode, op), i % 2 == 0 ? usualOperands(op, random) : numbers(4, random));
        }
    }

    /** Of the kind that the function is meant for, or that it finds hardest. T comes first. */
    private static BigDecimal[] usualOperands(Op op, Random random) {
        BigDecimal[] stack = numbers(4, random);
        switch (op) {
            case POWER -> stack[3] = powerInRange(stack[2], random);
            case COMBINATIONS, PERMUTATIONS -> {
                int n = random.nextInt(List.of(20, 60, 250, 1700).get(random.nextInt(4)));
                stack[2] = BigDecimal.valueOf(n);
                stack[3] = BigDecimal.valueOf(random.nextInt(n + 1));
            }
            case FACTORIAL -> stack[3] = within(260, random);
            case COMPLEX_LN -> {
                double angle = random.nextDouble(7);
                stack[2] = BigDecimal.valueOf(Math.sin(angle));
                stack[3] = BigDecimal.valueOf(Math.cos(angle));
            }
            case COMPLEX_MULTIPLY ->
                stack[0] = stack[2].signum() == 0
                        ? stack[0]
                        : stack[1].multiply(stack[3]).divide(stack[2], Reals.TWELVE);
            default -> Arrays.setAll(stack, level -> within(4, random));
        }
        return stack;
    }

    private static BigDecimal within(int bound, Random random) {
        return BigDecimal.valueOf(random.nextDouble(-bound, bound)).setScale(random.nextInt(4) * 4, RoundingMode.DOWN);
    }

    /** Between them these call on every digit of the firmware's 1/(2π) that can show in a result. */
    @Test
    void radiansOfAnySizeAreReducedExactly() {
        for (int exponent = 0; exponent <= Reals.MAX_EXPONENT; exponent += exponent < 490 ? 10 : 9) {
            assertAlike(List.of(Op.RAD, Op.SIN), new BigDecimal("9.87654321987E" + exponent));
        }
        assertAlike(List.of(Op.RAD, Op.TAN), new BigDecimal("1.57079632679"));
    }

    /** The real calculator's published result. Correct rounding at every step gives 2499.99939856. */
    @Test
    void theSavageBenchmarkEndsAsOnTheRealCalculator() {
        Program program = Twins.program("STO I,RAD,CLx,LBL A,1,+,SQRT,x²,LN,e^x,ATAN,TAN,DSE I,GTO A");
        Memory after = twins.onSaturn(Twins.pushed(CLEARED.withProgram(program), BigDecimal.valueOf(2500)));
        assertThat(after.x()).isEqualByComparingTo("2499.99946106");
    }

    /** Data that lie close together, so that the sums of their squares nearly cancel. */
    @Test
    void statisticsGiveTheModelsResults() {
        Random random = new Random(1);
        Set<Op> results = EnumSet.range(Op.COUNT, Op.INTERCEPT);
        results.addAll(List.of(Op.ESTIMATE_X, Op.ESTIMATE_Y));
        for (int i = 0; i < SAMPLES / 6; i++) {
            twins.model.setMemory(CLEARED);
            BigDecimal centre = BigDecimal.ONE.scaleByPowerOfTen(random.nextInt(5));
            for (int pairs = random.nextInt(7); pairs > 0; pairs--) {
                List<Op> ops = List.of(pairs == 2 ? Op.SIGMA_MINUS : Op.SIGMA_PLUS);
                assertAlike(twins.model.memory(), ops, centre.add(within(1, random)), centre.add(within(1, random)));
            }
            Memory gathered = twins.model.memory();
            results.forEach(op -> assertAlike(gathered, List.of(op), centre));
        }
    }

    /** There is room for five sums, and three are there. Three more fit only if Σx goes, as it does for -3. */
    @ParameterizedTest
    @CsvSource({"0,1,false", "5,-3,false", "5,1,true"})
    void sumsAreStoredWholeOrNotAtAll(BigDecimal y, BigDecimal x, boolean refused) {
        Memory gathered = twins.onModel(Twins.prepared(CLEARED, List.of(Op.SIGMA_PLUS), BigDecimal.valueOf(3)));
        List<Op> ops = new ArrayList<>(Collections.nCopies(232, Op.DEG));
        ops.add(Op.SIGMA_PLUS);
        assertAlike(gathered, ops, y, x);
        assertThat(warningOf(twins.saturn)).isEqualTo(refused ? "MEMORY FULL" : "");
    }

    private void assertAlike(List<Op> ops, BigDecimal... stack) {
        assertAlike(CLEARED, ops, stack);
    }

    private void assertAlike(Memory memory, List<Op> ops, BigDecimal... stack) {
        Memory before = Twins.prepared(memory, ops, stack);
        Memory actual = twins.onSaturn(before);
        Memory expected = twins.onModel(before);
        String what = Arrays.toString(stack) + " " + ops;
        assertThat(actual.equals(expected) || LastDigit.explains(ops.get(ops.size() - 1), before, actual, expected))
                .withFailMessage(() -> what + " gave " + actual.stack() + ", not " + expected.stack())
                .isTrue();
        assertThat(warningOf(twins.saturn)).as(what).isEqualTo(warningOf(twins.model));
    }

    private static String warningOf(Calculator calculator) {
        return calculator.lcd().isLit(Annunciator.WARNING) ? calculator.lcd().text() : "";
    }

    @Test
    void wholePowersOfTenAreExact() {
        for (int n = -499; n <= 499; n += Math.abs(n) < 20 ? 1 : 48 - Math.abs(n) % 7) {
            BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen(n);
            BigDecimal exponent = BigDecimal.valueOf(n);
            assertThat(run(List.of(Op.TEN_TO), BigDecimal.ZERO, exponent).x()).isEqualByComparingTo(power);
            assertThat(run(List.of(Op.POWER), BigDecimal.TEN, exponent).x()).isEqualByComparingTo(power);
            assertThat(run(List.of(Op.LOG), BigDecimal.ZERO, power).x()).isEqualByComparingTo(exponent);
        }
    }

    @ParameterizedTest(name = "{0} {1} {2}")
    @CsvSource(delimiter = '|', textBlock = """
            1             | 5E-12               | ADD      | 1                  | a tie goes to even
            1.00000000001 | 5E-12               | ADD      | 1.00000000002      | a tie goes to even
            1             | 5.00000000001E-12   | ADD      | 1.00000000001      | a near miss does not
            1             | 5.00000000001E-13   | SUBTRACT | 0.999999999999     | nor after a borrow
            9.99999999999E499 | 5E487           | ADD      | 9.99999999999E499  | overflow by rounding
            1E-499        | 10                  | DIVIDE   | 0                  | underflow
            0.00999999999999 | 5.01124361742E16 | PERCENT_CHANGE | 5.01124361743E20 | x/y is just above a tie
            2             | 2.00000000003E30    | PERCENT_CHANGE | 1.00000000001E32 | x/y is a tie, and 1 less is not
            -2            | 2.00000000001E30    | PERCENT_CHANGE | -1.00000000001E32 | nor is 1 more
            2             | 39                  | POWER    | 549755813888       | an exact power
            -3            | 5                   | POWER    | -243               | an odd one
            -1            | 1E300               | POWER    | 1                  | a large one is even
            0             | 1                   | LN       | 0                  | exactly
            0             | 0.999999999999      | LN       | -1E-12             | nothing cancels near 1
            0             | -1E-300             | EXP      | 1                  | nor here
            """)
    void edges(BigDecimal y, BigDecimal x, Op op, BigDecimal expected, String why) {
        assertThat(run(List.of(op), y, x).x()).as(why).isEqualByComparingTo(expected);
    }

    private static List<Op> randoms(int count) {
        return IntStream.rangeClosed(0, count)
                .mapToObj(i -> i == 0 ? Op.SEED : Op.RANDOM)
                .toList();
    }

    /** Rich in what rounding finds hard: runs of 0 and 9, fives, and values near 1. */
    private static BigDecimal number(Random random) {
        String alphabet =
                List.of("0123456789", "0123456789", "00000005", "99999994").get(random.nextInt(4));
        Function<Integer, String> digits = count -> random.ints(count, 0, alphabet.length())
                .mapToObj(i -> alphabet.substring(i, i + 1))
                .reduce("", String::concat);
        int range = List.of(1, 3, 16, 499).get(random.nextInt(4));
        return new BigDecimal((random.nextInt(4) == 0 ? "-" : "") + (random.nextBoolean() ? "1" : digits.apply(1)) + "."
                        + digits.apply(11))
                .scaleByPowerOfTen(random.nextInt(2 * range + 1) - range);
    }

    /** A power that takes y anywhere up to the ends of the range, where an error in ln y counts most. */
    private static BigDecimal powerInRange(BigDecimal y, Random random) {
        BigDecimal digits = y.abs().scaleByPowerOfTen(-Reals.exponent(y));
        double log = Reals.exponent(y) + Math.log10(digits.doubleValue());
        return log == 0 || y.signum() == 0
                ? BigDecimal.ONE
                : new BigDecimal(random.nextDouble(-499, 499) / log, new MathContext(Reals.DIGITS));
    }

    private static BigDecimal[] numbers(int count, Random random) {
        return Stream.generate(() -> number(random)).limit(count).toArray(BigDecimal[]::new);
    }

    private Memory run(List<Op> ops, BigDecimal... stack) {
        return twins.onSaturn(Twins.prepared(CLEARED, ops, stack));
    }
}
