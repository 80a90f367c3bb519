package typein.runner.saturn;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import typein.hp.model.Instruction;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.panel.Faceplate;
import typein.hp.panel.LcdFont;

/** Reads program lines back from their nibbles: the reverse of {@link Instruction#nibbles}. */
final class LineCodes {
    static final int CODE = 3;
    static final int MAX_MESSAGE = 0xFF;

    private static final int SHORT_NUMBERS = 100;
    private static final Map<String, Instruction> BY_CODE = new HashMap<>();
    private static final Map<Integer, String> CHARACTERS = new HashMap<>();

    static {
        for (Op op : Op.values()) {
            for (int operand = 0; operand <= Operand.INDIRECT && op != Op.EQUATION; operand++) {
                if (op.isOn(Faceplate.HP32S) && op.operand().accepts(operand, Faceplate.HP32S)) {
                    add(Instruction.of(op, operand));
                }
            }
        }
        for (int number = 0; number < SHORT_NUMBERS; number++) {
            add(Instruction.ofNumber(BigDecimal.valueOf(number)));
        }
        Stream.concat(LcdFont.characters().stream(), Stream.of(".", ","))
                .filter(character -> character.length() == 1)
                .forEach(character -> CHARACTERS.put(character.charAt(0) & 0xFFF, character));
    }

    private LineCodes() {}

    private static void add(Instruction line) {
        BY_CODE.put(line.nibbles(Faceplate.HP32S), line);
    }

    /** Throws {@link IllegalArgumentException} if no line starts there. */
    static Instruction read(byte[] ram, int start) {
        int code = Nibbles.binary(ram, start, CODE);
        if (code == Op.NUMBER.code()) {
            return Instruction.ofNumber(Nibbles.real(ram, start + CODE));
        }
        int length = code - Op.EQUATION.code();
        if (length < 1 || length > MAX_MESSAGE) {
            return known(BY_CODE, Nibbles.text(ram, start, CODE));
        }
        StringBuilder message = new StringBuilder();
        for (int i = 1; i <= length; i++) {
            message.append(known(CHARACTERS, Nibbles.binary(ram, start + CODE * i, CODE)));
        }
        return Instruction.ofEquation(message.toString());
    }

    private static <K, V> V known(Map<K, V> table, K code) {
        V value = table.get(code);
        if (value == null) {
            throw new IllegalArgumentException("unknown code " + code);
        }
        return value;
    }
}
