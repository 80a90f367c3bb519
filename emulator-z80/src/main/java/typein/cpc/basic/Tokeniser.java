package typein.cpc.basic;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.cpc.basic.Token.Kind;

/**
 * Turns a line's text into the tokens that BASIC itself would store for it. A test holds it against the firmware.
 * Listings go to tape as tokens because a text file cannot carry every string, and needs a buffer that a long program
 * has no room for.
 */
public final class Tokeniser {
    private static final int LONGEST_NAME = 40;
    private static final int USUAL_TOKENS = 32;
    private static final int LARGEST_EXPONENT = 999;
    private static final Pattern RSX = Pattern.compile("\\|[A-Za-z0-9.]++");
    private static final Pattern LETTER_RANGES = Pattern.compile("[A-Za-z, -]++");
    private static final Pattern DECIMAL = Pattern.compile(
            "((?:\\d(?: *+\\d)*+)(?: *+\\.(?: *+\\d)*+)?|\\.(?: *+\\d)++)(?: *+[Ee]((?: *+[-+])?(?: *+\\d)++))?");
    private static final Pattern BASED = Pattern.compile("& *+(?:[Xx] *+([01]++)|[Hh]?+ *+(\\p{XDigit}++))");
    private static final Pattern COMPARISON = Pattern.compile("< *+[=>]|> *+=|= *+[<>]");
    private static final Map<String, String> OTHER_SPELLINGS = Map.of("?", "PRINT", "=<", "<=", "=>", ">=");
    private static final Map<String, Pattern> PHRASES = Map.of(
            "GOTO", phrase("GO +TO"),
            "GOSUB", phrase("GO +SUB"),
            "ON BREAK", phrase("ON +BREAK"),
            "ON SQ", phrase("ON +SQ"),
            "ON ERROR GOTO 0", phrase("ON +ERROR +GO *TO +0"));

    private final String text;
    private final Dialect dialect;
    private final List<Token> tokens = new ArrayList<>(USUAL_TOKENS);
    private int position;
    private boolean lineNumbersDue;

    private Tokeniser(String text, Dialect dialect) {
        this.text = text;
        this.dialect = dialect;
    }

    /** The tokens of CPC text that follows a line number. */
    public static List<Token> tokens(String text, Dialect dialect) {
        Tokeniser tokeniser = new Tokeniser(text, dialect);
        while (tokeniser.position < text.length()) {
            tokeniser.next();
        }
        return tokeniser.tokens;
    }

    /** Without the blanks. */
    public static List<Token> words(String text, Dialect dialect) {
        return tokens(text, dialect).stream()
                .filter(token -> token.kind() != Kind.BLANK)
                .toList();
    }

