package typein.assembler;

import java.util.List;
import java.util.Locale;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Precedence climbing over the text itself, so that {@code &} and {@code %} can be told from number prefixes. */
final class ExpressionParser {
    private record Operator(String sign, int precedence, LongBinaryOperator function) {}

    private static final int MAX_LENGTH = 1000;

    /** Longer signs come before their prefixes. */
    private static final List<Operator> OPERATORS = List.of(
            new Operator("||", 1, (a, b) -> truth(a != 0 || b != 0)),
            new Operator("&&", 2, (a, b) -> truth(a != 0 && b != 0)),
            new Operator("|", 3, (a, b) -> a | b),
            new Operator("^", 4, (a, b) -> a ^ b),
            new Operator("&", 5, (a, b) -> a & b),
            new Operator("==", 6, (a, b) -> truth(a == b)),
            new Operator("!=", 6, (a, b) -> truth(a != b)),
            new Operator("<<", 8, (a, b) -> a << b),
            new Operator(">>", 8, (a, b) -> a >> b),
            new Operator("<=", 7, (a, b) -> truth(a <= b)),
            new Operator(">=", 7, (a, b) -> truth(a >= b)),
            new Operator("<", 7, (a, b) -> truth(a < b)),
            new Operator(">", 7, (a, b) -> truth(a > b)),
            new Operator("+", 9, (a, b) -> a + b),
            new Operator("-", 9, (a, b) -> a - b),
            new Operator("*", 10, (a, b) -> a * b),
            new Operator("/", 10, (a, b) -> a / divisor(b)),
            new Operator("%", 10, (a, b) -> a % divisor(b)));

    private final String text;
    private int at;

    ExpressionParser(String text) {
        this.text = text;
    }

    Expression whole() {
        if (text.length() > MAX_LENGTH) {
            throw new SourceException("an expression may have at most " + MAX_LENGTH + " characters");
        }
        Expression expression = binary(0);
        if (at < text.length()) {
            throw expected("an operator");
        }
        return expression;
    }

    private Expression binary(int above) {
        Expression result = operand();
        for (Operator next = operator(); next != null && next.precedence() > above; next = operator()) {
            at += next.sign().length();
            Expression left = result;
            Expression right = binary(next.precedence());
            LongBinaryOperator function = next.function();
            result = scope -> function.applyAsLong(left.evaluate(scope), right.evaluate(scope));
        }
        return result;
    }

    private @Nullable Operator operator() {
        skipBlanks();
        for (Operator operator : OPERATORS) {
            if (text.startsWith(operator.sign(), at)) {
                return operator;
            }
        }
        return null;
    }

    private Expression operand() {
        skipBlanks();
        if (at == text.length()) {
            throw expected("a value");
        }
        char first = text.charAt(at++);
        return switch (first) {
            case '+' -> operand();
            case '-' -> unary(a -> -a);
            case '~' -> unary(a -> ~a);
            case '!' -> unary(a -> truth(a == 0));
            case '$' -> scope -> scope.applyAsLong("$");
            case '&' -> number(word(), 16);
            case '%' -> number(word(), 2);
            case '\'', '"' -> character(first);
            case '(' -> bracketed();
            default -> {
                at--;
                yield Character.isDigit(first) ? number(word(), 10) : name(word());
            }
        };
    }

    private Expression unary(LongUnaryOperator function) {
        Expression operand = operand();
        return scope -> function.applyAsLong(operand.evaluate(scope));
    }

    private Expression bracketed() {
        Expression inner = binary(0);
        if (!text.startsWith(")", at)) {
            throw expected("a closing bracket");
        }
        at++;
        return inner;
    }

    private Expression character(char quote) {
        if (at + 1 >= text.length() || text.charAt(at + 1) != quote) {
            throw expected("one character in quotes");
        }
        int code = ascii(text.charAt(at));
        at += 2;
        return scope -> code;
    }

    private Expression name(String name) {
        if (!text.startsWith("(", at)) {
            return scope -> scope.applyAsLong(name);
        }
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "lo" -> unary(a -> a & 0xFF);
            case "hi" -> unary(a -> (a >> 8) & 0xFF);
            default -> throw new SourceException("there is no function " + name + "; there are lo and hi");
        };
    }

    private String word() {
        int start = at;
        at = Operands.pastName(text, start);
        if (at == start) {
            throw expected("a value");
        }
        return text.substring(start, at);
    }

    private static Expression number(String digits, int radix) {
        try {
            long value = Long.parseUnsignedLong(digits, radix);
            return scope -> value;
        } catch (NumberFormatException e) {
            throw new SourceException(digits + " is not a number in base " + radix + "; write 12, &FF or %1010");
        }
    }

    private void skipBlanks() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private SourceException expected(String what) {
        return new SourceException("expected " + what
                + (at < text.length() ? " at " + text.substring(at) : text.isEmpty() ? "" : " after " + text));
    }

    static int ascii(char c) {
        if (c > 127) {
            throw new SourceException(c + " is not ASCII; give its code as a number");
        }
        return c;
    }

    private static long truth(boolean value) {
        return value ? 1 : 0;
    }

    private static long divisor(long value) {
        if (value == 0) {
            throw new SourceException("division by zero");
        }
        return value;
    }
}
