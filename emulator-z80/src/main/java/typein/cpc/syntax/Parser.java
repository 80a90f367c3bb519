package typein.cpc.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.basic.Tokeniser;
import typein.cpc.syntax.Cursor.Stop;
import typein.cpc.syntax.Facts.Access;
import typein.cpc.syntax.Facts.Note;
import typein.cpc.syntax.Rule.Part;

/** Takes a line through the {@link Grammar}, a statement at a time. After a fault it goes on with the next. */
public final class Parser {

    /** An open string that seems to hold statements. */
    private static final String SWALLOWED =
            "\"(?:[;:].*|.*(?::\\s*+[A-Z]{2}.*|:[a-z]\\w*+[$%!]?[(=].*|[A-Z]{3}\\$?\\(.*|;(?:\\w++[$%!]?)?)|)";

    private static final Set<String> LOOP_KEYWORDS = Set.of("FOR", "NEXT", "WHILE", "WEND");
    private static final Set<String> LEAVING_COMMANDS = Set.of("|CPM", "|BASIC");
    private static final String STATEMENT_END = "a colon or the end of the line";

    private final Cursor in;
    private final Setting setting;
    private final Facts facts = new Facts();
    private final Expressions expressions;

    /** Whether the line cannot run without getting this far. */
    private boolean certain = true;

    /** The keyword of the statement under way, and of the function within it, if any. */
    private String statement = "";

    private String function = "";

    /** Whether another statement may follow with no colon, as after THEN. */
    private boolean open;

    /** Whether the line has a WHILE whose WEND is sure to be passed in the end. */
    private boolean hasFiniteWhile;

    private Parser(List<Token> tokens, Setting setting) {
        in = new Cursor(tokens);
        expressions = new Expressions(in, this, facts, setting.stringLetters());
        this.setting = setting;
    }

    public static Facts parse(String text, Setting setting) {
        return parse(Tokeniser.tokens(text, setting.dialect()), setting);
    }

    public static Facts parse(List<Token> tokens, Setting setting) {
        Parser parser = new Parser(tokens, setting);
        if (!tokens.isEmpty()) {
            parser.inspect(tokens.get(tokens.size() - 1));
        }
        while (!parser.in.isAtLineEnd()) {
            if (parser.in.is(Kind.COLON)) {
                parser.in.next();
            } else {
                parser.statement();
            }
        }
        return parser.facts;
    }

    /** The letters in the text after DEFINT or the like; none if it is malformed. */
    static List<Character> letters(String text) {
        List<Character> letters = new ArrayList<>();
        for (String range : text.toUpperCase(Locale.ROOT).replace(" ", "").split(",", -1)) {
            if (!range.matches("[A-Z](-[A-Z])?") || range.charAt(0) > range.charAt(range.length() - 1)) {
                return List.of();
            }
            for (char letter = range.charAt(0); letter <= range.charAt(range.length() - 1); letter++) {
                letters.add(letter);
            }
        }
        return letters;
    }

    /** Only the last string of a line can be open. */
    private void inspect(Token token) {
        String text = token.text();
        if (token.kind() == Kind.STRING
                && text.indexOf('"', 1) < 0
                && text.stripTrailing().matches(SWALLOWED)) {
            facts.openString = token.start();
        }
    }

    private void statement() {
        Token first = in.peek();
        boolean wasCertain = certain;
        int usesBefore = facts.uses.size();
        int loopsBefore = facts.loops.size();
        statement = first.kind() == Kind.KEYWORD ? first.text() : first.kind() == Kind.RSX ? "|" : "";
        function = "";
        open = statement.equals("ELSE");
        try {
            body();
            if (!open && !in.isAtStatementEnd()) {
                // A WHILE that is false leaves at once, and so does a FOR whose variable limit is already passed.
                certain &=
                        !statement.equals("WHILE") && !(statement.equals("FOR") && facts.uses.size() > usesBefore + 1);
                throw in.expected(STATEMENT_END);
            }
        } catch (Stop stop) {
            boolean isCertain = certain;
            skipStatement(first);
            int end = Math.max(in.reached(), stop.offset);
            String keyword = function.isEmpty() ? statement : function;
            facts.faults.add(new SyntaxFault(
                    stop.kind, stop.offset, isCertain, first.start(), end, stop.words, keyword, !function.isEmpty()));
        }
        if (statement.equals("DEF")) {
            certain = wasCertain;
        }
        if (LOOP_KEYWORDS.contains(statement) && facts.loops.size() == loopsBefore) {
            facts.loops.add(new Facts.Loop(first.start(), statement, "", wasCertain));
        }
    }

    private void body() {
        if (in.is(Kind.VARIABLE)) {
            assignment();
            return;
        }
        Optional<Rule> rule = Grammar.statement(statement);
        if (rule.isEmpty()) {
            throw in.expected("a statement");
        }
        in.next();
        boolean goesOn = goesOn();
        follow(rule.get());
        certain &= goesOn;
    }

    /** Whether the statement, whose keyword has just been taken, is sure to go on to the next. */
    private boolean goesOn() {
        hasFiniteWhile |= statement.equals("WHILE") && !Subroutines.isConstant(in);
        return switch (statement) {
            case "CALL" -> Subroutines.isFirmwareEntry(in.peek());
            case "|" -> !LEAVING_COMMANDS.contains(in.previous().text().toUpperCase(Locale.ROOT));
            case "WHILE" -> !in.is("0");
            case "WEND" -> hasFiniteWhile;
            default -> true;
        };
    }

    private void skipStatement(Token first) {
        if (in.peek().start() == first.start() && !in.is("THEN")) {
            in.next();
        }
        while (!in.isAtStatementEnd() && !in.is("THEN")) {
            in.next();
        }
        certain &= !statement.equals("IF");
        if (in.take("THEN")) {
            certain = false;
            if (in.is(Kind.LINE_NUMBER)) {
                part(Part.TARGET);
            }
        }
    }

