package typein.hp.model;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import typein.hp.number.Angle;
import typein.hp.number.Base;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Fraction;
import typein.hp.number.Seeds;
import typein.hp.panel.Lcd;

/**
 * The modes, as a value.
 *
 * @param comma whether the radix is a comma
 * @param flags flag n is bit n
 * @param denominator the largest one in fraction mode
 * @param function the label chosen by FN=, or 0
 * @param seed the 15-digit state of RANDOM
 */
public record ModeSettings(
        DisplayFormat format,
        Angle angle,
        Base base,
        boolean comma,
        int flags,
        int denominator,
        int function,
        long seed,
        int contrast) {
    public static final int MAX_CONTRAST = 15;
    public static final ModeSettings CLEARED = byChance(OptionalLong.empty());

    /** As after a memory clear, but RANDOM starts from this number, if there is one. */
    public static ModeSettings byChance(OptionalLong chance) {
        long seed = chance.isPresent() ? Seeds.fromChance(chance.getAsLong()) : Seeds.FIRST;
        return new ModeSettings(
                DisplayFormat.USUAL,
                Angle.DEG,
                Base.DEC,
                false,
                0,
                Fraction.MAX_DENOMINATOR,
                0,
                seed,
                Lcd.USUAL_CONTRAST);
    }

    public List<Integer> setFlags() {
        return IntStream.range(0, Memory.FLAGS)
                .filter(flag -> (flags >> flag & 1) != 0)
                .boxed()
                .toList();
    }

    /** Without what only the 32SII has. */
    ModeSettings on32s() {
        int shared = flags & Operand.FLAGS_OF_32S;
        return new ModeSettings(format, angle, base, comma, shared, Fraction.MAX_DENOMINATOR, function, seed, contrast);
    }
}
