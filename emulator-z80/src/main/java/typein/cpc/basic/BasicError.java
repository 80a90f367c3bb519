package typein.cpc.basic;

import java.util.List;

/**
 * An error that BASIC stopped with.
 *
 * @param line 0 for a direct command
 */
public record BasicError(int number, int line) {
    private static final List<String> MESSAGES = List.of("""
            Unknown error, Unexpected NEXT, Syntax error, Unexpected RETURN, DATA exhausted, Improper argument, \
            Overflow, Memory full, Line does not exist, Subscript out of range, Array already dimensioned, \
            Division by zero, Invalid direct command, Type mismatch, String space full, String too long, \
            String expression too complex, Cannot CONTinue, Unknown user function, RESUME missing, \
            Unexpected RESUME, Direct command found, Operand missing, Line too long, EOF met, File type error, \
            NEXT missing, File already open, Unknown command, WEND missing, Unexpected WEND, File not open, \
            Broken in""".split(", "));

    /** As BASIC prints it. */
    public String message() {
        String text = MESSAGES.get(number < MESSAGES.size() ? number : 0);
        return line == 0 ? text : text.replaceFirst(" in$", "") + " in " + line;
    }
}
