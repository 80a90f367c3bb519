package typein.runner.scan;

import static typein.cpc.basic.Tokeniser.isDigit;
import static typein.cpc.basic.Tokeniser.isLetter;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import typein.cpc.basic.Keyword;

/**
 * How surprising one line is as BASIC, word by word. A parser says only yes or no; this grows with each wrong
 * character, so a search can work its way down from a line with many. Costs are minus the logarithms of rough chances.
 */
final class Plausibility {
    private static final double SLIP = 7;
    private static final double DIGIT = 1.9;
    private static final double SIGN = 2.5;
    private static final double WORD = 3;
    private static final double BLANK = 1;

    private static final Set<String> INFIX = Set.of("THEN", "TO", "STEP", "AND", "OR", "XOR", "MOD");
    private static final Set<String> SETTING = Set.of("READ", "INPUT", "DIM", "DEF", "FOR", "LET");
    private static final Set<String> WHOLE_NUMBERS = Set.of(
            "INK", "BORDER", "PEN", "PAPER", "LOCATE", "WINDOW", "POKE", "SOUND", "SYMBOL", "ENV", "ENT", "ORIGIN");
    private static final Set<String> WITH_STREAM =
            Set.of("PRINT", "INPUT", "WRITE", "LOCATE", "PEN", "PAPER", "CLS", "WINDOW", "TAG", "TAGOFF", "LIST");

    private enum After {
        /** The line number, a colon, THEN or ELSE. */
        BREAK,
        /** A command, which may or may not take a value. */
        COMMAND,
        /** An operator or a bracket, which must have one. */
        SIGN,
        VALUE
    }

    /** The line number, or -1. */
    final int number;

    /** The names, and the words of strings and remarks, in lower case. Each is paid for once in a listing. */
    final List<String> words = new ArrayList<>();

    /** The variables that it gives a value, and those that it uses, as they are written. */
    final List<String> set = new ArrayList<>();

    final List<String> used = new ArrayList<>();

    /** The lines that it jumps to. */
    final List<Integer> targets = new ArrayList<>();

    double cost;

    private final String text;
    private int at;
    private After after = After.BREAK;
    private int depth;
    private boolean printing;
    private boolean jumping;
    private boolean assigning;
    private String command = "";

