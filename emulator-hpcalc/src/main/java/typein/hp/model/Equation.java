package typein.hp.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import typein.hp.number.Fault;

/**
 * An equation of the 32SII, parsed. From the tightest: functions and brackets, !, a sign, ^, × and ÷, + and -, and =.
 * A minus that opens the equation is a subtraction. A blank parts a function's two arguments, and brackets may be left
 * open at the end.
 */
public final class Equation {
    @FunctionalInterface
    private interface Term {
        BigDecimal value(Processor processor);
    }

    private final List<String> words;

    private final Term difference;
    private final Term rightSide;
    private int at;
    private boolean raisesSign;

    /** Raises INVALID EQN if the text is no equation. */
    Equation(String text) {
        words = EquationWords.split(text);
        Term left = sum();

        boolean twoSides = take("=");
        rightSide = twoSides ? sum() : left;
        difference = twoSides ? binary(Op.SUBTRACT, left, rightSide) : left;
        Fault.INVALID_EQUATION.raiseIf(at < words.size());
    }

    /** Whether the calculator could evaluate this text. One too long for any memory cannot be. */
    public static boolean isValid(String text) {
        try {
            return EquationWords.split(text).size() < 256 && new Equation(text).length() > 0;
        } catch (Fault.Raised e) {
            return false;
        }
    }

    /** Whether it has something like {@code EXP(-X^2)}, where the sign is raised to the power too. */
    public static boolean raisesSign(String text) {
        return isValid(text) && new Equation(text).raisesSign;
    }

    int length() {
        return words.size();
    }

    /** The variables of a text as written, some perhaps more than once. They are asked for even if it is no equation. */
    static List<Integer> operands(String text) {
        return EquationWords.split(text).stream()
                .map(Operand::ofLetter)
                .filter(operand -> operand != 0)
                .toList();
    }

    /** The operand that stands alone left of the equals sign, or 0. */
    static int assigned(String text) {
        return Operand.ofLetter(text.substring(0, Math.max(0, text.indexOf('='))));
    }

    /** The left side less the right. */
    BigDecimal value(Processor processor) {
        return difference.value(processor);
    }

    BigDecimal rightSide(Processor processor) {
        return rightSide.value(processor);
    }

    private Term sum() {
        return chain(product(), this::product, "+", "-");
    }

    private Term product() {
        return chain(power(), this::power, "×", "÷");
    }

    private Term power() {
        if (at == 0 && take("-")) {
            return negated(power());
        }
        boolean signed = peek().equals("-");
        Term base = signed();
        raisesSign |= signed && peek().equals("^");
        return chain(base, this::signed, "^");
    }

    private Term signed() {
        return take("-") ? negated(signed()) : factorial();
    }

    private static Term negated(Term term) {
        return p -> term.value(p).negate();
    }

    private Term chain(Term first, Supplier<Term> others, String... operators) {
        Term term = first;
        while (List.of(operators).contains(peek())) {
            term = binary(EquationWords.op(words.get(at++)).orElseThrow(), term, others.get());
        }
        return term;
    }

    private Term factorial() {
        Term term = primary();
        while (take("!")) {
            term = unary(Op.FACTORIAL, term);
        }
        return term;
    }

    private Term primary() {
        String word = peek();
        at++;
        Optional<BigDecimal> number = EquationWords.number(word);
        if (number.isPresent()) {
            return p -> p.modes.fit(number.orElseThrow());
        }
        int operand = Operand.ofLetter(word);
        if (operand != 0) {
            return p -> p.storage.value(p.storage.variableOf(operand));
        }
        if (word.equals("(")) {
            return closed(sum());
        }
        Op op = EquationWords.op(word).orElseThrow(Fault.INVALID_EQUATION::raised);
        if (op.effect() instanceof Effect.Value value) {
            return value::of;
        }
        Fault.INVALID_EQUATION.raiseIf(!word.endsWith("("));
        Term first = sum();
        if (op.effect() instanceof Effect.OfX) {
            return closed(unary(op, first));
        }
        Fault.INVALID_EQUATION.raiseIf(!take(" "));
        Term second = sum();
        // XROOT(3 8) is the cube root of 8, although the key takes the 3 last.
        return closed(op == Op.ROOT ? binary(op, second, first) : binary(op, first, second));
    }

    private Term closed(Term term) {
        Fault.INVALID_EQUATION.raiseIf(!take(")") && at < words.size());
        return term;
    }

    private static Term unary(Op op, Term x) {
        return p -> ((Effect.OfX) op.effect()).of(p, x.value(p));
    }

    private static Term binary(Op op, Term y, Term x) {
        return p -> ((Effect.OfYX) op.effect()).of(p, y.value(p), x.value(p));
    }

    private String peek() {
        return at < words.size() ? words.get(at) : "";
    }

    private boolean take(String word) {
        boolean found = peek().equals(word);
        at += found ? 1 : 0;
        return found;
    }
}
