package typein.cpc.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.syntax.Cursor.Stop;
import typein.cpc.syntax.Facts.Access;

/** The parser's part for expressions and variables: their syntax and their types. */
final class Expressions {
    private static final int NOT = 4;
    private static final int COMPARISON = 5;
    private static final int MINUS = 10;
    private static final Map<String, Integer> PRECEDENCE = Map.ofEntries(
            Map.entry("XOR", 1),
            Map.entry("OR", 2),
            Map.entry("AND", 3),
            Map.entry("=", COMPARISON),
            Map.entry("<>", COMPARISON),
            Map.entry("<", COMPARISON),
            Map.entry("<=", COMPARISON),
            Map.entry(">", COMPARISON),
            Map.entry(">=", COMPARISON),
            Map.entry("+", 6),
            Map.entry("-", 6),
            Map.entry("MOD", 7),
            Map.entry("\\", 8),
            Map.entry("*", 9),
            Map.entry("/", 9),
            Map.entry("^", 11));
    private static final Set<String> PREFIXES = Set.of("(", "+", "-", "NOT", "@", "FN");
    private static final Rule.Value NUMBER = new Rule.Value(Type.NUMBER);
    private static final Rule.Value STRING = new Rule.Value(Type.STRING);

    /** More than a line that was typed can hold. */
    private static final int DEEPEST = 300;

    private final Cursor in;
    private final Parser parser;
    private final Facts facts;
    private final Set<Character> stringLetters;
    private int depth;

    Expressions(Cursor in, Parser parser, Facts facts, Set<Character> stringLetters) {
        this.in = in;
        this.parser = parser;
        this.facts = facts;
        this.stringLetters = stringLetters;
    }

    /** Whether the next token can start an expression. */
    boolean isNext() {
        Token token = in.peek();
        return switch (token.kind()) {
            case NUMBER, LINE_NUMBER, STRING, VARIABLE -> true;
            case KEYWORD, OTHER ->
                PREFIXES.contains(token.text())
                        || Grammar.function(token.text()).isPresent();
            default -> false;
        };
    }

    Type value(Rule.Value wanted) {
        Token first = in.peek();
        if (!isNext()) {
            throw noOperand("a " + wanted.type().noun);
        }
        Type type = check(wanted.type(), expression(0), first.start());
        if (first.kind() == Kind.NUMBER && in.reached() == first.end()) {
            checkRange(first, wanted);
        }
        return type;
    }

    private void checkRange(Token number, Rule.Value wanted) {
        double value = wanted.max() == Double.POSITIVE_INFINITY ? 0 : number.value();
        String digits = number.text().replace(" ", "");
        if ((value < wanted.min() || value > wanted.max()) && digits.chars().allMatch(Character::isDigit)) {
            String cure = digits.equals(number.text()) ? "check its digits" : "is a comma missing?";
            facts.outOfRange.add(new Facts.Note(
                    number.start(),
                    digits + " is outside " + (int) wanted.min() + " to " + (int) wanted.max()
                            + ", an Improper argument; " + cure));
        }
    }

    void condition() {
        int start = in.peek().start();
        if (!isNext()) {
            throw noOperand("a number");
        }
        Type type = expression(0);
        if (in.is("THEN") || in.is("GOTO")) {
            check(Type.NUMBER, type, start);
        }
    }

    /** Parses something that must be of a type. */
    Type require(Type wanted, Supplier<Type> parsing) {
        int start = in.peek().start();
        return check(wanted, parsing.get(), start);
    }

    private static Type check(Type wanted, Type found, int offset) {
        if (!found.suits(wanted)) {
            throw new Stop(
                    SyntaxFault.Kind.TYPE,
                    offset,
                    "type mismatch: expected a " + wanted.noun + ", not a " + found.noun);
        }
        return found == Type.ANY ? wanted : found;
    }

    private Type expression(int above) {
        int start = in.peek().start();
        try {
            if (++depth > DEEPEST) {
                throw in.stop("this expression is nested too deeply");
            }
            Type left = operand();
            boolean hasCompared = false;
            for (int precedence = precedence(); precedence > above; precedence = precedence()) {
                if (precedence == COMPARISON && (hasCompared || (depth == 1 && !parser.isInCondition()))) {
                    (hasCompared ? facts.chainedComparisons : facts.bareComparisons)
                            .add(in.peek().start());
                }
                hasCompared = precedence == COMPARISON;
                boolean takesStrings = in.next().text().equals("+") || precedence == COMPARISON;
                int rightStart = in.peek().start();
                Type right = expression(precedence);
                left = check(takesStrings ? left : check(Type.NUMBER, left, start), right, rightStart);
                left = precedence == COMPARISON ? Type.NUMBER : left;
            }
            return left;
        } finally {
            depth--;
        }
    }

