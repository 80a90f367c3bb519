package typein.hp.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import typein.hp.number.Angle;
import typein.hp.number.Complex;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Elementary;
import typein.hp.number.Fraction;
import typein.hp.number.Reals;
import typein.hp.number.Sums;

/** The kinds of effect from which {@link Op}'s table is built. */
final class Effects {
    private Effects() {}

    /** Enables stack lift afterwards, unless the effect fails. */
    static Effect lifting(Effect effect) {
        return (p, line) -> {
            effect.apply(p, line);
            p.stack.lift = true;
        };
    }

    static Effect ofX(UnaryOperator<BigDecimal> function) {
        return new Effect.OfX((p, x) -> function.apply(x));
    }

    static Effect angular(BiFunction<Angle, BigDecimal, BigDecimal> function) {
        return new Effect.OfX((p, x) -> function.apply(p.modes.angle, x));
    }

    static Effect ofYX(BinaryOperator<BigDecimal> function) {
        return new Effect.OfYX((modes, y, x) -> function.apply(y, x), false);
    }

    static Effect keepingY(BinaryOperator<BigDecimal> function) {
        return new Effect.OfYX((modes, y, x) -> function.apply(y, x), true);
    }

    static Effect arithmetic(Arithmetic operation) {
        return new Effect.OfYX(operation, false);
    }

    static Effect statistic(Function<Sums, BigDecimal> function) {
        return new Effect.Value(p -> function.apply(p.storage.sums()));
    }

    static Effect onStack(Consumer<Stack> action) {
        return lifting((p, line) -> action.accept(p.stack));
    }

    static Effect mode(Consumer<Modes> action) {
        return (p, line) -> action.accept(p.modes);
    }

    static Effect format(DisplayFormat.Style style) {
        return (p, line) -> p.modes.setFormat(new DisplayFormat(style, line.operand()));
    }

    static Effect flow(Consumer<Processor> action) {
        return (p, line) -> action.accept(p);
    }

    static Effect onVariable(ObjIntConsumer<Processor> action) {
        return lifting((p, line) -> action.accept(p, p.storage.variableOf(line.operand())));
    }

    static Effect onLabel(ObjIntConsumer<Processor> action) {
        return lifting((p, line) -> action.accept(p, p.storage.labelOf(line.operand())));
    }

    static Effect storeWith(Arithmetic operation) {
        return onVariable(
                (p, v) -> p.storage.store(v, p.modes.fit(operation.of(p.modes, p.storage.value(v), p.stack.x))));
    }

    static Effect recallWith(Arithmetic operation) {
        return onVariable(
                (p, v) -> p.stack.replaceX(p.modes.fit(operation.of(p.modes, p.stack.x, p.storage.value(v)))));
    }

    static Effect versusY(IntPredicate order) {
        return lifting((p, line) -> p.test(order.test(p.stack.x.compareTo(p.stack.y))));
    }

    static Effect versusZero(IntPredicate order) {
        return lifting((p, line) -> p.test(order.test(p.stack.x.signum())));
    }

    /** ISG counts up and DSE down, in a variable that holds ccccccc.fffii: counter, limit, step. */
    static Effect loop(int direction) {
        return onVariable((p, v) -> {
            BigDecimal value = p.storage.value(v);
            BigDecimal fraction = Reals.fractionPart(value).abs();
            int control = fraction.scaleByPowerOfTen(5).intValue();
            int step = Math.max(1, control % 100) * direction;
            BigDecimal counter = Reals.integerPart(value).add(BigDecimal.valueOf(step), Reals.TWELVE);
            BigDecimal kept = counter.signum() < 0 ? fraction.negate() : fraction;
            p.storage.store(v, Reals.fit(counter.add(kept, Reals.TWELVE)));
            boolean aboveLimit = counter.compareTo(BigDecimal.valueOf(control / 100)) > 0;
            p.skipIf(aboveLimit == (direction > 0));
        });
    }

    static Effect accumulate(Arithmetic operation) {
        return (p, line) -> {
            List<BigDecimal> sums = new ArrayList<>();
            for (BigDecimal term : Sums.termsOf(p.stack.x, p.stack.y)) {
                sums.add(p.modes.fit(operation.real(p.storage.value(Storage.FIRST_SUM + sums.size()), term)));
            }
            p.storage.storeAll(Storage.FIRST_SUM, sums);
            p.stack.replaceX(sums.get(0));
            p.stack.lift = false;
        };
    }

    static Effect complex(UnaryOperator<Complex> function) {
        return (p, line) -> replacePair(p, function.apply(new Complex(p.stack.x, p.stack.y)));
    }

    /** The first operand stays in Z and T, as T does when real numbers drop. */
    static Effect complexPair(BinaryOperator<Complex> function) {
        return (p, line) ->
                replacePair(p, function.apply(new Complex(p.stack.z, p.stack.t), new Complex(p.stack.x, p.stack.y)));
    }

    static void toPolar(Processor p) {
        BigDecimal radius = Elementary.hypotenuse(p.stack.y, p.stack.x);
        replacePair(p, new Complex(radius, p.modes.angle.direction(p.stack.y, p.stack.x)));
    }

    static void toRectangular(Processor p) {
        replacePair(p, Complex.polar(p.stack.x, p.modes.angle, p.stack.y));
    }

    static void exchange(Processor p, int variable) {
        BigDecimal value = p.storage.value(variable);
        p.storage.store(variable, p.stack.x);
        p.stack.x = value;
    }

    /** /c: 1 asks for the largest denominator, 0 restores it, and any other number sets it. */
    static void denominator(Processor p) {
        int wanted = Reals.integerPart(p.stack.x)
                .abs()
                .min(BigDecimal.valueOf(Fraction.MAX_DENOMINATOR))
                .intValue();
        if (wanted == 1) {
            p.stack.x = BigDecimal.valueOf(p.modes.denominator);
        } else {
            p.modes.denominator = wanted == 0 ? Fraction.MAX_DENOMINATOR : wanted;
            p.modes.setFlag(Modes.FRACTIONS, true);
        }
    }

    private static void replacePair(Processor p, Complex result) {
        p.stack.replaceX(p.modes.fit(result.re()));
        p.stack.y = p.modes.fit(result.im());
    }
}
