package typein.cpc.basic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import typein.cpc.basic.Keyword.Sequel;
import typein.cpc.text.Country;

/** Turns tokens back into text, as LIST does, except that no line is cut and no number loses digits. */
public final class Lister {
    private static final int PLAIN_INTEGER_VARIABLE = 0x0B;
    private static final int PLAIN_STRING_VARIABLE = 0x0C;
    private static final int PADDING = 8;
    private static final Keyword UNKNOWN = new Keyword("\u007F", 0, Sequel.CODE, new byte[0]);

    private enum Style {
        FULL,
        /** With the short forms that can be typed. */
        TERSE,
        /** Terse, and without the blanks that make no difference. */
        TIGHT
    }

    private final Map<Integer, Integer> lineNumbersByAddress;
    private final byte[] tokens;
    private final int end;
    private final boolean terse;
    private final boolean tight;
    private final StringBuilder text = new StringBuilder();
    private int position;
    private boolean afterWord;
    private boolean afterNumber;

    /** The oldest that has the line's keywords. In 1.0, FILL may be a name. */
    private Dialect dialect = Dialect.BASIC_1_0;

    private Lister(Map<Integer, Integer> lineNumbersByAddress, Program.Line line, Style style) {
        this.lineNumbersByAddress = lineNumbersByAddress;
        this.end = line.tokens().length;
        // Padded, so that a token cut short by the end of the line can still be read.
        this.tokens = Arrays.copyOf(line.tokens(), end + PADDING);
        this.terse = style != Style.FULL;
        this.tight = style == Style.TIGHT;
    }

    /** The program as Unicode text that loads back on a CPC of this country. */
    public static String list(Program program, Country country) {
        StringBuilder text = new StringBuilder();
        lines(program).forEach(line -> text.append(country.toUnicode(line)).append('\n'));
        return text.toString();
    }

    /** One line as Unicode text. */
    public static Optional<String> line(Program program, int number, Country country) {
        return program.lines().stream()
                .filter(line -> line.number() == number)
                .findFirst()
                .map(line -> country.toUnicode(loadable(program.numbersByAddress(), line)));
    }

    /** The lines as CPC text. One that would be too long to load is written as tersely as it must have been typed. */
    public static List<String> lines(Program program) {
        Map<Integer, Integer> numbers = program.numbersByAddress();
        List<String> lines = new ArrayList<>();
        for (Program.Line line : program.lines()) {
            lines.add(loadable(numbers, line));
        }
        return lines;
    }

    private static String loadable(Map<Integer, Integer> numbers, Program.Line line) {
        String text = fitted(numbers, line);
        if (text.length() <= Listing.LONGEST_LINE) {
            return text;
        }
        // RENUM made it longer than it was typed. Going through tokens gives the text that it lists as once loaded.
        Lister tight = new Lister(numbers, line, Style.TIGHT);
        byte[] tokens = Tokeniser.bytes(tight.text(), tight.dialect);
        String shorter = fitted(numbers, new Program.Line(line.number(), tokens));
        return shorter.length() > Listing.LONGEST_LINE ? text : shorter;
    }

    private static String fitted(Map<Integer, Integer> numbers, Program.Line line) {
        String text = line.number() + " " + new Lister(numbers, line, Style.FULL).text();
        if (text.length() <= Listing.LONGEST_LINE) {
            return text;
        }
        String terse = new Lister(numbers, line, Style.TERSE).text();
        return line.number() + (terse.matches("(?s)[ \\d].*") ? " " : "") + terse;
    }

    private String text() {
        while (position < end) {
            next(take());
        }
        return text.toString();
    }

    private void next(int token) {
        switch (token) {
            case Token.COLON -> {
                if (!Keyword.hasHiddenColon(peek())) {
                    symbol(":");
                }
            }
            case Token.INTEGER_VARIABLE -> variable("%");
            case Token.STRING_VARIABLE -> variable("$");
            case Token.REAL_VARIABLE -> variable("!");
            case PLAIN_INTEGER_VARIABLE, PLAIN_STRING_VARIABLE, Token.PLAIN_VARIABLE -> variable("");
            case Token.BYTE -> number(Integer.toString(take()));
            case Token.WORD, Token.LINE_NUMBER -> number(Integer.toString(takeWord()));
            case Token.LINE_ADDRESS -> number(Integer.toString(lineNumbersByAddress.getOrDefault(takeWord(), 0)));
            case Token.BINARY -> based("&X" + Integer.toBinaryString(takeWord()));
            case Token.HEXADECIMAL ->
                based("&" + Integer.toHexString(takeWord()).toUpperCase(Locale.ROOT));
            case Token.REAL -> real();
            case '"' -> string();
            case '|' -> {
                position++;
                symbol("|");
                word(name());
            }
            case Keyword.FUNCTION_PREFIX -> keyword(token << 8 | take());
            default -> {
                if (token >= Token.DIGIT_ZERO && token < Token.BYTE) {
                    number(Integer.toString(token - Token.DIGIT_ZERO));
                } else if (token >= Token.LAST_LETTER) {
                    keyword(token);
                } else if (token != ' ' || !tight) {
                    symbol(Character.toString(token));
                    afterWord = Character.isLetterOrDigit(token) || token == '.';
                }
            }
        }
    }

    private void keyword(int code) {
        Keyword keyword = Keyword.withCode(code).orElse(UNKNOWN);
        dialect = dialect.has(keyword) ? dialect : Dialect.BASIC_1_1;
        String name = terse && keyword.name().equals("PRINT") ? "?" : keyword.name();
        if (Character.isLetter(name.charAt(0))) {
            word(name);
            afterWord &= !name.equals("FN");
        } else {
            symbol(name);
        }
        if (keyword.sequel() == Sequel.REMARK || keyword.sequel() == Sequel.DATA) {
            plainText(keyword.sequel() == Sequel.REMARK);
        }
    }

    private void plainText(boolean wholeLine) {
        boolean quoted = false;
        while (position < end && (wholeLine || quoted || peek() != Token.COLON)) {
            quoted ^= peek() == '"';
            symbol(Character.toString(take()));
        }
    }

    private void string() {
        symbol("\"");
        int c = 0;
        while (position < end && c != '"') {
            c = take();
            text.append((char) c);
        }
    }

    private void variable(String suffix) {
        position += 2;
        word(name() + suffix);
    }

    private String name() {
        StringBuilder name = new StringBuilder();
        int c = 0;
        while (position < end && c < Token.LAST_LETTER) {
            c = take();
            name.append((char) (c & ~Token.LAST_LETTER));
        }
        return name.toString();
    }

    private void real() {
        String digits = Real.printInFull(Real.decode(tokens, position));
        position += Real.BYTES;
        number(terse ? digits.replaceFirst("^0\\.", ".").replaceFirst("E\\+0?", "E") : digits);
    }

    private void based(String literal) {
        symbol(literal);
        afterWord = true;
    }

    private void number(String digits) {
        word(digits);
        afterNumber = true;
    }

    /** Two words that would run together get a blank between them. */
    private void word(String word) {
        if (afterWord && !(terse && afterNumber && word.matches("[A-Za-z]{2}.*"))) {
            text.append(' ');
        }
        symbol(word);
        afterWord = !word.isEmpty() && "$%!".indexOf(word.charAt(word.length() - 1)) < 0;
    }

    private void symbol(String symbol) {
        text.append(symbol);
        afterWord = false;
        afterNumber = false;
    }

    private int peek() {
        return tokens[position] & 0xFF;
    }

    private int take() {
        return tokens[position++] & 0xFF;
    }

    private int takeWord() {
        return take() | take() << 8;
    }
}
