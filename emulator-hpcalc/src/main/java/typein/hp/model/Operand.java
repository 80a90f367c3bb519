package typein.hp.model;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.hp.number.DisplayFormat;
import typein.hp.panel.Faceplate;

/** What follows a function's name. Letters count from 1 for A, as they do for (i). */
public enum Operand {
    NONE,
    VARIABLE,
    LABEL,
    /** A label that cannot be (i). */
    NEW_LABEL,
    FLAG,
    PLACES;

    public static final int LETTERS = 26;

    /** The variable i. */
    public static final int INDEX = 27;

    /** The operand (i). */
    public static final int INDIRECT = 28;

    private static final int LAST_32S_FLAG = 6;
    private static final int LAST_32SII_FLAG = 11;
    private static final List<String> NAMES = Stream.concat(
                    IntStream.rangeClosed('A', 'Z').mapToObj(Character::toString), Stream.of("i", "(i)"))
            .toList();

    /** {@code A} to {@code Z}, {@code i} or {@code (i)}. */
    public static String letter(int operand) {
        return NAMES.get(operand - 1);
    }

    /** The reverse of {@link #letter}; 0 for any other text. */
    public static int ofLetter(String letter) {
        return NAMES.indexOf(letter) + 1;
    }

    public boolean isLetter() {
        return this == VARIABLE || this == LABEL || this == NEW_LABEL;
    }

    public boolean accepts(int value, Faceplate model) {
        boolean letter = value >= 1 && value <= LETTERS;
        int lastFlag = model == Faceplate.HP32S ? LAST_32S_FLAG : LAST_32SII_FLAG;
        return switch (this) {
            case NONE -> value == 0;
            case VARIABLE -> letter || value == INDEX || value == INDIRECT;
            case LABEL -> letter || value == INDIRECT;
            case NEW_LABEL -> letter;
            case FLAG -> (value >= 0 && value <= lastFlag) || value == Modes.SHOW_EQUATIONS;
            case PLACES -> value >= 0 && value <= DisplayFormat.MAX_PLACES;
        };
    }
}
