package typein.cpc.basic;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import typein.cpc.basic.Keyword.Sequel;
import typein.cpc.basic.Token.Kind;

/**
 * Turns a line's text into the tokens that BASIC itself would store for it. A test holds it against the firmware.
 * Listings go to tape as tokens because a text file cannot carry every string, and needs a buffer that a long program
 * has no room for.
 */
public final class Tokeniser {
    private static final int LONGEST_NAME = 40;
    private static final int USUAL_TOKENS = 24;
    private static final int LARGEST_EXPONENT = 999;
    private static final int LARGEST_WORD = 0xFFFF;

    private static final List<String> PHRASES =
            List.of("GO TO", "GO SUB", "ON BREAK", "ON SQ", "ON ERROR GOTO 0", "ON ERROR GO TO 0");

    /** Each character by itself, so that a comma or a digit costs no new string. */
    private static final String[] SINGLES = new String[Token.LAST_LETTER];

    static {
        for (char c = 0; c < SINGLES.length; c++) {
            SINGLES[c] = String.valueOf(c).intern();
        }
    }

    private final String text;

    /** The text and a closing zero, so that looking ahead needs no test for its end. */
    private final char[] chars;

    private final Dialect dialect;
    private final List<Token> tokens = new ArrayList<>(USUAL_TOKENS);
    private int position;
    private boolean lineNumbersDue;

    private Tokeniser(String text, Dialect dialect) {
        this.text = text;
        this.dialect = dialect;
        chars = new char[text.length() + 1];
        text.getChars(0, text.length(), chars, 0);
    }

    /** The tokens of CPC text that follows a line number. */
    public static List<Token> tokens(String text, Dialect dialect) {
        Tokeniser tokeniser = new Tokeniser(text, dialect);
        for (int end = text.length(); tokeniser.position < end; ) {
            tokeniser.next();
        }
        return tokeniser.tokens;
    }

    /** For as much of a row of any length as a CPC would take. */
    static List<Token> ofRow(String text) {
        return tokens(text.substring(0, Math.min(text.length(), Listing.LONGEST_LINE)), Dialect.BASIC_1_1);
    }

    public static byte[] bytes(String text, Dialect dialect) {
        return bytes(text, tokens(text, dialect));
    }

    /** The text's tokens as they are stored, with a blank for each character that lies between them. */
    static byte[] bytes(String text, List<Token> tokens) {
        byte[] bytes = new byte[size(text, tokens)];
        Arrays.fill(bytes, (byte) ' ');
        int growth = 0;
        for (Token token : tokens) {
            System.arraycopy(token.bytes(), 0, bytes, token.start() + growth, token.bytes().length);
            growth += token.bytes().length - (token.end() - token.start());
        }
        return bytes;
    }

    static int size(String text, List<Token> tokens) {
        int size = text.length();
        for (Token token : tokens) {
            size += token.bytes().length - (token.end() - token.start());
        }
        return size;
    }

    public static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Whether a name may go on with it. */
    static boolean isInWord(char c) {
        return isLetter(c) || isDigit(c) || c == '.';
    }

    private void next() {
        char c = chars[position];
        if (c <= ' ') {
            position++;
        } else if (isLetter(c)) {
            word();
        } else if (!startingWith(c)) {
            // A code above 127 would read as a keyword.
            add(Kind.OTHER, position + 1, new byte[] {(byte) (c < Token.LAST_LETTER ? c : ' ')});
        }
    }

    private boolean startingWith(char c) {
        return switch (c) {
            case ':' -> add(Kind.COLON, position + 1, new byte[] {Token.COLON});
            case '"' -> {
                int close = text.indexOf('"', position + 1);
                yield addAsTyped(Kind.STRING, close < 0 ? text.length() : close + 1);
            }
            case '&' -> based();
            case '|' -> rsx();
            case '?' -> keyword("PRINT", position + 1);
            case '<', '=', '>' -> comparison(c);
            case '+', '-', '*', '/', '^', '\\', '\'' -> keyword(SINGLES[c], position + 1);
            default -> (isDigit(c) || c == '.') && decimal();
        };
    }

