package typein.assembler;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Takes operand text apart, minding quotes and brackets. */
public final class Operands {
    private Operands() {}

    /** The trimmed pieces between the outer commas; none for empty text. */
    public static List<String> split(String text) {
        List<String> pieces = new ArrayList<>();
        if (text.isEmpty()) {
            return pieces;
        }
        int start = 0;
        for (int i = 0; i < text.length(); i = text.charAt(i) == '(' ? pastBracket(text, i) : next(text, i)) {
            if (text.charAt(i) == ',') {
                pieces.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        pieces.add(text.substring(start).strip());
        return pieces;
    }

    /** Whether one pair of brackets holds the whole operand: true of {@code (a+b)}, not of {@code (a)+(b)}. */
    public static boolean isBracketed(String operand) {
        return operand.startsWith("(") && operand.endsWith(")") && pastBracket(operand, 0) == operand.length();
    }

    /** Whether the operand is a single string in double quotes. */
    public static boolean isString(String operand) {
        return operand.startsWith("\"") && operand.indexOf('"', 1) == operand.length() - 1;
    }

    /** The text between a string's quotes. */
    public static String unquote(String operand) {
        if (!isString(operand)) {
            throw new SourceException("expected a string in double quotes, not " + operand);
        }
        return operand.substring(1, operand.length() - 1);
    }

    static String withoutComment(String line) {
        for (int i = 0; i < line.length(); i = next(line, i)) {
            if (line.charAt(i) == ';') {
                return line.substring(0, i);
            }
        }
        return line;
    }

    /** Passes each name outside quotes through a function. */
    static String replaceNames(String text, UnaryOperator<String> replacement) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int end = pastName(text, i);
            if (end > i) {
                result.append(replacement.apply(text.substring(i, end)));
            } else {
                end = next(text, i);
                result.append(text, i, end);
            }
            i = end;
        }
        return result.toString();
    }

    static int pastName(String text, int start) {
        int end = start;
        while (end < text.length() && isNamePart(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isNamePart(char c) {
        return (c < 128 && Character.isLetterOrDigit(c)) || c == '_' || c == '.' || c == '@';
    }

    private static int pastBracket(String text, int open) {
        int depth = 0;
        for (int i = open; i < text.length(); i = next(text, i)) {
            if (text.charAt(i) == '(') {
                depth++;
            } else if (text.charAt(i) == ')' && --depth == 0) {
                return i + 1;
            }
        }
        return text.length();
    }

    /** Steps over one character, or all of a quotation. A lone apostrophe, as in AF', opens nothing. */
    private static int next(String text, int at) {
        char c = text.charAt(at);
        if (c == '"') {
            int close = text.indexOf('"', at + 1);
            return close < 0 ? text.length() : close + 1;
        }
        return c == '\'' && text.startsWith("'", at + 2) ? at + 3 : at + 1;
    }
}
