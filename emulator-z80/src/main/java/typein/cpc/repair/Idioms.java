package typein.cpc.repair;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.repair.Spot.Sign;

/** Finds what BASIC takes but people seldom write, such as {@code SOUND 1-80,10} or {@code SYMBOL 240,24.60}. */
final class Idioms {
    private static final Pattern CODE_IN_STRING =
            Pattern.compile(":(?:PRINT|LOCATE|GOTO|GOSUB|NEXT|WEND|PEN|IF|FOR|RETURN)\\b|^\"[;:]\\S| THEN |\\$[=(;+]");
    private static final Pattern STARS = Pattern.compile("(?<!\\*)\\*\\*(?!\\*)");

    /** The firmware entries that BASIC programs call most, with 8 for a B. */
    private static final Pattern MISREAD_ENTRY =
            Pattern.compile("&(?=8|B8)[8B](?:[8B](?:18|06|03|FF|4E|81|84)|D19|C02|CA7)");

    /** Statements whose arguments are whole numbers. */
    private static final Set<String> WHOLE = Set.of(
            "AFTER", "BORDER", "CALL", "DIM", "DRAW", "DRAWR", "ENT", "ENV", "EVERY", "INK", "KEY", "LOCATE", "MOVE",
            "MOVER", "ORIGIN", "PEN", "PLOT", "PLOTR", "POKE", "SOUND", "SYMBOL", "WINDOW");

    /** For each sign of code in a string or remark: anything parses there, so code must not be explained away as one. */
    private static final double SWALLOWED = 5;

    private final Parsed line;
    private final List<Spot> spots;
    private final List<Token> tokens;
    private String statement = "";
    private double rest;

    private Idioms(Parsed line, List<Spot> spots) {
        this.line = line;
        this.spots = spots;
        tokens = line.tokens();
    }

    /** Adds the spots, and gives what the line costs besides. */
    static double judge(Parsed line, List<Spot> spots) {
        Idioms idioms = new Idioms(line, spots);
        for (int i = 0; i < idioms.tokens.size(); i++) {
            idioms.look(i);
        }
        return idioms.rest;
    }

    /** Beyond the line's ends it is a colon. */
    private String text(int index) {
        return index < 0 || index >= tokens.size() ? ":" : tokens.get(index).text();
    }

    private boolean is(int index, Kind kind) {
        return index >= 0 && index < tokens.size() && tokens.get(index).kind() == kind;
    }

    private boolean isValue(int index) {
        return is(index, Kind.VARIABLE) || is(index, Kind.NUMBER) || is(index, Kind.STRING);
    }

    private void odd(int index, double cost) {
        if (cost > 0) {
            spots.add(Judge.round(line, Sign.WORD, tokens.get(index).start(), cost));
        }
    }

