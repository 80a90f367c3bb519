package typein.runner.saturn;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.panel.Faceplate;
import typein.hp.panel.LcdFont;

/**
 * Program lines as the firmware holds them, in codes of twelve bits. A function's code has a letter's number added, or a
 * digit plus one. A number n up to 99 is n + 1, and any other is 000 and a real. A message is 200 plus its length, and
 * then the low twelve bits of each character's Unicode number.
 */
final class LineCodes {
    private static final int CODE = 3;
    private static final int MAX_MESSAGE = 0xFF;
    private static final int SHORT_NUMBERS = 100;
    private static final Map<Integer, Instruction> BY_CODE = new HashMap<>();
    private static final Map<Integer, String> CHARACTERS = new HashMap<>(Map.of((int) '.', ".", (int) ',', ","));

    static {
        for (Op op : Op.values()) {
            for (int operand = 0; operand <= Operand.INDIRECT && op != Op.EQUATION; operand++) {
                if (op.isOn(Faceplate.HP32S) && op.operand().accepts(operand, Faceplate.HP32S)) {
                    BY_CODE.put(code(Instruction.of(op, operand)), Instruction.of(op, operand));
                }
            }
        }
        for (String character : LcdFont.characters()) {
            if (character.length() == 1) {
                CHARACTERS.put(character.charAt(0) & 0xFFF, character);
            }
        }
    }

    private LineCodes() {}

    /** Why the firmware cannot take a line. */
    static Optional<String> objection(Instruction line) {
        int length = line.equation().length();
        boolean fits = length > 0
                && length <= MAX_MESSAGE
                && length == LcdFont.split(line.equation()).size();
        return fits || line.op() != Op.EQUATION
                ? Optional.empty()
                : Optional.of("the Saturn's firmware takes messages of 1 to 255 characters, without x̄ or x̂;"
                        + " change it, or leave out --saturn");
    }

    static void write(byte[] ram, int start, Instruction line) {
        int code = code(line);
        Nibbles.put(ram, start, CODE, 16, code);
        if (code == Op.NUMBER.code()) {
            Nibbles.putReal(ram, start + CODE, line.number());
        }
        for (int i = 1; i <= line.equation().length(); i++) {
            Nibbles.put(ram, start + CODE * i, CODE, 16, line.equation().charAt(i - 1));
        }
    }

    /** Throws {@link IllegalArgumentException} if no line starts there. */
    static Instruction read(byte[] ram, int start) {
        int code = codeAt(ram, start);
        if (code <= SHORT_NUMBERS) {
            return Instruction.ofNumber(code == 0 ? Nibbles.real(ram, start + CODE) : BigDecimal.valueOf(code - 1));
        }
        int length = code - Op.EQUATION.code();
        if (length < 1 || length > MAX_MESSAGE) {
            return known(BY_CODE, code);
        }
        StringBuilder message = new StringBuilder();
        for (int i = 1; i <= length; i++) {
            message.append(known(CHARACTERS, codeAt(ram, start + CODE * i)));
        }
        return Instruction.ofEquation(message.toString());
    }

    private static int code(Instruction line) {
        if (line.op() == Op.NUMBER) {
            return line.nibbleCount(Faceplate.HP32S) == CODE ? line.number().intValue() + 1 : Op.NUMBER.code();
        }
        boolean digit = line.op().operand() == Operand.FLAG || line.op().operand() == Operand.PLACES;
        return line.op().code()
                + line.operand()
                + (digit ? 1 : 0)
                + line.equation().length();
    }

    private static int codeAt(byte[] ram, int start) {
        return (int) Nibbles.get(ram, start, CODE, 16);
    }

    private static <V> V known(Map<Integer, V> table, int code) {
        return Optional.ofNullable(table.get(code)).orElseThrow(IllegalArgumentException::new);
    }
}