    private void word() {
        int end = endOfWord(position);
        String word = typed(end);
        String name = word.toUpperCase(Locale.ROOT);
        boolean isKeyword = name.startsWith("FN")
                ? keyword("FN", position + 2)
                : ((name.equals("GO") || name.equals("ON")) && phrase())
                        || (chars[end] == '$' && keyword(name + "$", end + 1))
                        || keyword(name, end);
        if (!isKeyword) {
            variable(word, end);
        }
    }

    private boolean phrase() {
        for (String phrase : PHRASES) {
            int end = position;
            boolean matches = true;
            for (String word : phrase.split(" ", -1)) {
                int start = afterBlanks(end);
                end = endOfWord(start);
                matches &= text.substring(start, end).equalsIgnoreCase(word);
            }
            if (matches) {
                return keyword(phrase.replace("GO ", "GO"), end);
            }
        }
        return false;
    }

    private boolean comparison(char first) {
        int at = afterBlanks(position + 1);
        char second = chars[at];
        if (first == '=' ? second == '<' || second == '>' : second == '=') {
            return keyword(first == '<' || second == '<' ? "<=" : ">=", at + 1);
        }
        return first == '<' && second == '>' ? keyword("<>", at + 1) : keyword(SINGLES[first], position + 1);
    }

    private boolean keyword(String name, int end) {
        Keyword keyword = Keyword.named(name).orElse(null);
        if (keyword == null || !dialect.has(keyword)) {
            return false;
        }
        tokens.add(new Token(Kind.KEYWORD, keyword.name(), position, end, keyword.bytes()));
        position = end;
        Sequel sequel = keyword.sequel();
        lineNumbersDue = sequel == Sequel.LINE_NUMBERS || (lineNumbersDue && "-<=>".indexOf(name.charAt(0)) >= 0);
        if (sequel != Sequel.CODE && sequel != Sequel.LINE_NUMBERS) {
            addAsTyped(
                    Kind.PLAIN_TEXT,
                    sequel == Sequel.REMARK ? text.length() : sequel == Sequel.DATA ? endOfData() : endOfLetters());
        }
        return true;
    }

    private int endOfData() {
        boolean quoted = false;
        int end = position;
        while (end < text.length() && (quoted || chars[end] != ':')) {
            quoted ^= chars[end++] == '"';
        }
        return end;
    }

    private int endOfLetters() {
        int end = position;
        while (isLetter(chars[end]) || ", -".indexOf(chars[end]) >= 0) {
            end++;
        }
        return end;
    }

    private void variable(String name, int end) {
        if (name.length() > LONGEST_NAME) {
            addAsTyped(Kind.OTHER, end);
            return;
        }
        int suffix = "%$!".indexOf(chars[end]);
        int type = suffix < 0 ? Token.PLAIN_VARIABLE : Token.INTEGER_VARIABLE + suffix;
        add(Kind.VARIABLE, suffix < 0 ? end : end + 1, named(type, 2, name));
    }

    private boolean rsx() {
        int end = endOfWord(position + 1);
        return end > position + 1
                && add(
                        Kind.RSX,
                        end,
                        named('|', 1, text.substring(position + 1, end).toUpperCase(Locale.ROOT)));
    }

    /** A token, some zeros that BASIC fills in as it runs, and a name whose last letter is marked. */
    private static byte[] named(int token, int zeros, String name) {
        byte[] bytes = new byte[1 + zeros + name.length()];
        bytes[0] = (byte) token;
        System.arraycopy(name.getBytes(StandardCharsets.ISO_8859_1), 0, bytes, 1 + zeros, name.length());
        bytes[bytes.length - 1] |= (byte) Token.LAST_LETTER;
        return bytes;
    }

