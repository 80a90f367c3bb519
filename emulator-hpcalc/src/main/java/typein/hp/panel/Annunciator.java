package typein.hp.panel;

/** The fixed segments above and below the characters. */
public enum Annunciator {
    DOWN("▼", true, 0.0),
    UP("▲", true, 0.3),
    SHIFT("↰", true, 0.9),
    RIGHT_SHIFT("↱", true, 1.3),
    PRGM("PRGM", true, 2.0),
    INPUT("INPUT", true, 3.3),
    EQN("EQN", true, 3.5),
    FLAG_0("0", true, 4.9),
    FLAG_1("1", true, 5.3),
    FLAG_2("2", true, 5.7),
    FLAG_3("3", true, 6.1),
    /** The G that makes RAD read GRAD. */
    G("G", true, 6.97),
    RAD("RAD", true, 7.2),
    HEX("HEX", true, 8.6),
    OCT("OCT", true, 9.8),
    BIN("BIN", true, 11.0),
    MENU_1("▼", false, 0.3),
    MENU_2("▼", false, 2.3),
    MENU_3("▼", false, 4.3),
    MENU_4("▼", false, 7.3),
    MENU_5("▼", false, 9.3),
    MENU_6("▼", false, 11.3),
    LEFT("←", false, 1.3),
    ALPHA("A..Z", false, 3.0),
    WARNING("⚠", false, 5.7),
    BATTERY("BAT", false, 8.1),
    RIGHT("→", false, 10.3);

    private static final Annunciator[] FLAGS = {FLAG_0, FLAG_1, FLAG_2, FLAG_3};
    private static final Annunciator[] POINTERS = {MENU_1, MENU_2, MENU_3, MENU_4, MENU_5, MENU_6};

    private final String symbol;
    private final boolean above;
    private final double position;

    Annunciator(String symbol, boolean above, double position) {
        this.symbol = symbol;
        this.above = above;
        this.position = position;
    }

    public static Annunciator flag(int flag) {
        return FLAGS[flag];
    }

    /** The menu pointer over top-row key 0-5. */
    public static Annunciator pointer(int column) {
        return POINTERS[column];
    }

    /** What it looks like, in characters of {@link LcdFont}. */
    public String symbol() {
        return symbol;
    }

    public boolean isAbove() {
        return above;
    }

    /** Its left edge, in characters from the left edge of the first one. */
    public double position() {
        return position;
    }

    /** Its name in the {@code annunciators} step. */
    String word() {
        return switch (this) {
            case FLAG_0, FLAG_1, FLAG_2, FLAG_3, ALPHA -> symbol;
            case G -> "GRAD";
            case RIGHT_SHIFT -> "RSHIFT";
            default -> name().replace("_", "");
        };
    }
}