    Plausibility(String line) {
        text = line.stripTrailing();
        skipBlanks();
        int start = at;
        int end = text.indexOf(' ', at);
        while (isDigit(peek())) {
            at++;
        }
        number = at > start && at - start <= 5 ? Integer.parseInt(text, start, at, 10) : -1;
        cost += number < 0 ? 2 * SLIP : peek() == ' ' ? 0 : SLIP;
        for (; end - start <= 5 && at < end; at++) {
            cost += isDigit(peek()) ? DIGIT : SLIP;
        }
        while (at < text.length()) {
            token();
        }
        endStatement();
        // Dirt in the margin.
        cost += at > 2
                        && text.charAt(at - 2) == ' '
                        && ".,'`-_~:".indexOf(text.charAt(at - 1)) >= 0
                        && !isDigit(text.charAt(at - 3))
                ? 4
                : 0;
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    private void skipBlanks() {
        while (peek() == ' ') {
            at++;
        }
    }

    private void token() {
        char c = peek();
        if (isLetter(c)) {
            word();
        } else if (isDigit(c) || (c == '.' && at + 1 < text.length() && isDigit(text.charAt(at + 1)))) {
            decimal();
        } else {
            at++;
            sign(c);
        }
    }

    private void sign(char c) {
        cost += c == ' ' ? BLANK : SIGN;
        switch (c) {
            case ' ' -> {
                cost += peek() == ' ' ? 2 : 0;
                skipBlanks();
            }
            case '"' -> {
                value();
                string();
            }
            case '&' -> hexadecimal();
            case ':' -> {
                cost += after == After.BREAK || at == text.length() ? 3 : 0;
                endStatement();
            }
            case '\'' -> {
                cost += at == text.length() && after != After.BREAK ? SLIP : 2;
                endStatement();
                prose(text.length());
            }
            case '(', '[' -> {
                cost += after == After.BREAK ? SLIP : c == '[' ? 5 : 0;
                depth++;
                after = After.SIGN;
            }
            case ')', ']' -> {
                cost += (after != After.VALUE ? SLIP : 0) + (depth == 0 ? SLIP : 0) + (c == ']' ? 5 : 0);
                depth = Math.max(0, depth - 1);
                after = After.VALUE;
            }
            case ',', ';' -> {
                cost += after == After.VALUE ? 0 : after == After.COMMAND ? 3 : SLIP;
                cost += (c == ';' && (!printing || depth > 0)) || (c == ',' && assigning && depth == 0) ? SLIP : 0;
                after = printing && depth == 0 ? After.COMMAND : After.SIGN;
            }
            case '=', '<', '>', '*', '/', '\\', '^', '+', '-' -> operator(c);
            case '#', '@' -> {
                boolean isStream = c == '#' && after == After.COMMAND && WITH_STREAM.contains(command);
                cost += after == After.VALUE || after == After.BREAK ? SLIP : c == '@' ? 3 : isStream ? -1 : 1;
                after = After.SIGN;
            }
            case '|', '?' -> {
                cost += after == After.BREAK ? 3 : 2 * SLIP;
                printing = c == '?';
                after = c == '?' ? After.COMMAND : After.SIGN;
            }
            default -> cost += SLIP + 2;
        }
    }

    private void operator(char c) {
        boolean unary = c == '-' && after != After.BREAK;
        cost += (after == After.VALUE ? 0 : unary ? 1 : SLIP) + (c == '\\' || c == '^' ? 1.5 : 0);
        if ("<>=".indexOf(c) >= 0 && "<>=".indexOf(peek()) >= 0 && peek() != c) {
            cost += c == '=' || (c == '>' && peek() == '<') ? 4 : 1;
            at++;
        }
        jumping = false;
        after = After.SIGN;
    }

    private void endStatement() {
        cost += depth * SLIP + (after == After.SIGN ? SLIP : 0);
        depth = 0;
        assigning = false;
        command = "";
        printing = false;
        jumping = false;
        after = After.BREAK;
    }

    private void value() {
        cost += after == After.COMMAND && command.equals("CLS") ? SLIP : 0;
        cost += after == After.VALUE ? (printing ? 3 : SLIP) : after == After.BREAK && !jumping ? SLIP : 0;
        after = After.VALUE;
    }

    private void decimal() {
        boolean startsArgument = depth == 0 && at > 0 && " ,#".indexOf(text.charAt(at - 1)) >= 0;
        value();
        int start = at;
        int points = 0;
        for (; isDigit(peek()) || peek() == '.'; at++) {
            cost += peek() != '.' ? DIGIT : points++ == 0 ? 3 : SLIP;
        }
        cost += 1 + (text.charAt(start) == '0' && at - start > 1 && points == 0 ? 3 : 0);
        cost += text.charAt(at - 1) == '.' || (points > 0 && startsArgument && WHOLE_NUMBERS.contains(command))
                ? SLIP
                : 0;
        if (jumping && points == 0 && at - start <= 5) {
            targets.add(Integer.parseInt(text, start, at, 10));
        }
        if (peek() == 'E' && at + 2 < text.length() && "+-".indexOf(text.charAt(at + 1)) >= 0) {
            at++;
            cost += SLIP;
        } else if (isLetter(peek())) {
            cost += 3;
        }
    }

    private void hexadecimal() {
        value();
        boolean binary = peek() == 'X' || peek() == 'x';
        at += binary || peek() == 'H' ? 1 : 0;
        int start = at;
        for (; isLetter(peek()) || isDigit(peek()); at++) {
            cost += Character.digit(peek(), binary ? 2 : 16) < 0 ? SLIP + 2 : DIGIT;
        }
        cost += at == start ? SLIP : caseChanges(start, at);
    }

    private void word() {
        int start = at;
        while (isLetter(peek()) || isDigit(peek()) || peek() == '.') {
            cost += peek() == '.' ? 4 : 0;
            at++;
        }
        at += "$%!".indexOf(peek()) >= 0 ? 1 : 0;
        String name = text.substring(start, at).toUpperCase(Locale.ROOT);
        Keyword keyword = Keyword.named(name).orElse(null);
        cost += WORD;
        if (keyword != null) {
            cost += caseChanges(start, at) + (Character.isLowerCase(text.charAt(start)) ? 1.5 : 0);
            keyword(keyword);
            return;
        }
        boolean isFunction = name.startsWith("FN");
        cost += caseChanges(isFunction ? start + 2 : start, at) + (name.endsWith("!") ? 3 : 0);
        words.add(name.toLowerCase(Locale.ROOT));
        (after == After.BREAK || SETTING.contains(command) ? set : used).add(text.substring(start, at));
        if (after == After.BREAK) {
            assigning = true;
            int next = at;
            skipBlanks();
            cost += "=([".indexOf(peek()) >= 0 ? 0 : SLIP;
            at = next;
            after = After.SIGN;
        }
        jumping = false;
        value();
    }

    private void keyword(Keyword keyword) {
        String name = keyword.name();
        jumping = keyword.sequel() == Keyword.Sequel.LINE_NUMBERS;
        if (keyword.sequel() == Keyword.Sequel.REMARK) {
            cost += after == After.BREAK ? 0 : SLIP;
            prose(text.length());
        } else if (name.equals("DATA")) {
            data();
        } else if (name.equals("THEN") || name.equals("ELSE")) {
            endStatement();
            jumping = true;
        } else if (INFIX.contains(name)) {
            cost += after == After.VALUE ? 0 : SLIP;
            command = "";
            after = After.SIGN;
        } else if (keyword.isStatement() && !name.equals("MID$")) {
            cost += after == After.BREAK || after == After.COMMAND || jumping ? 0 : SLIP;
            printing = name.equals("PRINT") || name.equals("INPUT") || name.equals("WRITE");
            command = name;
            after = After.COMMAND;
        } else {
            cost += after == After.BREAK && !name.equals("MID$") ? SLIP : after == After.VALUE ? 3 : 0;
            after = keyword.isFunction() ? After.VALUE : After.SIGN;
        }
    }

    private void string() {
        int end = text.indexOf('"', at);
        cost += end < 0 ? 5 : 0;
        prose(end < 0 ? text.length() : end);
        at += end < 0 ? 0 : 1;
    }

    private void data() {
        while (at < text.length() && peek() != ':') {
            skipBlanks();
            int end = at;
            while (end < text.length() && ",:".indexOf(text.charAt(end)) < 0) {
                end++;
            }
            if (peek() == '"') {
                at++;
                cost += SIGN;
                string();
            } else {
                item(end);
            }
            if (peek() == ',') {
                at++;
                cost += at == text.length() ? 4 : 1;
            }
        }
        after = After.VALUE;
    }

    /** A number, in decimal or hexadecimal, or else plain text. */
    private void item(int end) {
        int start = at + (peek() == '&' || peek() == '-' ? 1 : 0);
        double asNumber = start > at ? SIGN : 0;
        int strangers = 0;
        int digits = 0;
        int points = 0;
        for (int i = start; i < end; i++) {
            char c = text.charAt(i);
            strangers += Character.digit(c, 16) < 0 ? 1 : 0;
            digits += isDigit(c) ? 1 : 0;
            asNumber += isDigit(c)
                    ? DIGIT
                    : c == '.' ? 1.5 + SLIP * points++ : Character.digit(c, 16) >= 0 ? DIGIT + 0.5 : SLIP + 1;
        }
        if (end == at) {
            cost += 4;
        } else if (strangers <= digits && end > start) {
            asNumber += text.charAt(end - 1) == '.' ? SLIP : 0;
            cost += asNumber + caseChanges(start, end);
            at = end;
        } else {
            cost += 1;
            prose(end);
        }
    }

    private void prose(int end) {
        while (at < end) {
            int start = at;
            char c = peek();
            if (isLetter(c) || isDigit(c)) {
                boolean allDigits = true;
                for (; at < end && (isLetter(peek()) || isDigit(peek())); at++) {
                    allDigits &= isDigit(peek());
                }
                cost += allDigits ? 2 + (at - start) * DIGIT : 2 + caseChanges(start, at);
                if (!allDigits) {
                    words.add(text.substring(start, at).toLowerCase(Locale.ROOT));
                }
            } else {
                at++;
                boolean inWord = at < end && isLetter(peek()) && start > 0 && isLetter(text.charAt(start - 1));
                boolean repeats = start > 0 && text.charAt(start - 1) == c;
                boolean endsWord = start > 0 && Character.isLetterOrDigit(text.charAt(start - 1));
                boolean punctuates = endsWord
                        && (c == '\''
                                ? text.regionMatches(true, at, "s ", 0, 2) || text.regionMatches(true, at, "t ", 0, 2)
                                : ".,!?".indexOf(c) >= 0 && (at == end || peek() == ' '));
                cost += endsWord && c == ' ' && peek() == ' ' ? 2 : 0;
                cost += punctuates
                        ? 2.5
                        : c == ' ' || repeats
                                ? BLANK
                                : (".,:!?'-()*=#".indexOf(c) >= 0 ? 4 : "`~{}|_".indexOf(c) >= 0 ? 7 : 5)
                                        + (inWord ? 1.5 : 0);
            }
        }
    }

    /** A word is in one case, but for its first letter. */
    private double caseChanges(int start, int end) {
        double changes = 0;
        int letters = 0;
        boolean wasUpper = false;
        for (int i = start; i < end; i++) {
            if (isLetter(text.charAt(i))) {
                boolean isUpper = text.charAt(i) <= 'Z';
                changes += letters == 0 || isUpper == wasUpper ? 0 : letters == 1 && wasUpper ? 1 : 4;
                wasUpper = isUpper;
                letters++;
            }
        }
        return changes;
    }
}
