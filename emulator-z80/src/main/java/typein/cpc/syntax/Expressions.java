package typein.cpc.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
        if (first.kind() == Kind.NUMBER && wanted.max() < Double.POSITIVE_INFINITY && in.reached() == first.end()) {
            checkRange(first, wanted);
        }
        return type;
    }

    private void checkRange(Token number, Rule.Value wanted) {
        if ((number.value() < wanted.min() || number.value() > wanted.max())
                && number.text().matches("[\\d ]++")) {
            String digits = number.text().replace(" ", "");
            String cure = digits.equals(number.text()) ? "check its digits" : "is a comma missing?";
            String range = (int) wanted.min() + " to " + (int) wanted.max();
            facts.outOfRange.add(new Facts.Note(
                    number.start(), digits + " is outside " + range + ", an Improper argument; " + cure));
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

    static Type check(Type wanted, Type found, int offset) {
        if (!found.suits(wanted)) {
            String message = "type mismatch: expected a " + wanted.noun + ", not a " + found.noun;
            throw new Stop(SyntaxFault.Kind.TYPE, offset, message);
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
        return switch (in.is(Kind.KEYWORD) ? in.peek().text() : "") {
            case "XOR" -> 1;
            case "OR" -> 2;
            case "AND" -> 3;
            case "=", "<>", "<", "<=", ">", ">=" -> COMPARISON;
            case "+", "-" -> 6;
            case "MOD" -> 7;
            case "\\" -> 8;
            case "*", "/" -> 9;
            case "^" -> 11;
            default -> 0;
        };
    }

    private Type operand() {
        if (!isNext()) {
            throw noOperand("a value");
        }
        if (in.is(Kind.VARIABLE)) {
            return variable(Access.READ);
        }
        Token token = in.next();
        if (token.kind() != Kind.KEYWORD && token.kind() != Kind.OTHER) {
            return token.kind() == Kind.STRING ? Type.STRING : Type.NUMBER;
        }
        int after = in.peek().start();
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
            case "-" -> check(Type.NUMBER, expression(MINUS), after);
            case "NOT" -> check(Type.NUMBER, expression(NOT), after);
            case "@" -> {
                // Whatever gets the address may well set the variable.
                variable(Access.SET);
                yield Type.NUMBER;
            }
            default -> call();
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
        if (access == Access.SET && parser.isInRead()) {
            facts.readsNumbers |= type.suits(Type.NUMBER);
            facts.readsStrings |= type.suits(Type.STRING);
        }
        return type;
    }

    private Type typeOf(Token name) {
        String text = name.text();
        char last = text.charAt(text.length() - 1);
        boolean mayBeString =
                last != '%' && last != '!' && stringLetters.contains(Character.toUpperCase(text.charAt(0)));
        return last == '$' ? Type.STRING : mayBeString ? Type.ANY : Type.NUMBER;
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