    private void look(int index) {
        Token token = tokens.get(index);
        String before = text(index - 1);
        statement = before.equals(":") || before.equals("THEN") || before.equals("ELSE") ? token.text() : statement;
        switch (token.kind()) {
            case STRING -> string(token);
            case NUMBER -> number(index);
            case PLAIN_TEXT ->
                rest += before.equals("REM") || before.equals("'") ? SWALLOWED * Judge.signsOfCode(token.text()) : 0;
            case OTHER ->
                rest += "#(),;@[]".indexOf(token.text().charAt(0)) < 0
                                || (statement.equals("NEXT") && text(index + 1).equals(":"))
                        ? 3
                        : 0;
            case COLON -> {
                if (index > 0 && text(index + 1).equals(":") && statement.equals("PRINT") && !before.equals(";")) {
                    odd(index, 6);
                }
                rest += text(index + 1).equals(":") ? 2 : index == 0 ? 5 : 0;
            }
            case KEYWORD ->
                rest += token.text().equals("+") && !isValue(index - 1) && ",=(+-*/<>".contains(before) ? 5 : 0;
            case VARIABLE -> {
                boolean isAgain = before.equals("=") && text(index - 2).equals(token.text());
                if (isAgain && text(index + 1).equals("TO")) {
                    odd(index, 7);
                }
                // What is worked out from itself is mostly counted up or down.
                rest -= isAgain && "+-".contains(text(index + 1)) ? 0.6 : 0;
            }
            default -> {}
        }
        if (token.text().equals("@") && !statement.equals("CALL") && !statement.startsWith("|")) {
            rest += 4;
        }
        if (token.text().equals("'")
                && is(index - 1, Kind.VARIABLE)
                && tokens.get(index - 1).end() == token.start()
                && text(index + 1).matches("[s;]?[(),:;=].*")) {
            odd(index, 8);
        }
        if (token.text().equals("'")
                && (before.equals("PRINT") || before.equals(";"))
                && text(index + 1).contains("\"")) {
            spots.add(new Spot(Sign.QUOTE, token.start(), token.start(), token.end(), 8));
        }
        if (isValue(index)
                && (isValue(index - 1) || before.equals(")"))
                && !line.facts().failsAt(token.start())) {
            boolean isUsual = is(index - 1, Kind.STRING) || token.kind() == Kind.STRING;
            spots.add(new Spot(
                    Sign.WORD, token.start(), tokens.get(index - 1).end() - 2, token.start() + 2, isUsual ? 2 : 4));
        }
    }

    private void number(int index) {
        String text = text(index);
        boolean startsArgument = !text(index - 1).equals("=")
                && (",(#".contains(text(index - 1)) || text(index - 1).equals(statement));
        if (text.indexOf(' ') > 0 || text.endsWith(".")) {
            odd(index, 7.5);
        } else if (text.length() > 1 && text.charAt(0) == '0' && Character.isDigit(text.charAt(1))) {
            odd(index, 3);
        } else if (text.equals("1")
                && is(index - 2, Kind.VARIABLE)
                && (text(index - 1) + text(index + 1)).equals("()")) {
            // So little that only a file which keeps reading I as 1 is changed.
            odd(index, tokens.stream().anyMatch(other -> other.text().equals("I")) ? 4 : 0);
        } else if (text(index - 1).equals("CALL")
                && text.contains("8")
                && MISREAD_ENTRY.matcher(text).matches()) {
            odd(index, 9.5);
        } else if (text.indexOf('.') >= 0 && WHOLE.contains(statement) && startsArgument && endsArgument(index)) {
            odd(index, text(index - 1).equals("(") && !statement.equals("DIM") ? 0 : 8);
        }
        if (is(index + 2, Kind.NUMBER) && endsArgument(index + 2) && text.charAt(0) != '&') {
            if (text(index + 1).equals(">")
                    || (text(index + 1).equals("-") && startsArgument && WHOLE.contains(statement))) {
                odd(index + 1, 7);
            }
        }
    }

    private boolean endsArgument(int index) {
        String next = text(index + 1);
        return ",):->".contains(next) || next.equals("ELSE");
    }

    private void string(Token token) {
        String text = token.text();
        boolean isOpen = text.indexOf('"', 1) < 0;
        int signs = text.length() > 2 ? Judge.signsOfCode(text) : 0;
        double cost = isOpen ? (line.facts().openString >= 0 ? 11 : 6) : 0;
        cost = Math.max(cost, text.length() > 3 && CODE_IN_STRING.matcher(text).find() ? 5 : 0);
        cost += (cost > 0 || signs > 0)
                        && text.contains("**")
                        && STARS.matcher(text).find()
                ? 8
                : 0;
        rest += (isOpen || cost > 0 ? SWALLOWED : 1) * signs;
        if (cost > 0) {
            // A lost quote turns every string after it inside out.
            spots.add(new Spot(Sign.QUOTE, isOpen ? 0 : token.start(), 0, token.end(), cost));
        }
    }
}