    private int precedence() {
        return in.is(Kind.KEYWORD) ? PRECEDENCE.getOrDefault(in.peek().text(), 0) : 0;
    }

    private Type operand() {
        if (!isNext()) {
            throw noOperand("a value");
        }
        if (in.is(Kind.VARIABLE)) {
            return variable(Access.READ);
        }
        Token token = in.next();
        Optional<Rule> function = Grammar.function(token.text());
        if (function.isPresent()) {
            parser.arguments(token.text(), function.get());
            return token.text().endsWith("$") ? Type.STRING : Type.NUMBER;
        }
        return switch (token.text()) {
            case "(" -> {
                Type inner = expression(0);
                in.expect(")");
                yield inner;
            }
            case "+" -> expression(MINUS);
            case "-" -> require(Type.NUMBER, () -> expression(MINUS));
            case "NOT" -> require(Type.NUMBER, () -> expression(NOT));
            case "@" -> {
                // Whatever gets the address may well set the variable.
                variable(Access.SET);
                yield Type.NUMBER;
            }
            case "FN" -> call();
            default -> token.kind() == Kind.STRING ? Type.STRING : Type.NUMBER;
        };
    }

    /** The tokeniser leaves a number that it cannot store, or a name that is too long, as text. */
    private Stop noOperand(String what) {
        String text = in.peek().text();
        if (!in.is(Kind.OTHER) || text.length() == 1) {
            return in.expected(what);
        }
        return in.stop(
                Character.isLetter(text.charAt(0)) ? "a name has at most 40 characters" : "this number is too large");
    }

    /** A variable or an array's element. */
    Type variable(Access access) {
        Token name = in.expect(Kind.VARIABLE, "a variable");
        boolean isArray = in.is("(") || in.is("[");
        Type type = use(name, isArray, access);
        if (isArray) {
            subscripts();
        }
        return type;
    }

    Type simpleVariable(Access access) {
        return use(in.expect(Kind.VARIABLE, "a variable"), false, access);
    }

    void dimension() {
        use(in.expect(Kind.VARIABLE, "an array's name"), true, Access.DIMENSIONED);
        subscripts();
    }

    private void subscripts() {
        if (!in.take("[")) {
            in.expect("(");
        }
        do {
            value(NUMBER);
        } while (in.take(","));
        if (!in.take("]")) {
            in.expect(")");
        }
    }

    private Type use(Token name, boolean isArray, Access access) {
        Type type = typeOf(name);
        facts.uses.add(new Facts.Use(name.start(), name.text(), isArray, type, access));
        return type;
    }

    private Type typeOf(Token name) {
        String text = name.text();
        if (text.endsWith("$")) {
            return Type.STRING;
        }
        boolean hasSuffix = text.endsWith("%") || text.endsWith("!");
        return !hasSuffix && stringLetters.contains(Character.toUpperCase(text.charAt(0))) ? Type.ANY : Type.NUMBER;
    }

    /** INSTR's arguments. */
    void search() {
        Type first = value(new Rule.Value(Type.ANY));
        in.expect(",");
        value(STRING);
        if (first == Type.NUMBER || (first == Type.ANY && in.is(","))) {
            in.expect(",");
            value(STRING);
        }
    }

    /** What follows the name in DEF FN. */
    void definition(Token name) {
        List<Type> parameters = new ArrayList<>();
        facts.functions.add(new Facts.Function(name.start(), upper(name), parameters, true, false));
        bracketedList(parameters, () -> simpleVariable(Access.SET));
        in.expect("=");
        value(new Rule.Value(typeOf(name)));
    }

    private Type call() {
        Token name = in.expect(Kind.VARIABLE, "the function's name");
        List<Type> arguments = new ArrayList<>();
        bracketedList(arguments, () -> expression(0));
        facts.functions.add(new Facts.Function(name.start(), upper(name), arguments, false, parser.isCertain()));
        return typeOf(name);
    }

    private void bracketedList(List<Type> types, Supplier<Type> item) {
        if (in.take("(")) {
            do {
                types.add(item.get());
            } while (in.take(","));
            in.expect(")");
        }
    }

    private static String upper(Token name) {
        return name.text().toUpperCase(Locale.ROOT);
    }
}
