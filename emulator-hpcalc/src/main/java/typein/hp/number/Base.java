package typein.hp.number;

import java.math.BigDecimal;
import java.util.Locale;

/** The number bases. Outside decimal, a number is a 36-bit word in two's complement. */
public enum Base {
    DEC(10, Reals.DIGITS),
    HEX(16, 9),
    OCT(8, 12),
    BIN(2, 36);

    private static final int BITS = 36;
    private static final BigDecimal LOWEST = BigDecimal.valueOf(-(1L << (BITS - 1)));
    private static final BigDecimal HIGHEST = BigDecimal.valueOf((1L << (BITS - 1)) - 1);

    private final int radix;
    private final int maxDigits;

    Base(int radix, int maxDigits) {
        this.radix = radix;
        this.maxDigits = maxDigits;
    }

    /** The integer part, or the nearest limit of a word. */
    public static BigDecimal nearestWord(BigDecimal value) {
        return Reals.integerPart(value).max(LOWEST).min(HIGHEST);
    }

    public static boolean isWord(BigDecimal value) {
        return nearestWord(value).compareTo(Reals.integerPart(value)) == 0;
    }

    public int radix() {
        return radix;
    }

    public int maxDigits() {
        return maxDigits;
    }

    public String wordText(BigDecimal value) {
        if (!isWord(value)) {
            return "TOO BIG";
        }
        return Long.toString(value.longValue() & ((1L << BITS) - 1), radix).toUpperCase(Locale.ROOT);
    }

    public BigDecimal parseWord(String digits) {
        return BigDecimal.valueOf(Long.parseLong(digits, radix) << (Long.SIZE - BITS) >> (Long.SIZE - BITS));
    }
}
