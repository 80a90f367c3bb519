package typein.hp.model;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import typein.hp.number.Base;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Reals;
import typein.machine.state.State;

/** A number being keyed in, as text: {@code -12.5E-3}, {@code 7FF}, or the 32SII's {@code 12 3/8}. */
final class DigitEntry {
    private static final int MAX_DENOMINATOR_DIGITS = 4;
    private static final Pattern DECIMAL =
            Pattern.compile("\\d{1,12}((\\.\\d{0,12})?(E-?\\d{0,3})?| \\d{1,12}/([1-9]\\d{0,3})?)");

    private final Modes modes;
    private String text = "";
    private boolean negative;

    DigitEntry(Modes modes) {
        this.modes = modes;
    }

    boolean isActive() {
        return !text.isEmpty();
    }

    void clear() {
        text = "";
        negative = false;
    }

    /** False if there is no room for the digit. One that follows a lone zero takes its place. */
    boolean addDigit(String digit) {
        String longer = text.equals("0") ? digit : text + digit;
        boolean fits;
        if (hasExponent()) {
            String exponent = after(longer, 'E').replace("-", "");
            fits = exponent.length() <= 3 && Integer.parseInt(exponent) <= Reals.MAX_EXPONENT;
        } else if (isFraction()) {
            fits = after(longer, '/').length() <= MAX_DENOMINATOR_DIGITS && !longer.endsWith("/0");
        } else {
            fits = digitCount(longer) <= modes.base.maxDigits();
        }
        text = fits ? longer : text;
        return fits;
    }

    /** With fractions, a second point parts numerator from denominator: 1.2.3 is 1 2/3, and .2.3 and 2..3 are 2/3. */
    void addPoint(boolean fractions) {
        if (hasExponent() || isFraction()) {
            return;
        }
        if (!text.contains(".")) {
            text = (text.isEmpty() ? "0" : text) + ".";
        } else if (fractions) {
            text = text.endsWith(".") ? "0 " + text.replace('.', '/') : text.replace('.', ' ') + "/";
        }
    }

    void addExponent() {
        if (!hasExponent() && !isFraction()) {
            text = (text.isEmpty() ? "1" : text) + "E";
        }
    }

    void changeSign() {
        if (!hasExponent()) {
            negative = !negative;
        } else {
            text = text.contains("E-") ? text.replace("E-", "E") : text.replace("E", "E-");
        }
    }

    void backspace() {
        text = text.substring(0, text.length() - 1);
        text = isFraction() ? text : text.replace(' ', '.');
        negative &= isActive();
    }

    /** It may be out of a register's range. */
    BigDecimal value() {
        if (modes.base != Base.DEC) {
            return modes.base.parseWord(text);
        }
        return negative ? magnitude().negate() : magnitude();
    }

    /** With separators, and the cursor unless all twelve digits are there. */
    String display() {
        if (modes.base != Base.DEC) {
            return text + (text.length() == modes.base.maxDigits() ? "" : "_");
        }
        boolean full = !hasExponent() && !isFraction() && digitCount(text) == Reals.DIGITS;
        return (negative ? "-" : "") + DisplayFormat.grouped(text) + (full ? "" : "_");
    }

    void exchange(State state) {
        text = state.exchange(text);
        int digits = modes.base.maxDigits();
        state.require(text.isEmpty()
                || (modes.base == Base.DEC
                        ? DECIMAL.matcher(text).matches()
                        : text.length() <= digits
                                && text.chars().allMatch(digit -> Character.digit(digit, modes.base.radix()) >= 0)));
        negative = state.exchange(negative);
    }

    private BigDecimal magnitude() {
        if (!isFraction() || text.endsWith("/")) {
            return new BigDecimal(text.replace(' ', '.').replaceFirst("(E-?|/)$", ""));
        }
        String[] parts = text.split("[ /]", -1);
        BigDecimal denominator = new BigDecimal(parts[2]);
        BigDecimal numerator = new BigDecimal(parts[0]).multiply(denominator).add(new BigDecimal(parts[1]));
        return numerator.divide(denominator, Reals.TWELVE);
    }

    private boolean hasExponent() {
        return modes.base == Base.DEC && text.contains("E");
    }

    private boolean isFraction() {
        return text.contains("/");
    }

    /** The zero before a point is not counted. */
    private static int digitCount(String mantissa) {
        return mantissa.replaceFirst("^0?\\.|\\.", "").length();
    }

    private static String after(String text, char mark) {
        return text.substring(text.indexOf(mark) + 1);
    }
}
