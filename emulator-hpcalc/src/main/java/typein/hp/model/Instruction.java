package typein.hp.model;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.hp.number.Reals;
import typein.hp.panel.Faceplate;
import typein.hp.panel.LcdFont;
import typein.machine.state.State;

/**
 * One program line.
 *
 * @param operand as {@link Operand} counts; 0 if there is none
 * @param number what {@link Op#NUMBER} enters; otherwise 0
 * @param equation the text of {@link Op#EQUATION}; otherwise empty
 */
public record Instruction(Op op, int operand, BigDecimal number, String equation) {
    private static final int CODE_NIBBLES = 3;
    private static final int NUMBER_NIBBLES = 16;
    /** More than any memory holds. */
    private static final int LONGEST_TEXT = 2000;

    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,12}(\\.\\d{1,20})?(E-?\\d{1,3})?");
    private static final Pattern WITH_OPERAND = Pattern.compile("(.+?)(?: ([A-Zi]|\\d\\d?)|(\\(i\\)))");

    public Instruction {
        number = number.stripTrailingZeros();
        if (!op.operand().accepts(operand, Faceplate.HP32SII)) {
            throw new IllegalArgumentException(op + " " + operand);
        }
    }

    public static Instruction of(Op op) {
        return of(op, 0);
    }

    public static Instruction of(Op op, int operand) {
        return new Instruction(op, operand, BigDecimal.ZERO, "");
    }

    public static Instruction ofNumber(BigDecimal number) {
        return new Instruction(Op.NUMBER, 0, Reals.fit(number), "");
    }

    public static Instruction ofEquation(String text) {
        return new Instruction(Op.EQUATION, 0, BigDecimal.ZERO, text);
    }

    /** The reverse of {@link #text}, and no more; other spellings are a listing's business. */
    public static Optional<Instruction> parse(String text) {
        if (text.length() > 2 && text.startsWith("\"") && text.endsWith("\"")) {
            return Optional.of(text.substring(1, text.length() - 1))
                    .filter(inside -> LcdFont.split(inside).stream().allMatch(Instruction::canShow))
                    .map(Instruction::ofEquation);
        }
        if (NUMBER.matcher(text).matches()) {
            BigDecimal number = new BigDecimal(text);
            return Optional.of(ofNumber(number)).filter(line -> line.number.compareTo(number) == 0);
        }
        Matcher parts = WITH_OPERAND.matcher(text);
        if (!parts.matches()) {
            return Op.named(text).filter(op -> op.operand() == Operand.NONE).map(Instruction::of);
        }
        String word = parts.group(2) == null ? parts.group(3) : parts.group(2);
        boolean letter = Operand.ofLetter(word) != 0;
        int operand = letter ? Operand.ofLetter(word) : Integer.parseInt(word);
        return Op.named(parts.group(1))
                .filter(op -> op.operand() != Operand.NONE && op.operand().isLetter() == letter)
                .filter(op -> op.operand().accepts(operand, Faceplate.HP32SII))
                .map(op -> of(op, operand));
    }

    /** Whether a message may hold this character. */
    public static boolean canShow(String character) {
        return character.equals(".")
                || character.equals(",")
                || LcdFont.characters().contains(character);
    }

    /** A text for the display, in a saved state. */
    static String exchangeText(State state, String text) {
        String saved = state.exchange(text);
        state.require(
                saved.length() <= LONGEST_TEXT && LcdFont.split(saved).stream().allMatch(Instruction::canShow));
        return saved;
    }

    /** As the display shows it, but with a number in full and an equation in quotes. */
    public String text() {
        if (op == Op.NUMBER) {
            return Reals.shortText(number);
        }
        if (op == Op.EQUATION) {
            return '"' + equation + '"';
        }
        if (op.operand().isLetter()) {
            return op.text() + (operand == Operand.INDIRECT ? "" : " ") + Operand.letter(operand);
        }
        return op.operand() == Operand.NONE ? op.text() : op.text() + " " + operand;
    }

    public boolean isOn(Faceplate model) {
        return op.isOn(model) && op.operand().accepts(operand, model);
    }

    /** Its size. On the 32SII a function's name in an equation counts once, and a number as it would on a line. */
    public int nibbleCount(Faceplate model) {
        if (op != Op.EQUATION) {
            return CODE_NIBBLES + (op == Op.NUMBER && !isShort(model) ? NUMBER_NIBBLES : 0);
        }
        if (model == Faceplate.HP32S) {
            return CODE_NIBBLES * (1 + LcdFont.split(equation).size());
        }
        return CODE_NIBBLES
                + EquationWords.split(equation).stream()
                        .mapToInt(word -> EquationWords.number(word)
                                .map(value -> ofNumber(value).nibbleCount(model))
                                .orElse(CODE_NIBBLES))
                        .sum();
    }

    private boolean isShort(Faceplate model) {
        int largest = model == Faceplate.HP32S ? 99 : 254;
        return number.signum() >= 0 && Reals.isInteger(number) && number.compareTo(BigDecimal.valueOf(largest)) <= 0;
    }
}
