package typein.cpc.repair;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import typein.cpc.basic.Accents;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.basic.Tokeniser;
import typein.cpc.syntax.Facts;
import typein.cpc.syntax.Facts.Access;
import typein.cpc.syntax.Parser;
import typein.cpc.syntax.Setting;
import typein.cpc.syntax.Survey;

/** A line's text after its number, in Unicode or CPC codes, with what the tokeniser and the parser make of it. */
public record Parsed(String text, List<Token> tokens, Facts facts) {
    /**
     * A name in the line.
     *
     * @param key the same however one variable, array or function is spelt
     */
    record Naming(int start, String spelling, String key, boolean sets) {
        int end() {
            return start + spelling.length();
        }
    }

    public static Parsed of(String text, Setting setting) {
        List<Token> tokens = Tokeniser.tokens(Accents.inPlace(text), setting.dialect());
        return new Parsed(text, tokens, Parser.parse(tokens, setting));
    }

    /** Where the statement ends that an offset lies in. */
    int endOfStatement(int offset) {
        for (Token token : tokens) {
            if (token.kind() == Kind.COLON && token.start() > offset) {
                return token.start();
            }
        }
        return text.length();
    }

    /** The parser's names, and by their looks those in statements that it could not follow. */
    List<Naming> namings(Survey survey) {
        List<Naming> namings = new ArrayList<>();
        for (Facts.Use use : facts.uses) {
            if (!facts.failsAt(use.offset())) {
                String key = key(use.name(), survey) + (use.isArray() ? "(" : "");
                namings.add(new Naming(use.offset(), use.name(), key, use.access() != Access.READ));
                if (text.startsWith("@", use.offset() - 1)) {
                    namings.add(new Naming(use.offset() - 1, use.name(), key, false));
                }
            }
        }
        for (Facts.Function function : facts.functions) {
            if (!facts.failsAt(function.offset())) {
                String typed = text.substring(
                        function.offset(), function.offset() + function.name().length());
                namings.add(new Naming(function.offset(), typed, "FN" + key(typed, survey), function.isDefinition()));
            }
        }
        String keyword = "";
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            keyword = token.kind() == Kind.KEYWORD || token.kind() == Kind.COLON ? token.text() : keyword;
            if (token.kind() == Kind.RSX) {
                namings.add(new Naming(token.start(), token.text(), token.text().toUpperCase(Locale.ROOT), false));
            } else if (token.kind() == Kind.VARIABLE && facts.failsAt(token.start())) {
                // In 1n=2 the name is likelier ln than n.
                boolean hasDigitFirst = i > 0
                        && tokens.get(i - 1).text().equals("1")
                        && tokens.get(i - 1).end() == token.start()
                        && token.text().matches("[a-z]{1,3}");
                String name = (hasDigitFirst ? "l" : "") + token.text();
                String before = textAt(hasDigitFirst ? i - 2 : i - 1);
                String after = textAt(i + 1);
                String key = before.equals("FN")
                        ? "FN" + key(name, survey)
                        : key(name, survey) + (after.equals("(") || after.equals("[") ? "(" : "");
                boolean sets = (after.equals("=")
                                && List.of("", ":", "FOR", "THEN", "ELSE").contains(before))
                        || List.of("READ", "DIM", "INPUT")
                                .contains(before.equals(",") || before.equals(";") ? keyword : before)
                        || (keyword.equals("FN") && text.regionMatches(true, 0, "DEF", 0, 3));
                namings.add(new Naming(token.end() - name.length(), name, key, sets));
            }
        }
        return namings;
    }

    /** Whether a name stands as a misspelt command does: first in a statement that fails, with a value after it. */
    boolean isCommand(Naming name) {
        return facts.faults.stream().anyMatch(fault -> fault.start() == name.start())
                && text.substring(name.end()).matches("(?s) *+[\\w\"#].*");
    }

    /** Nothing beyond the line's ends. */
    private String textAt(int index) {
        return index < 0 || index >= tokens.size() ? "" : tokens.get(index).text();
    }

    private static String key(String name, Survey survey) {
        char last = name.charAt(name.length() - 1);
        boolean isDefault = last == '!'
                || (last == '%' && survey.uses("DEFINT"))
                || (last == '$' && survey.setting().stringLetters().contains(Character.toUpperCase(name.charAt(0))));
        return (isDefault ? name.substring(0, name.length() - 1) : name).toLowerCase(Locale.ROOT);
    }
}
