package typein.hp.number;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * FIX, SCI, ENG or ALL. Texts have a point and thousands commas, which take no room on the display.
 *
 * @param places 0-11; always 0 in ALL
 */
public record DisplayFormat(Style style, int places) {
    public static final int MAX_PLACES = Reals.DIGITS - 1;
    public static final DisplayFormat USUAL = new DisplayFormat(Style.FIX, 4);
    public static final DisplayFormat ALL = new DisplayFormat(Style.ALL, 0);

    /** The four ways to show a number. */
    public enum Style {
        FIX,
        SCI,
        ENG,
        ALL
    }

    public DisplayFormat {
        if (places < 0 || places > (style == Style.ALL ? 0 : MAX_PLACES)) {
            throw new IllegalArgumentException(style + " " + places);
        }
    }

    /** The value without its sign, rounded half up to fit so many characters. */
    public String text(BigDecimal value, int width) {
        BigDecimal magnitude = value.abs().stripTrailingZeros();
        return switch (style) {
            case FIX -> fixed(magnitude, width);
            case SCI, ENG -> scientific(magnitude, places + 1, width);
            case ALL -> all(magnitude, width);
        };
    }

    /** What RND makes of a value. */
    public BigDecimal round(BigDecimal value) {
        return switch (style) {
            case FIX -> value.scale() <= places ? value : value.setScale(places, RoundingMode.HALF_UP);
            case SCI, ENG -> significant(value, places + 1);
            case ALL -> value;
        };
    }

    /** One unit of the last digit shown: twice as far as integration trusts a function's value. */
    public BigDecimal shownUnit(BigDecimal value) {
        if (style == Style.FIX) {
            return BigDecimal.ONE.scaleByPowerOfTen(-places);
        }
        return Longs.lastUnit(value).scaleByPowerOfTen(style == Style.ALL ? 0 : MAX_PLACES - places);
    }

    /** What SHOW gives: the digits alone, padded to twelve except in ALL. */
    public String mantissa(BigDecimal value) {
        String digits = Reals.mantissa(value);
        if (style == Style.ALL) {
            int counted = Math.max(value.stripTrailingZeros().precision(), Reals.exponent(value) + 1);
            digits = digits.substring(0, Math.min(counted, Reals.DIGITS));
        }
        return (value.signum() < 0 ? "-" : "") + digits;
    }

    /** Puts commas between the thousands of a text's leading digits. */
    public static String grouped(String text) {
        int digits = 0;
        while (digits < text.length() && Character.isDigit(text.charAt(digits))) {
            digits++;
        }
        StringBuilder grouped = new StringBuilder(text);
        for (int at = digits - 3; at > 0; at -= 3) {
            grouped.insert(at, ',');
        }
        return grouped.toString();
    }

    private String fixed(BigDecimal magnitude, int width) {
        for (int decimals = Math.min(places, width - integerDigits(magnitude)); decimals >= 0; decimals--) {
            BigDecimal rounded = magnitude.setScale(decimals, RoundingMode.HALF_UP);
            if (rounded.signum() == 0 && magnitude.signum() != 0) {
                break;
            }
            if (integerDigits(rounded) + decimals <= width) {
                return grouped(rounded.toPlainString()) + (decimals == 0 ? "." : "");
            }
        }
        return scientific(magnitude, places + 1, width);
    }

    private String all(BigDecimal magnitude, int width) {
        BigDecimal plain = Reals.exponent(magnitude) >= 0 && integerDigits(magnitude) <= width
                ? significant(magnitude, width).stripTrailingZeros()
                : magnitude;
        if (integerDigits(plain) + Math.max(plain.scale(), 0) <= width) {
            return grouped(plain.toPlainString());
        }
        return scientific(magnitude, Reals.DIGITS, width);
    }

    private String scientific(BigDecimal magnitude, int digits, int width) {
        BigDecimal rounded = significant(magnitude, digits);
        int exponent = Reals.exponent(rounded);
        int leading = style == Style.ENG ? Math.floorMod(exponent, 3) + 1 : 1;
        String suffix = "E" + (exponent - leading + 1);
        if (digits > 1 && Math.max(digits, leading) + suffix.length() > width) {
            return scientific(magnitude, digits - 1, width);
        }
        String mantissa = Reals.mantissa(rounded);
        int shown = style == Style.ALL ? rounded.stripTrailingZeros().precision() : Math.max(digits, leading);
        String point = style == Style.ALL && shown == 1 ? "" : ".";
        return mantissa.substring(0, leading) + point + mantissa.substring(leading, shown) + suffix;
    }

    /** The largest numbers are cut, since there is no 1E500 to round them to. */
    private static BigDecimal significant(BigDecimal value, int digits) {
        BigDecimal rounded = value.round(new MathContext(digits, RoundingMode.HALF_UP));
        return Reals.overflows(rounded) ? value.round(new MathContext(digits, RoundingMode.DOWN)) : rounded;
    }

    private static int integerDigits(BigDecimal magnitude) {
        return Math.max(Reals.exponent(magnitude), 0) + 1;
    }
}
