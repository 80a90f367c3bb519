package typein.hp.listing;

import static typein.hp.listing.Patterns.fits;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import typein.hp.listing.Patterns.Rule;
import typein.hp.model.Equation;
import typein.hp.model.EquationWords;
import typein.hp.model.Instruction;
import typein.hp.panel.LcdFont;

/** Numbers, messages and equations as people write them. */
public final class Literals {
    private static final Pattern NUMBER = Pattern.compile("([-+]?)([\\d.,]{0,60})(?:[eE]([-+]?\\d{1,6}))?");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([.,])\\d{3}(\\1\\d{3})*");
    private static final int LONGEST_EQUATION = 2000;

    private static final List<Rule> IN_EQUATIONS = List.of(
            new Rule("(?<=[A-Z\\d)π!²]) ?x ?(?=[A-Z\\d(π√])", "×"),
            new Rule("(?i)\\bPI\\b", "π"),
            new Rule("√\\(", "SQRT("),
            new Rule("××|↑", "^"),
            new Rule("(?<!Σ[xy])²", "^2"),
            new Rule("/", "÷"),
            new Rule("->", "→"),
            new Rule("(?<=\\d),(?=\\d)", "."),
            new Rule("(?<![CP]n)[,:]", " "),
            new Rule("\\s+(?=[-+×÷^=!]\\s|[+×÷^=!)])|(?<=[-+×÷^=(\\s])\\s+", ""));

    private static final Pattern FUNCTION = Pattern.compile("(?i)RANDOM|[%→°]*+(?:[CP]n,r|[A-Z]++)\\(");

    private Literals() {}

    /**
     * The number that a word spells, in any range. Where both a point and a comma occur, the last is the radix.
     *
     * @param decimalComma whether {@code 1,000} is one and {@code 1.000} a thousand
     */
    public static Optional<BigDecimal> number(String word, boolean decimalComma) {
        Matcher parts = NUMBER.matcher(Word.plain(word));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String digits = parts.group(2).isEmpty() && parts.group(3) != null ? "1" : parts.group(2);
        int radix = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        boolean severalMarks =
                digits.length() - Patterns.without(digits, "[.,]").length() > 1;
        if (GROUPED.matcher(digits).matches() && (severalMarks || digits.contains(decimalComma ? "." : ","))) {
            radix = -1;
        }
        String whole = radix < 0 ? digits : digits.substring(0, radix);
        String fraction = radix < 0 ? "" : digits.substring(radix + 1);
        boolean wellGrouped = fits(whole, "\\d*") || GROUPED.matcher(whole).matches();
        if (!wellGrouped || (whole + fraction).isEmpty()) {
            return Optional.empty();
        }
        BigDecimal mantissa = new BigDecimal(parts.group(1) + Patterns.without(whole, "[.,]") + "." + fraction);
        return Optional.of(mantissa.scaleByPowerOfTen(parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3))));
    }

    /** Whether a number's word has this mark where only a radix can be. */
    static boolean hasRadix(String word, char mark) {
        String digits = Patterns.without(word, "^[-+]|[eE].*");
        return fits(digits, ".*\\" + mark + "\\d+") && !GROUPED.matcher(digits).matches();
    }

    /** The text as it stands if the display can show it, and otherwise in plain capitals. */
    static String message(String text) {
        if (LcdFont.split(text).stream().allMatch(Instruction::canShow)) {
            return text;
        }
        return Spellings.folded(Patterns.without(Normalizer.normalize(text, Normalizer.Form.NFD), "(?<=\\w)\\p{M}+"))
                .replace("=\u0338", "≠");
    }

    /** The equation in the calculator's own words, if the text is one. */
    static Optional<String> equation(String text) {
        if (text.length() > LONGEST_EQUATION) {
            return Optional.empty();
        }
        String equation = FUNCTION.matcher(Patterns.rewritten(text.strip(), IN_EQUATIONS))
                .replaceAll(name -> function(name.group()));
        String folded = EquationWords.split(equation).stream()
                .map(word -> fits(word, "[a-z]") && !"inmbr".contains(word) ? Spellings.folded(word) : word)
                .collect(Collectors.joining());
        return Optional.of(folded).filter(Equation::isValid);
    }

    /** A function's name may be written in either case. */
    private static String function(String name) {
        return EquationWords.all().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElse(name);
    }

    /** As {@link #equation}, for a text that nothing marks as one: it must calculate something from a variable. */
    static Optional<String> evidentEquation(String text) {
        return equation(text)
                .filter(equation -> fits(equation, ".+[-+×÷^=(].*|\\(.*[-+×÷^].*"))
                .filter(equation -> EquationWords.split(equation).stream().anyMatch(word -> fits(word, "[A-Zi]")));
    }
}
