package typein.hp.panel;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What is printed on and around the keys of each model. A row is: legend, shifted label, right-shifted label, letter.
 * Braces mark a label that opens a menu.
 */
public enum Faceplate {
    HP32S("32S", """
            √x    | x²        | | A
            e^x   | 10^x      | | B
            LN    | LOG       | | C
            y^x   | %         | | D
            1/x   | %CHG      | | E
            Σ+    | Σ-        | | F
            STO   | CMPLX     | | G
            RCL   | π         | | H
            R↓    | HYP       | | I
            SIN   | ASIN      | | J
            COS   | ACOS      | | K
            TAN   | ATAN      | | L
            ENTER | LASTx     | | M
            x<>y  | {PARTS}   | | N
            +/-   | {MODES}   | | O
            E     | {DISP}    | | P
            ←     | {CLEAR}   | |
            XEQ   | GTO       | |
            7     | {P↔RECT}  | | Q
            8     | {H↔HMS}   | | R
            9     | {D↔RAD}   | | S
            ÷     | {BASE}    | |
            ▼     | ▲         | |
            4     | {LBL/RTN} | | T
            5     | {LOOP}    | | U
            6     | {FLAGS}   | | V
            ×     | {TESTS}   | |
            ↰     |           | |
            1     | {SOLVE/∫} | | W
            2     | {STAT}    | | X
            3     | {PROB}    | | Y
            -     | {MEM}     | |
            C     | OFF       | |
            0     | INPUT     | | Z
            .     | SHOW      | | i
            R/S   | PRGM      | | (i)
            +     | VIEW      | |
            """),
    HP32SII("32SII", """
            √x    | x²      | {PARTS} | A
            e^x   | 10^x    | {PROB}  | B
            LN    | LOG     | {L.R.}  | C
            y^x   | x√y     | {x̄,ȳ}   | D
            1/x   | x!      | {s,σ}   | E
            Σ+    | Σ-      | {SUMS}  | F
            STO   | CMPLX   | EQN     | G
            RCL   | RND     | SCRL    | H
            R↓    | HYP     | R↑      | I
            SIN   | ASIN    | π       | J
            COS   | ACOS    | %       | K
            TAN   | ATAN    | %CHG    | L
            ENTER | LASTx   | SHOW    | M
            x<>y  | {MEM}   | x<>     | N
            +/-   | {MODES} | (       | O
            E     | {DISP}  | )       | P
            ←     | {CLEAR} | =       |
            XEQ   | GTO     | FN=     |
            7     | ▼       | SOLVE   | Q
            8     | ▲       | ∫       | R
            9     | ISG     | DSE     | S
            ÷     | {x?y}   | {x?0}   |
            ↰     |         |         |
            4     | →θ,r    | →y,x    | T
            5     | →HR     | →HMS    | U
            6     | →DEG    | →RAD    | V
            ×     | {BASE}  | {FLAGS} |
            ↱     |         |         |
            1     | →kg     | →lb     | W
            2     | →°C     | →°F     | X
            3     | →cm     | →in     | Y
            -     | →l      | →gal    |
            C     | OFF     | OFF     |
            0     | INPUT   | VIEW    | Z
            .     | FDISP   | /c      | i
            R/S   | PRGM    | PSE     | (i)
            +     | LBL     | RTN     |
            """);

    /** Which of a key's labels counts. The 32S's one shift is {@code LEFT}, orange; {@code RIGHT} is blue. */
    public enum Shift {
        NONE,
        LEFT,
        RIGHT
    }

    private static final int LETTER = 3;

    private final String modelName;

    @SuppressWarnings("ImmutableEnumChecker") // never written, and never handed out
    private final String[][] rows;

    Faceplate(String modelName, String table) {
        this.modelName = modelName;
        this.rows = table.lines()
                .map(line ->
                        Arrays.stream(line.split("\\|", -1)).map(String::strip).toArray(String[]::new))
                .toArray(String[][]::new);
    }

    /** {@code 32S} or {@code 32SII}. */
    public String modelName() {
        return modelName;
    }

    /** The legend on the key, or a label above it; empty if there is none. A caret raises what follows it. */
    public String label(Key key, Shift shift) {
        String cell = cell(key, shift);
        return opensMenu(key, shift) ? cell.substring(1, cell.length() - 1) : cell;
    }

    public boolean opensMenu(Key key, Shift shift) {
        return cell(key, shift).startsWith("{");
    }

    /** What is printed on the key. The 32S's one shift key is plain. */
    public String cap(Key key) {
        return this == HP32S && shiftOf(key) != Shift.NONE ? "" : label(key, Shift.NONE);
    }

    /** What is printed under the key, in white, if anything. */
    public String under(Key key) {
        return switch (key) {
            case C -> "ON";
            case POINT -> this == HP32SII ? "a b/c" : "";
            case RUN -> this == HP32SII ? "SPACE" : "";
            default -> "";
        };
    }

    /** {@code A} to {@code Z}, {@code i}, {@code (i)}, or empty. */
    public String letter(Key key) {
        return rows[key.ordinal()][LETTER];
    }

    public Optional<Key> keyOfLetter(String letter) {
        return Arrays.stream(Key.values())
                .filter(key -> !letter.isEmpty() && letter(key).equals(letter))
                .findFirst();
    }

    /** Which shift this key is, if any. */
    public Shift shiftOf(Key key) {
        return switch (label(key, Shift.NONE)) {
            case "↰" -> Shift.LEFT;
            case "↱" -> Shift.RIGHT;
            default -> Shift.NONE;
        };
    }

    /** The keys that reach a label, with the shift key first. Empty if this model has no such label. */
    public List<Key> keysOf(String label) {
        for (Shift shift : Shift.values()) {
            for (Key key : Key.values()) {
                if (!label.isEmpty() && label(key, shift).equals(label)) {
                    return keysOf(key, shift);
                }
            }
        }
        return List.of();
    }

    public List<Key> keysOf(Key key, Shift shift) {
        Key shiftKey = this == HP32SII && shift == Shift.LEFT ? Key.DOWN : Key.SHIFT;
        return shift == Shift.NONE ? List.of(key) : List.of(shiftKey, key);
    }

    /** The key's name in the steps {@code press}, {@code hold} and {@code release}. */
    public String keyName(Key key) {
        if (this == HP32S || shiftOf(key) == Shift.NONE) {
            return key.word();
        }
        return shiftOf(key) == Shift.LEFT ? "SHIFT" : "RSHIFT";
    }

    private String cell(Key key, Shift shift) {
        return rows[key.ordinal()][shift.ordinal()];
    }
}