    /** Follows a function's rule, so that a fault within can show its form. */
    void arguments(String name, Rule rule) {
        String outer = function;
        function = name;
        follow(rule);
        function = outer;
    }

    boolean isCertain() {
        return certain;
    }

    boolean isInRead() {
        return statement.equals("READ");
    }

    boolean isInCondition() {
        return statement.equals("IF") || statement.equals("WHILE");
    }

    private void follow(Rule rule) {
        if (rule instanceof Rule.Word word) {
            in.expect(word.text());
            open = word.text().equals("THEN");
        } else if (rule instanceof Rule.Value value) {
            expressions.value(value);
        } else if (rule instanceof Rule.Sequence sequence) {
            for (Rule item : sequence.rules()) {
                follow(item);
            }
        } else if (rule instanceof Rule.Repeat repeat) {
            for (int count = 0; count < repeat.most() && starts(repeat.rule()); count++) {
                follow(repeat.rule());
            }
        } else if (rule instanceof Rule.Choice choice) {
            Optional<Rule> chosen = chosen(choice);
            if (chosen.isEmpty()) {
                throw in.expected(Forms.firsts(choice));
            }
            follow(chosen.get());
        } else {
            part((Part) rule);
        }
    }

    private Optional<Rule> chosen(Rule.Choice choice) {
        for (Rule rule : choice.rules()) {
            if (starts(rule)) {
                return Optional.of(rule);
            }
        }
        return Optional.empty();
    }

    private boolean starts(Rule rule) {
        if (rule instanceof Rule.Word word) {
            return in.is(word.text());
        } else if (rule instanceof Rule.Sequence sequence) {
            for (Rule item : sequence.rules()) {
                boolean starts = starts(item);
                if (starts || !(item instanceof Rule.Repeat)) {
                    return starts;
                }
            }
            return false;
        } else if (rule instanceof Rule.Repeat repeat) {
            return starts(repeat.rule());
        } else if (rule instanceof Rule.Choice choice) {
            return chosen(choice).isPresent();
        } else if (rule instanceof Rule.Value) {
            return expressions.isNext();
        }
        return switch ((Part) rule) {
            case TARGET, SUBROUTINE, LINE -> in.is(Kind.LINE_NUMBER);
            case PROMPT -> in.is(Kind.STRING);
            case TEXT -> in.is(Kind.PLAIN_TEXT);
            case END -> in.isAtStatementEnd();
            default -> in.is(Kind.VARIABLE);
        };
    }

    private void part(Part part) {
        int start = in.peek().start();

        switch (part) {
            case TARGET -> {
                Token line = in.expect(Kind.LINE_NUMBER, "a line number");
                facts.targets.add(new Facts.Target(line.start(), (int) line.value(), certain));
                open = false;
            }
            case SUBROUTINE -> {
                part(Part.TARGET);
                certain &= setting.returns().test((int) in.previous().value());
            }
            case LINE -> in.expect(Kind.LINE_NUMBER, "a line number");
            case VARIABLE -> expressions.variable(Access.SET);
            case STRING_VARIABLE -> Expressions.check(Type.STRING, expressions.variable(Access.SET), start);
            case ASSIGNMENT -> assignment();
            case CONDITION -> expressions.condition();
            case COUNTER -> counter();
            case ARRAY -> expressions.dimension();
            case NAME -> in.expect(Kind.VARIABLE, "an array's name");
            case DEFINITION -> {
                // BASIC looks no further than the name until the function is used.
                Token name = in.expect(Kind.VARIABLE, "the function's name");
                certain = false;
                expressions.definition(name);
            }
            case PROMPT -> in.next();
            case LETTERS -> {
                if (!in.is(Kind.PLAIN_TEXT) || letters(in.peek().text()).isEmpty()) {
                    throw in.expected("letters, such as a,i-n");
                }
                in.next();
            }
            case TEXT -> {
                Token text = in.next();
                if (statement.equals("DATA")) {
                    facts.data.add(new Note(text.start(), text.text()));
                }
            }
            case PARAMETER -> {
                if (expressions.value(new Rule.Value(Type.ANY)) == Type.STRING) {
                    facts.newForms.add(new Note(start, "a string parameter without @"));
                }
            }
            case SEARCH -> expressions.search();
            case END -> {
                if (!in.isAtStatementEnd()) {
                    throw in.expected(STATEMENT_END);
                }
            }
            case NEW -> facts.newForms.add(new Note(start, "this form of " + statement));
            case OLD_BRACKET -> {
                if (setting.dialect() == Dialect.BASIC_1_0) {
                    in.expect("(");
                }
            }
            case MAYBE -> certain = false;
        }
    }

    private void assignment() {
        Token name = in.peek();
        Type type = expressions.variable(Access.SET);
        if (statement.isEmpty() && in.reached() == name.end() && in.isAtStatementEnd()) {
            throw new Stop(
                    SyntaxFault.Kind.SYNTAX, in.peek().start(), name.text() + " is not a keyword, and no = follows it");
        }
        in.expect("=");
        expressions.value(new Rule.Value(type));
    }

    private void counter() {
        Token name = in.peek();
        if (statement.equals("NEXT") && in.isAtStatementEnd()) {
            facts.loops.add(new Facts.Loop(in.previous().start(), statement, "", certain));
            return;
        }
        Type type = expressions.simpleVariable(statement.equals("FOR") ? Access.SET : Access.READ);
        facts.loops.add(new Facts.Loop(name.start(), statement, name.text(), certain));
        Expressions.check(Type.NUMBER, type, name.start());
    }
}
