package typein.hp.model;

import java.math.BigDecimal;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What an instruction does. The three kinds that only compute a number also serve in equations. */
@FunctionalInterface
interface Effect {
    void apply(Processor processor, Instruction line);

    /** Lifts the stack, if that is enabled, and puts a number in X. */
    record Value(Function<Processor, BigDecimal> function) implements Effect {
        BigDecimal of(Processor p) {
            return p.modes.fit(function.apply(p));
        }

        @Override
        public void apply(Processor p, Instruction line) {
            p.stack.push(of(p));
        }
    }

    /** Replaces X, which goes to LASTx. */
    record OfX(BiFunction<Processor, BigDecimal, BigDecimal> function) implements Effect {
        BigDecimal of(Processor p, BigDecimal x) {
            return p.modes.fit(function.apply(p, x));
        }

        @Override
        public void apply(Processor p, Instruction line) {
            p.stack.replaceX(of(p, p.stack.x));
        }
    }

    /** Replaces X, which goes to LASTx, and drops the stack unless Y is kept. */
    record OfYX(Formula formula, boolean keepsY) implements Effect {
        BigDecimal of(Processor p, BigDecimal y, BigDecimal x) {
            return p.modes.fit(formula.of(p.modes, y, x));
        }

        @Override
        public void apply(Processor p, Instruction line) {
            p.stack.replaceX(of(p, p.stack.y, p.stack.x));
            if (!keepsY) {
                p.stack.dropY();
            }
        }
    }

    /** A function of two numbers that may depend on the modes. */
    @FunctionalInterface
    interface Formula {
        BigDecimal of(Modes modes, BigDecimal y, BigDecimal x);
    }
}
