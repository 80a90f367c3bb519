package typein.cpc.basic;

/**
 * One piece of a line: what it is, where it stood in the text, and how it is stored. Blanks are what lies between.
 *
 * @param text a keyword's or operator's usual name; otherwise what was typed
 * @param start where it begins in the line's text
 * @param end just past where it ends
 */
public record Token(Kind kind, String text, int start, int end, byte[] bytes) {
    static final int COLON = 0x01;
    static final int INTEGER_VARIABLE = 0x02;
    static final int STRING_VARIABLE = 0x03;
    static final int REAL_VARIABLE = 0x04;
    static final int PLAIN_VARIABLE = 0x0D;
    static final int DIGIT_ZERO = 0x0E;
    static final int BYTE = 0x19;
    static final int WORD = 0x1A;
    static final int BINARY = 0x1B;
    static final int HEXADECIMAL = 0x1C;
    static final int LINE_ADDRESS = 0x1D;
    static final int LINE_NUMBER = 0x1E;
    static final int REAL = 0x1F;
    static final int LAST_LETTER = 0x80;

    static byte[] bytesOf(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }

    public boolean isKeyword(String name) {
        return kind == Kind.KEYWORD && text.equals(name);
    }

    /** What a number or a line number stands for. */
    public double value() {
        int first = bytes[0];
        return switch (first) {
            case BYTE -> bytes[1] & 0xFF;
            case WORD, BINARY, HEXADECIMAL, LINE_NUMBER -> Program.word(bytes, 1);
            case REAL -> Real.decode(bytes, 1).doubleValue();
            default -> first - DIGIT_ZERO;
        };
    }

    /** The bytes from a stored token's first on that may be zeros without ending the line. */
    static int leastLength(int first) {
        return switch (first) {
            case BYTE, '|', Keyword.FUNCTION_PREFIX -> 2;
            case REAL -> 1 + Real.BYTES;
            default -> (first > COLON && first <= PLAIN_VARIABLE) || (first >= WORD && first < REAL) ? 3 : 1;
        };
    }

    /** The kinds of token. */
    public enum Kind {
        /** A word, an operator or the apostrophe: see {@link Keyword}. */
        KEYWORD,
        VARIABLE,
        NUMBER,
        LINE_NUMBER,
        /** With its quotes; the last may be missing. */
        STRING,
        /** A bar and a name. */
        RSX,
        COLON,
        /** What follows REM, the apostrophe, DATA, DEFINT, DEFREAL or DEFSTR. */
        PLAIN_TEXT,
        /** Brackets, commas and the like, and anything that BASIC will refuse when it gets there. */
        OTHER
    }
}
