package typein.hp.model;

import java.util.List;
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

    /** As bits: 0 to 6, and the one that messages need. */
    static final int FLAGS_OF_32S = 0x7F | 1 << Modes.SHOW_EQUATIONS;

    private static final List<String> NAMES =
            List.of("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z i (i)".split(" "));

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
        return switch (this) {
            case NONE -> value == 0;
            case VARIABLE -> letter || value == INDEX || value == INDIRECT;
            case LABEL -> letter || value == INDIRECT;
            case NEW_LABEL -> letter;
            case FLAG ->
                value >= 0 && value < Memory.FLAGS && (model == Faceplate.HP32SII || (FLAGS_OF_32S >> value & 1) != 0);
            case PLACES -> value >= 0 && value <= DisplayFormat.MAX_PLACES;
        };
    }
}