    public static byte[] bytes(String text, Dialect dialect) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        tokens(text, dialect).forEach(token -> out.writeBytes(token.bytes()));
        return out.toByteArray();
    }

    private static Pattern phrase(String words) {
        return Pattern.compile(words + "(?![A-Z0-9.])", Pattern.CASE_INSENSITIVE);
    }

    private void next() {
        char c = text.charAt(position);
        if (c <= ' ') {
            add(Kind.BLANK, position + 1, bytesOf(' '));
        } else if (c == ':') {
            add(Kind.COLON, position + 1, bytesOf(Token.COLON));
        } else if (c == '"') {
            int close = text.indexOf('"', position + 1);
            addAsTyped(Kind.STRING, close < 0 ? text.length() : close + 1);
        } else if (!startingWith(c)) {
            // A code above 127 would read as a keyword.
            add(Kind.OTHER, position + 1, c < Token.LAST_LETTER ? bytesOf(c) : bytesOf(' '));
        }
    }

    private boolean startingWith(char c) {
        if (isLetter(c)) {
            return word();
        }
        if (isDigit(c) || c == '.') {
            return wholeNumber() || decimal();
        }
        return c == '&' ? based() : c == '|' ? rsx() : "(),;#".indexOf(c) < 0 && operator();
    }

    public static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Where the letters, digits and full stops from {@code start} on end. */
    static int endOfWord(String text, int start) {
        int end = start;
        while (end < text.length()
                && (isLetter(text.charAt(end)) || isDigit(text.charAt(end)) || text.charAt(end) == '.')) {
            end++;
        }
        return end;
    }

    private boolean word() {
        int end = endOfWord(text, position);
        String word = text.substring(position, end);
        String name = word.toUpperCase(Locale.ROOT);
        if (name.equals("GO") || name.equals("ON")) {
            for (Map.Entry<String, Pattern> phrase : PHRASES.entrySet()) {
                Matcher words = at(phrase.getValue());
                if (words.lookingAt()) {
                    return keyword(phrase.getKey(), words.end());
                }
            }
        }
        if (name.startsWith("FN")) {
            return keyword("FN", position + 2);
        }
        boolean dollar = text.startsWith("$", end);
        if (!(dollar && keyword(name + "$", end + 1)) && !keyword(name, end)) {
            variable(word, end);
        }
        return true;
    }

    private boolean keyword(String name, int end) {
        Optional<Keyword> found = Keyword.named(name);
        if (found.isEmpty() || !dialect.has(found.get())) {
            return false;
        }
        Keyword keyword = found.get();
        int prefix = keyword.isFunction() ? Keyword.FUNCTION_PREFIX : keyword.hasHiddenColon() ? Token.COLON : 0;
        byte[] bytes = prefix == 0 ? bytesOf(keyword.code()) : bytesOf(prefix, keyword.code());
        tokens.add(new Token(Kind.KEYWORD, name, position, end, bytes));
        position = end;
        lineNumbersDue = keyword.takesLineNumbers() || (lineNumbersDue && "-<=>".indexOf(name.charAt(0)) >= 0);
        if (keyword.startsComment()) {
            addAsTyped(Kind.PLAIN_TEXT, text.length());
        } else if (name.equals("DATA")) {
            addAsTyped(Kind.PLAIN_TEXT, endOfStatement());
        } else if (keyword.takesPlainText()) {
            Matcher letters = at(LETTER_RANGES);
            addAsTyped(Kind.PLAIN_TEXT, letters.lookingAt() ? letters.end() : position);
        }
        return true;
    }

    private int endOfStatement() {
        boolean quoted = false;
        int end = position;
        while (end < text.length() && (quoted || text.charAt(end) != ':')) {
            quoted ^= text.charAt(end++) == '"';
        }
        return end;
    }

    private void variable(String name, int end) {
        if (name.length() > LONGEST_NAME) {
            addAsTyped(Kind.OTHER, end);
            return;
        }
        int suffix = end < text.length() ? "%$!".indexOf(text.charAt(end)) : -1;
        int type = suffix < 0 ? Token.PLAIN_VARIABLE : Token.INTEGER_VARIABLE + suffix;
        add(Kind.VARIABLE, suffix < 0 ? end : end + 1, named(name, type, 0, 0));
    }

    private boolean rsx() {
        Matcher name = at(RSX);
        return name.lookingAt()
                && add(Kind.RSX, name.end(), named(name.group().substring(1).toUpperCase(Locale.ROOT), '|', 0));
    }

    /** A line number, or an integer that nothing follows which could be part of it. */
    private boolean wholeNumber() {
        int end = position;
        int value = 0;
        for (; end < text.length() && isDigit(text.charAt(end)); end++) {
            value = Math.min(value * 10 + text.charAt(end) - '0', Listing.LAST_LINE_NUMBER + 1);
        }
        if (lineNumbersDue && value > 0 && value <= Listing.LAST_LINE_NUMBER) {
            return add(Kind.LINE_NUMBER, end, withWord(Token.LINE_NUMBER, value));
        }
        int next = end;
        while (next < text.length() && text.charAt(next) == ' ') {
            next++;
        }
        boolean mayGoOn = next < text.length() && (isDigit(text.charAt(next)) || ".Ee".indexOf(text.charAt(next)) >= 0);
        return !mayGoOn && value <= Short.MAX_VALUE && add(Kind.NUMBER, end, integer(value));
    }

    private boolean decimal() {
        Matcher literal = at(DECIMAL);
        if (!literal.lookingAt()) {
            return false;
        }
        String digits = literal.group(1).replace(" ", "");
        String exponent = literal.group(2);
        BigDecimal value = new BigDecimal(digits);
        if (exponent == null && !digits.contains(".") && value.compareTo(BigDecimal.valueOf(Short.MAX_VALUE)) <= 0) {
            return add(Kind.NUMBER, literal.end(), integer(value.intValue()));
        }
        if (exponent != null) {
            BigInteger limit = BigInteger.valueOf(LARGEST_EXPONENT);
            BigInteger power = new BigInteger(exponent.replace(" ", ""));
            value = value.scaleByPowerOfTen(power.min(limit).max(limit.negate()).intValue());
        }
        Optional<byte[]> real = Real.encode(value);
        if (real.isEmpty()) {
            return addAsTyped(Kind.OTHER, literal.end());
        }
        byte[] bytes = new byte[1 + Real.BYTES];
        bytes[0] = Token.REAL;
        System.arraycopy(real.get(), 0, bytes, 1, Real.BYTES);
        return add(Kind.NUMBER, literal.end(), bytes);
    }

    private static byte[] integer(int value) {
        if (value < 10) {
            return bytesOf(Token.DIGIT_ZERO + value);
        }
        return value < 256 ? bytesOf(Token.BYTE, value) : withWord(Token.WORD, value);
    }

    private boolean based() {
        Matcher literal = at(BASED);
        if (!literal.lookingAt()) {
            return false;
        }
        boolean binary = literal.group(1) != null;
        BigInteger value = new BigInteger(literal.group(binary ? 1 : 2), binary ? 2 : 16);
        return value.bitLength() > 16
                ? addAsTyped(Kind.OTHER, literal.end())
                : add(
                        Kind.NUMBER,
                        literal.end(),
                        withWord(binary ? Token.BINARY : Token.HEXADECIMAL, value.intValue()));
    }

    private boolean operator() {
        int end = position + 1;
        if ("<=>".indexOf(text.charAt(position)) >= 0 && end < text.length() && " <=>".indexOf(text.charAt(end)) >= 0) {
            Matcher pair = at(COMPARISON);
            end = pair.lookingAt() ? pair.end() : end;
        }
        String spelling = text.substring(position, end).replace(" ", "");
        return keyword(OTHER_SPELLINGS.getOrDefault(spelling, spelling), end);
    }

    private Matcher at(Pattern pattern) {
        return pattern.matcher(text).region(position, text.length());
    }

    private boolean addAsTyped(Kind kind, int end) {
        return end > position && add(kind, end, text.substring(position, end).getBytes(StandardCharsets.ISO_8859_1));
    }

    private boolean add(Kind kind, int end, byte[] bytes) {
        String typed = text.substring(position, end);
        tokens.add(new Token(kind, typed, position, end, bytes));
        position = end;
        lineNumbersDue &= kind == Kind.BLANK || kind == Kind.LINE_NUMBER || typed.equals(",");
        return true;
    }

    private static byte[] named(String name, int... head) {
        byte[] bytes = new byte[head.length + name.length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (i < head.length ? head[i] : name.charAt(i - head.length));
        }
        bytes[bytes.length - 1] |= (byte) Token.LAST_LETTER;
        return bytes;
    }

    private static byte[] withWord(int token, int word) {
        return bytesOf(token, word, word >> 8);
    }

    private static byte[] bytesOf(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }
}
