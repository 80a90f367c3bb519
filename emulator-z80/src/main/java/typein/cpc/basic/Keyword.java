package typein.cpc.basic;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import typein.machine.text.Spelling;

/**
 * A word or operator of Locomotive BASIC, and its token.
 *
 * @param code one byte, or 0xFF00 and a second byte for a function
 * @param bytes how it is stored
 */
public record Keyword(String name, int code, Sequel sequel, byte[] bytes) {
    /** How the text after a keyword is read. */
    public enum Sequel {
        CODE,
        /** Code whose numbers are line numbers. */
        LINE_NUMBERS,
        /** The rest of the line, kept as it was typed. */
        REMARK,
        /** The rest of the statement, likewise. */
        DATA,
        /** Ranges of letters, likewise. */
        LETTERS
    }

    public static final int FUNCTION_PREFIX = 0xFF;

    private static final int FUNCTIONS = FUNCTION_PREFIX << 8;
    private static final int LAST_STATEMENT = 0xE1;
    private static final int ELSE = 0x97;
    private static final int APOSTROPHE = 0xC0;

    /** BASIC 1.0 listings may use these words as variables. */
    public static final Set<String> NEW_IN_1_1 =
            Set.of("FILL", "GRAPHICS", "MASK", "FRAME", "CURSOR", "COPYCHR$", "DERR");

    private static final Map<String, Keyword> BY_NAME = new LinkedHashMap<>();
    private static final Map<Integer, Keyword> BY_CODE = new HashMap<>();

    static {
        define(0x80, "AFTER AUTO BORDER CALL CAT CHAIN CLEAR CLG CLOSEIN CLOSEOUT CLS CONT DATA DEF DEFINT DEFREAL");
        define(0x90, "DEFSTR DEG DELETE DIM DRAW DRAWR EDIT ELSE END ENT ENV ERASE ERROR EVERY FOR GOSUB");
        define(0xA0, "GOTO IF INK INPUT KEY LET LINE LIST LOAD LOCATE MEMORY MERGE MID$ MODE MOVE MOVER");
        define(0xB0, "NEXT NEW ON ON_BREAK ON_ERROR_GOTO_0 ON_SQ OPENIN OPENOUT");
        define(0xB8, "ORIGIN OUT PAPER PEN PLOT PLOTR POKE PRINT");
        define(0xC0, "' RAD RANDOMIZE READ RELEASE REM RENUM RESTORE RESUME RETURN RUN SAVE SOUND SPEED STOP SYMBOL");
        define(0xD0, "TAG TAGOFF TROFF TRON WAIT WEND WHILE WIDTH WINDOW WRITE ZONE DI EI FILL GRAPHICS MASK");
        define(0xE0, "FRAME CURSOR");
        define(0xE3, "ERL FN SPC STEP SWAP");
        define(0xEA, "TAB THEN TO USING > = >= < <> <= + - * / ^ \\ AND MOD OR XOR NOT");
        define(FUNCTIONS, "ABS ASC ATN CHR$ CINT COS CREAL EXP FIX FRE INKEY INP INT JOY LEN LOG");
        define(FUNCTIONS + 0x10, "LOG10 LOWER$ PEEK REMAIN SGN SIN SPACE$ SQ SQR STR$ TAN UNT UPPER$ VAL");
        define(FUNCTIONS + 0x40, "EOF ERR HIMEM INKEY$ PI RND TIME XPOS YPOS DERR");
        define(
                FUNCTIONS + 0x71,
                "BIN$ DEC$ HEX$ INSTR LEFT$ MAX MIN POS RIGHT$ ROUND STRING$ TEST TESTR COPYCHR$ VPOS");
    }

    private static void define(int firstCode, String names) {
        int code = firstCode;
        for (String name : names.split(" ")) {
            int prefix = code >= FUNCTIONS ? FUNCTION_PREFIX : hasHiddenColon(code) ? Token.COLON : 0;
            byte[] bytes = prefix == 0 ? Token.bytesOf(code) : Token.bytesOf(prefix, code);
            Keyword keyword = new Keyword(name.replace('_', ' ').intern(), code++, sequel(name), bytes);
            BY_NAME.put(keyword.name, keyword);
            BY_CODE.put(keyword.code, keyword);
        }
    }

    private static Sequel sequel(String name) {
        return switch (name) {
            case "GOTO", "GOSUB", "THEN", "ELSE", "RESTORE", "RESUME", "RUN", "ERL" -> Sequel.LINE_NUMBERS;
            case "LIST", "DELETE", "EDIT", "AUTO", "RENUM" -> Sequel.LINE_NUMBERS;
            case "REM", "'" -> Sequel.REMARK;
            case "DATA" -> Sequel.DATA;
            case "DEFINT", "DEFREAL", "DEFSTR" -> Sequel.LETTERS;
            default -> Sequel.CODE;
        };
    }

    /** Whether a token is stored behind a colon that LIST does not show. */
    static boolean hasHiddenColon(int code) {
        return code == ELSE || code == APOSTROPHE;
    }

    public static Collection<Keyword> all() {
        return Collections.unmodifiableCollection(BY_NAME.values());
    }

    /** By its name in upper case. */
    public static Optional<Keyword> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    public static Optional<Keyword> withCode(int code) {
        return Optional.ofNullable(BY_CODE.get(code));
    }

    public boolean isFunction() {
        return code >= FUNCTIONS;
    }

    public boolean isStatement() {
        return code <= LAST_STATEMENT;
    }

    /** Those that a word is, or nearly is, whatever its case. */
    public static Stream<Keyword> near(String word, int slips) {
        return all().stream()
                .filter(keyword -> Math.abs(keyword.name.length() - word.length()) <= slips)
                .filter(keyword -> Spelling.distance(word, keyword.name) <= slips);
    }
}
