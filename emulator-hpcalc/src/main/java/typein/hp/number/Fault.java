package typein.hp.number;

/** The error messages. */
public enum Fault {
    DIVIDE_BY_ZERO("DIVIDE BY 0"),
    SQRT_NEGATIVE("SQRT(NEG)"),
    LOG_ZERO("LOG(0)"),
    LOG_NEGATIVE("LOG(NEG)"),
    INVALID_DATA("INVALID DATA"),
    INVALID_POWER("INVALID y^x"),
    INVALID_FACTORIAL("INVALID x!"),
    INVALID_INDEX("INVALID (i)"),
    INVALID_EQUATION("INVALID EQN"),
    OVERFLOW("OVERFLOW"),
    STAT_ERROR("STAT ERROR"),
    NONEXISTENT("NONEXISTENT"),
    DUPLICATE_LABEL("DUPLICAT. LBL"),
    XEQ_OVERFLOW("XEQ OVERFLOW"),
    MEMORY_FULL("MEMORY FULL"),
    NO_VARIABLES("ALL VARS=0"),
    NO_LABELS("NO LABELS"),
    SELECT_FUNCTION("SELECT FN"),
    NO_ROOT("NO ROOT FND"),
    SOLVE_IN_SOLVE("SOLVE(SOLVE)"),
    INTEGRAL_IN_SOLVE("SOLVE(∫FN)"),
    SOLVE_IN_INTEGRAL("∫(SOLVE)"),
    INTEGRAL_IN_INTEGRAL("∫(∫FN)"),
    SOLVE_ACTIVE("SOLVE ACTIVE"),
    INTEGRAL_ACTIVE("∫FN ACTIVE");

    /** An operation that cannot be done. It is thrown before anything has changed. */
    public static final class Raised extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Raised(String message) {
            super(message, null, false, false);
        }

        public String text() {
            return String.valueOf(getMessage());
        }
    }

    private final String text;

    Fault(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }

    public Raised raised() {
        return new Raised(text);
    }

    public void raiseIf(boolean condition) {
        if (condition) {
            throw raised();
        }
    }
}
