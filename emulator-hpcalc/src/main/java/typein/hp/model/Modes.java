package typein.hp.model;

import java.math.BigDecimal;
import java.util.Optional;
import typein.hp.number.Angle;
import typein.hp.number.Base;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Fraction;
import typein.hp.number.Reals;
import typein.hp.number.Seeds;

/** The modes and flags of a working calculator; {@link ModeSettings} is their value. */
final class Modes {
    static final int STOP_ON_OVERFLOW = 5;
    static final int OVERFLOWED = 6;
    static final int FRACTIONS = 7;
    static final int LIMIT_DENOMINATORS = 8;
    static final int FIX_DENOMINATOR = 9;
    static final int SHOW_EQUATIONS = 10;
    static final int PROMPT_IN_EQUATIONS = 11;

    DisplayFormat format = DisplayFormat.USUAL;
    Angle angle = Angle.DEG;
    Base base = Base.DEC;
    boolean comma;
    int denominator;
    int function;
    int contrast;

    /** Whether there was an overflow that the processor has not dealt with yet. */
    boolean overflow;

    private int flags;
    private long seed;

    Modes(ModeSettings settings) {
        restore(settings);
    }

    ModeSettings settings() {
        return new ModeSettings(format, angle, base, comma, flags, denominator, function, seed, contrast);
    }

    void restore(ModeSettings settings) {
        format = settings.format();
        angle = settings.angle();
        base = settings.base();
        comma = settings.comma();
        flags = settings.flags();
        denominator = settings.denominator();
        function = settings.function();
        seed = settings.seed();
        contrast = settings.contrast();
        overflow = false;
    }

    boolean isSet(int flag) {
        return (flags >> flag & 1) != 0;
    }

    void setFlag(int flag, boolean set) {
        flags = set ? flags | 1 << flag : flags & ~(1 << flag);
    }

    /** Choosing a format leaves fraction mode. */
    void setFormat(DisplayFormat chosen) {
        format = chosen;
        setFlag(FRACTIONS, false);
    }

    /** A result as a register holds it. */
    BigDecimal fit(BigDecimal result) {
        noteOverflow(Reals.overflows(result));
        return Reals.fit(result);
    }

    BigDecimal fitWord(BigDecimal result) {
        noteOverflow(!Base.isWord(result));
        return Base.nearestWord(result);
    }

    BigDecimal rounded(BigDecimal x) {
        return fraction(x)
                .map(fraction -> fraction.value().multiply(BigDecimal.valueOf(x.signum())))
                .orElseGet(() -> format.round(x));
    }

    /** The fraction that stands for the value's magnitude, if it is shown as one. */
    Optional<Fraction> fraction(BigDecimal value) {
        if (!isSet(FRACTIONS) || base != Base.DEC || Reals.exponent(value) >= Reals.DIGITS) {
            return Optional.empty();
        }
        Fraction.Rule limited = isSet(FIX_DENOMINATOR) ? Fraction.Rule.FIXED : Fraction.Rule.FACTORS;
        Fraction.Rule rule = isSet(LIMIT_DENOMINATORS) ? limited : Fraction.Rule.MOST_PRECISE;
        return Optional.of(Fraction.nearest(value.abs(), denominator, rule));
    }

    BigDecimal random() {
        seed = Seeds.next(seed);
        return Seeds.value(seed);
    }

    void reseed(BigDecimal x) {
        seed = Seeds.of(x);
    }

    private void noteOverflow(boolean happened) {
        if (happened) {
            overflow = true;
            setFlag(OVERFLOWED, true);
        }
    }
}
