package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.ModelCalculator;
import typein.hp.model.Op;
import typein.hp.model.Program;
import typein.hp.model.Settings;
import typein.hp.number.Reals;
import typein.hp.panel.Calculator;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.hp.saturn.SaturnCalculator;

/** The firmware's digits, against rows computed by HP-48 ROMs and against the model, which rounds correctly. */
class FirmwareMathTest {
    private static final List<Op> TRANSCENDENTAL = List.of(Op.EXP, Op.TEN_TO, Op.LN, Op.LOG, Op.POWER);
    private static final int SAMPLES = Integer.getInteger("typein.samples", 120);

    private final SaturnCalculator saturn = FreeFirmware.newCalculator();
    private final ModelCalculator model = new ModelCalculator(Faceplate.HP32S);

    @Test
    void theRowsOfRealFirmwareMatch() throws IOException {
        String shared = System.getProperty("typein.shared", "");
        Path file = shared.isEmpty()
                ? Path.of("../emulator-hpcalc/src/test/resources/typein/hp/model/math.tsv")
                : Path.of(shared, "hp32s", "math.tsv");
        List<Op> covered = new ArrayList<>();
        String trueValue = "";
        for (String row : Files.readAllLines(file)) {
            String[] cells = row.replaceFirst("^\\*", "×")
                    .replaceFirst("^/", "÷")
                    .replaceFirst("^x\\^2", "x²")
                    .split("\t", -1);
            Op op = Op.named(cells[0]).orElse(Op.SIN);
            if (FreeFirmware.objection(Instruction.of(op)).isEmpty()) {
                // Where HP's last digit is known to be wrong, the comment before the row has the right one.
                BigDecimal expected = new BigDecimal(trueValue.isEmpty() ? cells[3] : trueValue);
                BigDecimal y = cells[1].isEmpty() ? BigDecimal.ZERO : new BigDecimal(cells[1]);
                BigDecimal x = new BigDecimal(cells[2]);
                BigDecimal actual = (op == Op.RANDOM
                                ? run(saturn, randoms(x.intValue()), x, y)
                                : run(saturn, List.of(op), y, x))
                        .x();
                assertThat(unitsApart(actual, expected))
                        .as("%s gave %s", row, actual)
                        .isLessThanOrEqualTo(slack(op));
                covered.add(op);
            }
            trueValue = row.matches("# true value \\S+") ? row.substring(row.lastIndexOf(' ') + 1) : "";
        }
        assertThat(covered).containsAll(TRANSCENDENTAL).contains(Op.MULTIPLY, Op.DIVIDE, Op.SQUARE, Op.RANDOM);
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "ADD",
                "SUBTRACT",
                "MULTIPLY",
                "DIVIDE",
                "SQRT",
                "PERCENT_CHANGE",
                "SEED",
                "EXP",
                "TEN_TO",
                "LN",
                "LOG",
                "POWER"
            })
    void randomOperandsGiveTheModelsResult(Op op) {
        Random random = new Random(op.code());
        for (int i = 0; i < SAMPLES; i++) {
            BigDecimal y = number(random);
            BigDecimal x = op == Op.POWER && i % 2 == 0 ? powerInRange(y, random) : number(random);
            Memory actual = run(saturn, List.of(op), y, x);
            Memory expected = run(model, List.of(op), y, x);
            assertThat(unitsApart(actual.x(), expected.x()))
                    .as("%s %s %s gave %s, not %s", y, x, op, actual.x(), expected.x())
                    .isLessThanOrEqualTo(slack(op));
            assertThat(actual.settings()).as("%s %s %s", y, x, op).isEqualTo(expected.settings());
            assertThat(actual.pointer()).as("%s %s %s fails", y, x, op).isEqualTo(expected.pointer());
        }
    }

    @Test
    void wholePowersOfTenAreExact() {
        for (int n = -499; n <= 499; n += Math.abs(n) < 20 ? 1 : 48 - Math.abs(n) % 7) {
            BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen(n);
            BigDecimal exponent = BigDecimal.valueOf(n);
            assertThat(run(saturn, List.of(Op.TEN_TO), BigDecimal.ZERO, exponent)
                            .x())
                    .isEqualByComparingTo(power);
            assertThat(run(saturn, List.of(Op.POWER), BigDecimal.TEN, exponent).x())
                    .isEqualByComparingTo(power);
            assertThat(run(saturn, List.of(Op.LOG), BigDecimal.ZERO, power).x()).isEqualByComparingTo(exponent);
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
        assertThat(run(saturn, List.of(op), y, x).x()).as(why).isEqualByComparingTo(expected);
    }

    private static int slack(Op op) {
        return TRANSCENDENTAL.contains(op) ? 1 : 0;
    }

    private static double unitsApart(BigDecimal actual, BigDecimal expected) {
        return actual.subtract(expected)
                .abs()
                .scaleByPowerOfTen(Reals.DIGITS - 1 - Reals.exponent(expected))
                .doubleValue();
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

    /** Runs the functions as a program, by R/S. */
    private Memory run(Calculator calculator, List<Op> ops, BigDecimal y, BigDecimal x) {
        Memory memory = Memory.cleared(Faceplate.HP32S, Settings.CLEARED)
                .withProgram(new Program(ops.stream().map(Instruction::of).toList()))
                .withPushed(Reals.fit(y))
                .withPushed(Reals.fit(x));
        if (calculator == model) {
            model.setMemory(memory);
        } else {
            saturn.restart(FreeFirmware.write(memory));
        }
        calculator.keyDown(Key.RUN);
        calculator.keyUp(Key.RUN);
        for (int slices = 0; !calculator.isWaitingForKey(); slices++) {
            assertThat(slices).as("%s %s %s ends", y, x, ops).isLessThan(100);
            calculator.run(50_000);
        }
        return calculator == model
                ? model.memory()
                : FreeFirmware.read(saturn.ram()).orElseThrow();
    }
}
