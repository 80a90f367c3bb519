package typein.hp.panel;

/**
 * The 37 keys in reading order, named after what they do on the 32S. Rows 0-2 are six narrow columns wide, and rows 3-6
 * five wide ones.
 */
public enum Key {
    SQRT(0, 0, "SQRT"),
    EXP(0, 1, "e^x"),
    LN(0, 2, "LN"),
    POWER(0, 3, "y^x"),
    RECIPROCAL(0, 4, "1/x"),
    SIGMA(0, 5, "SUM+"),
    STO(1, 0, "STO"),
    RCL(1, 1, "RCL"),
    ROLL(1, 2, "Rv"),
    SIN(1, 3, "SIN"),
    COS(1, 4, "COS"),
    TAN(1, 5, "TAN"),
    ENTER(2, 0, "ENTER"),
    SWAP(2, 2, "x<>y"),
    SIGN(2, 3, "+/-"),
    EXPONENT(2, 4, "E"),
    BACK(2, 5, "<-"),
    XEQ(3, 0, "XEQ"),
    SEVEN(3, 1, "7"),
    EIGHT(3, 2, "8"),
    NINE(3, 3, "9"),
    DIVIDE(3, 4, "/"),
    /** The left shift key of the 32SII. */
    DOWN(4, 0, "DOWN"),
    FOUR(4, 1, "4"),
    FIVE(4, 2, "5"),
    SIX(4, 3, "6"),
    TIMES(4, 4, "*"),
    /** The right shift key of the 32SII. */
    SHIFT(5, 0, "SHIFT"),
    ONE(5, 1, "1"),
    TWO(5, 2, "2"),
    THREE(5, 3, "3"),
    MINUS(5, 4, "-"),
    C(6, 0, "C"),
    ZERO(6, 1, "0"),
    POINT(6, 2, "."),
    RUN(6, 3, "R/S"),
    PLUS(6, 4, "+");

    private static final Key[] DIGITS = {ZERO, ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE};
    private static final Key[] TOP_ROW = {SQRT, EXP, LN, POWER, RECIPROCAL, SIGMA};

    private final int row;
    private final int column;
    private final String word;

    Key(int row, int column, String word) {
        this.row = row;
        this.column = column;
        this.word = word;
    }

    public static Key ofDigit(int digit) {
        return DIGITS[digit];
    }

    /** The top-row key under menu pointer 0-5. */
    public static Key soft(int column) {
        return TOP_ROW[column];
    }

    public int row() {
        return row;
    }

    public int column() {
        return column;
    }

    public int columnsInRow() {
        return row < 3 ? 6 : 5;
    }

    /** In columns. */
    public int width() {
        return this == ENTER ? 2 : 1;
    }

    /** 0-9, or -1 if this is no digit key. */
    public int digit() {
        return word.length() == 1 ? Character.digit(word.charAt(0), 10) : -1;
    }

    String word() {
        return word;
    }
}