    /** Blanks may stand anywhere within a number, but not within a line number. */
    private boolean decimal() {
        if (lineNumbersDue && lineNumber()) {
            return true;
        }
        int whole = endOfSpacedDigits(position);
        int point = afterBlanks(whole);
        int end = chars[point] == '.' ? endOfSpacedDigits(point + 1) : whole;
        if (whole == position && end == point + 1) {
            return false;
        }
        int letter = afterBlanks(end);
        if (chars[letter] == 'E' || chars[letter] == 'e') {
            int sign = afterBlanks(letter + 1);
            int first = chars[sign] == '-' || chars[sign] == '+' ? sign + 1 : sign;
            int last = endOfSpacedDigits(first);
            int power = Math.min(value(first, last, 10), LARGEST_EXPONENT);
            if (last > first) {
                return real(typed(end), chars[sign] == '-' ? -power : power, last);
            }
        }
        int value = value(position, whole, 10);
        return end == whole && value <= Short.MAX_VALUE
                ? add(Kind.NUMBER, end, integer(value))
                : real(typed(end), 0, end);
    }

    private boolean lineNumber() {
        int end = endOfDigits(position, 10);
        int value = value(position, end, 10);
        return value > 0 && value <= LARGEST_WORD && add(Kind.LINE_NUMBER, end, withWord(Token.LINE_NUMBER, value));
    }

    private boolean real(String digits, int power, int end) {
        Optional<byte[]> real = Real.encode(new BigDecimal(digits.replace(" ", "")).scaleByPowerOfTen(power));
        if (real.isEmpty()) {
            return addAsTyped(Kind.OTHER, end);
        }
        return add(
                Kind.NUMBER,
                end,
                ByteBuffer.allocate(1 + Real.BYTES)
                        .put((byte) Token.REAL)
                        .put(real.get())
                        .array());
    }

    private static byte[] integer(int value) {
        if (value < 10) {
            return Token.bytesOf(Token.DIGIT_ZERO + value);
        }
        return value < 256 ? Token.bytesOf(Token.BYTE, value) : withWord(Token.WORD, value);
    }

    private static byte[] withWord(int token, int word) {
        return Token.bytesOf(token, word, word >> 8);
    }

    private boolean based() {
        int mark = afterBlanks(position + 1);
        int radix = chars[mark] == 'X' || chars[mark] == 'x' ? 2 : 16;
        int start = "XxHh".indexOf(chars[mark]) >= 0 ? afterBlanks(mark + 1) : mark;
        int end = endOfDigits(start, radix);
        int value = value(start, end, radix);
        if (value > LARGEST_WORD) {
            return addAsTyped(Kind.OTHER, end);
        }
        return end > start && add(Kind.NUMBER, end, withWord(radix == 2 ? Token.BINARY : Token.HEXADECIMAL, value));
    }

    /** What the digits in a stretch stand for, or just over a word if that is more. */
    private int value(int start, int end, int radix) {
        int value = 0;
        for (int at = start; at < end; at++) {
            value = chars[at] == ' ' ? value : Math.min(value * radix + digit(chars[at]), LARGEST_WORD + 1);
        }
        return value;
    }

    /** A letter counts from ten, and anything else is too large for any radix. */
    private static int digit(char c) {
        return isDigit(c) ? c - '0' : isLetter(c) ? (c | 0x20) - 'a' + 10 : Integer.MAX_VALUE;
    }

    private int endOfDigits(int start, int radix) {
        int end = start;
        while (digit(chars[end]) < radix) {
            end++;
        }
        return end;
    }

    private int endOfSpacedDigits(int start) {
        int end = start;
        for (int at = afterBlanks(end); isDigit(chars[at]); at = afterBlanks(end)) {
            end = at + 1;
        }
        return end;
    }

    private int endOfWord(int start) {
        int end = start;
        while (isInWord(chars[end])) {
            end++;
        }
        return end;
    }

    private int afterBlanks(int start) {
        int end = start;
        while (chars[end] == ' ') {
            end++;
        }
        return end;
    }

    private String typed(int end) {
        return end == position + 1 && chars[position] < SINGLES.length
                ? SINGLES[chars[position]]
                : text.substring(position, end);
    }

    private boolean addAsTyped(Kind kind, int end) {
        return end > position && add(kind, end, typed(end).getBytes(StandardCharsets.ISO_8859_1));
    }

    private boolean add(Kind kind, int end, byte[] bytes) {
        tokens.add(new Token(kind, typed(end), position, end, bytes));
        lineNumbersDue &= kind == Kind.LINE_NUMBER || chars[position] == ',';
        position = end;
        return true;
    }
}
