package typein.hp.model;

import java.math.BigDecimal;
import java.util.Optional;
import typein.hp.number.Base;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Fraction;
import typein.hp.panel.Lcd;

/** Numbers as the modes would have them shown. */
public final class Numerals {
    private final Modes modes;

    Numerals(Modes modes) {
        this.modes = modes;
    }

    public static Numerals of(ModeSettings settings) {
        return new Numerals(new Modes(settings));
    }

    /** As in X, where the sign has a segment of its own. A binary number is whole, in however many windows. */
    public String inX(BigDecimal value) {
        if (modes.base != Base.DEC) {
            return modes.base.wordText(value);
        }
        return (value.signum() < 0 ? "-" : "") + magnitude(value, Lcd.CELLS);
    }

    /** After a text such as {@code A=}, in the characters that are left. */
    String after(String prefix, BigDecimal value) {
        if (modes.base != Base.DEC) {
            return prefix + tail(modes.base.wordText(value), room(prefix));
        }
        String signed = prefix + (value.signum() < 0 ? "-" : "");
        return signed + magnitude(value, room(signed));
    }

    /** On a program line, a number has all the digits that fit, and is never a fraction. */
    String onLine(String prefix, BigDecimal value) {
        if (modes.base != Base.DEC) {
            return after(prefix, value);
        }
        String signed = prefix + (value.signum() < 0 ? "-" : "");
        return signed + withRadix(DisplayFormat.ALL.text(value, room(signed)));
    }

    /** Exchanges points and commas under RADIX,. */
    String withRadix(String text) {
        return modes.comma ? text.replace('.', '\n').replace(',', '.').replace('\n', ',') : text;
    }

    private String magnitude(BigDecimal value, int width) {
        Optional<Fraction> fraction = modes.fraction(value);
        return withRadix(fraction.isPresent() ? tail(fraction.get().text(), width) : modes.format.text(value, width));
    }

    private static int room(String prefix) {
        return Lcd.CELLS - Lcd.cellsOf(prefix).size();
    }

    /** The end of a text that is too long, after an ellipsis. */
    private static String tail(String text, int width) {
        if (Lcd.cellsOf(text).size() <= width) {
            return text;
        }
        String rest = text;
        while (Lcd.cellsOf(rest).size() >= width) {
            rest = rest.substring(1);
        }
        return "…" + rest;
    }
}
