package typein.hp.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.hp.panel.LcdFont;

/** The words of which equations are made: what each function key types, and how a text falls apart again. */
public final class EquationWords {
    private static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)(E-?\\d{1,3})?");

    /** The functions that are not written as on a program line. */
    private static final Map<Op, String> RENAMED = Map.of(
            Op.POWER, "^",
            Op.FACTORIAL, "!",
            Op.SQUARE, "SQ(",
            Op.RECIPROCAL, "INV(",
            Op.EXP, "EXP(",
            Op.TEN_TO, "ALOG(",
            Op.ROOT, "XROOT(");

    private static final Map<Op, String> WORDS = new EnumMap<>(RENAMED);
    private static final Map<String, Op> OPS = new HashMap<>();

    static {
        for (Op op : Op.values()) {
            if (op.effect() instanceof Effect.OfYX two) {
                WORDS.putIfAbsent(op, op.text() + (two.formula() instanceof Arithmetic ? "" : "("));
            } else if (op.effect() instanceof Effect.OfX) {
                WORDS.putIfAbsent(op, op.text() + "(");
            } else if (op.effect() instanceof Effect.Value && op != Op.LAST_X) {
                WORDS.put(op, op.text());
            }
        }
        WORDS.forEach((op, word) -> OPS.put(word, op));
    }

    private EquationWords() {}

    /** Every operator, constant and function. A function ends in its opening bracket. */
    public static Set<String> all() {
        return Collections.unmodifiableSet(OPS.keySet());
    }

    /** Numbers, the longest words of {@link #all}, (i), and single characters. */
    public static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        Matcher number = NUMBER.matcher(text);
        for (int at = 0; at < text.length(); at += words.get(words.size() - 1).length()) {
            words.add(number.region(at, text.length()).lookingAt() ? number.group() : wordAt(text, at));
        }
        return words;
    }

    static Optional<String> of(Op op) {
        return Optional.ofNullable(WORDS.get(op));
    }

    static Optional<Op> op(String word) {
        return Optional.ofNullable(OPS.get(word));
    }

    static Optional<BigDecimal> number(String word) {
        return NUMBER.matcher(word).matches() ? Optional.of(new BigDecimal(word)) : Optional.empty();
    }

    private static String wordAt(String text, int at) {
        String longest = text.startsWith("(i)", at)
                ? "(i)"
                : LcdFont.split(text.substring(at, Math.min(at + 2, text.length())))
                        .get(0);
        for (String word : OPS.keySet()) {
            longest = word.length() > longest.length() && text.startsWith(word, at) ? word : longest;
        }
        return longest;
    }
}
