package typein.runner.saturn;

import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import typein.hp.model.Memory;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.number.Reals;

/** How far the firmware's results may lie from the model's, which are correctly rounded. docs/saturn.md states it. */
final class LastDigit {
    private static final Set<Op> INEXACT = EnumSet.of(Op.POWER, Op.COMBINATIONS, Op.PERMUTATIONS, Op.FACTORIAL);

    static {
        INEXACT.addAll(EnumSet.of(Op.TO_POLAR, Op.TO_RECTANGULAR, Op.SIGMA_PLUS, Op.SIGMA_MINUS));
        INEXACT.addAll(EnumSet.range(Op.EXP, Op.ATANH));
        INEXACT.addAll(EnumSet.range(Op.TO_DEGREES, Op.ESTIMATE_Y));
        INEXACT.addAll(EnumSet.range(Op.DEVIATION_X, Op.INTERCEPT));
        INEXACT.addAll(EnumSet.range(Op.COMPLEX_RECIPROCAL, Op.COMPLEX_TAN));
        INEXACT.addAll(EnumSet.range(Op.COMPLEX_MULTIPLY, Op.COMPLEX_POWER));
    }

    private LastDigit() {}

    static boolean mayDiffer(Op op) {
        return INEXACT.contains(op);
    }

    static double unitsApart(BigDecimal actual, BigDecimal expected) {
        return units(actual.subtract(expected), expected);
    }

    private static double units(BigDecimal difference, BigDecimal of) {
        return of.signum() == 0 && difference.signum() != 0
                ? Double.POSITIVE_INFINITY
                : difference
                        .abs()
                        .scaleByPowerOfTen(Reals.DIGITS - 1 - Reals.exponent(of))
                        .doubleValue();
    }

    /** Whether the two memories differ by no more than this function's last digits may. */
    static boolean explains(Op op, Memory before, Memory actual, Memory expected) {
        Memory butForNumbers = new Memory(
                actual.model(),
                expected.stack(),
                actual.lift(),
                expected.variables(),
                actual.settings(),
                actual.program(),
                actual.pointer(),
                actual.returns(),
                actual.equations());
        BigDecimal least = switch (op) {
            case COMPLEX_POWER -> size(expected, 0).multiply(powerSlack(before));
            case ESTIMATE_X, ESTIMATE_Y -> mean(before, op);
            default -> BigDecimal.ZERO;
        };
        // Where a power overflows, the least error in its angle decides which parts do.
        boolean bothOverflow =
                op == Op.COMPLEX_POWER && size(actual, 0).min(size(expected, 0)).compareTo(Reals.MAX) == 0;
        return mayDiffer(op)
                && butForNumbers.equals(expected)
                && (bothOverflow || areNear(actual.stack(), expected.stack(), least))
                && areNear(actual.variables(), expected.variables(), BigDecimal.ZERO);
    }

    /** The larger part of the complex number at this level of the stack. */
    private static BigDecimal size(Memory memory, int level) {
        return memory.stack().get(level).abs().max(memory.stack().get(level + 1).abs());
    }

    /** The logarithm of a complex power has 15 digits, so each that it has before the point costs one after it. */
    private static BigDecimal powerSlack(Memory before) {
        int logarithm = 4 + 3 * Math.abs(Reals.exponent(size(before, 2)));
        BigDecimal product = size(before, 0).multiply(BigDecimal.valueOf(logarithm));
        return BigDecimal.ONE.scaleByPowerOfTen(Math.max(0, Reals.exponent(product) - 1));
    }

    private static BigDecimal mean(Memory before, Op estimate) {
        BigDecimal count = before.variables().get(Operand.INDEX);
        BigDecimal sum = before.variables().get(Operand.INDEX + (estimate == Op.ESTIMATE_X ? 1 : 2));
        return count.signum() == 0 ? count : sum.divide(count, Reals.TWELVE).abs();
    }

    /** The unit is that of the expected number, or of {@code least} if that is larger. */
    private static boolean areNear(List<BigDecimal> actual, List<BigDecimal> expected, BigDecimal least) {
        return IntStream.range(0, actual.size())
                .allMatch(i -> units(
                                actual.get(i).subtract(expected.get(i)),
                                expected.get(i).abs().max(least))
                        <= 1);
    }
}
