package typein.cpc.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import typein.cpc.syntax.Rule.Part;

/**
 * What may follow each keyword.
 *
 * <p>In the tables {@code n} is a number, {@code n0..2} one with a range, {@code s} a string and {@code x} either.
 * Other lower-case words name a row of the phrases or a {@link Part}. {@code [ ]} is optional, {@code { }5} comes up to
 * five times, and {@code < | >} is a choice. Anything else stands for itself.
 */
public final class Grammar {
    private static final String PHRASES = """
            stream: # n0..9 < , | end >
            window: # n0..7 ,
            range: [ line ] [ - [ line ] ]
            question: [ # n0..9 , ] [ ; ] [ prompt < ; | , > ]
            using: USING s ; x { < ; | , > < x | end > } end
            """;

    private static final String STATEMENTS = """
            CAT CLOSEIN CLOSEOUT DEG DI EI FRAME RAD TROFF TRON WEND:
            CONT END NEW RETURN STOP: maybe
            AFTER EVERY: n [ , n0..3 ] GOSUB target
            AUTO: [ line ] [ , line ] maybe
            BORDER: n0..31 [ , n0..31 ]
            CALL: n { , parameter }32
            CHAIN: [ MERGE ] s [ , < DELETE range | [ n ] [ , DELETE range ] > ] maybe
            CLEAR: [ INPUT new ]
            CLG: [ n0..15 ]
            CLS TAG TAGOFF: [ # n0..7 [ , ] ]
            CURSOR: [ window ] < n0..1 [ , n0..1 ] | , n0..1 >
            DATA REM ': [ text ]
            DEF: FN definition
            DEFINT DEFREAL DEFSTR: letters
            DELETE: range maybe
            DIM: array { , array }
            DRAW DRAWR PLOT PLOTR: n , n [ , [ n0..15 ] [ , new [ n0..3 ] ] ]
            EDIT: target maybe
            ELSE: maybe [ target ]
            ENT: n-15..15 { , < = n , n | n , n , n > }5
            ENV: n1..15 { , < = n , n | n , n , n > }5
            ERASE: name { , name }
            ERROR: n1..255 maybe
            FILL: n0..15
            FOR: counter = n TO n [ STEP n ]
            GOSUB: subroutine
            GOTO: target maybe
            GRAPHICS: < PAPER n0..15 | PEN < n0..15 [ , n0..1 ] | , n0..1 > >
            IF: condition < THEN maybe [ target ] | GOTO maybe target >
            INK: n0..15 , n0..31 [ , n0..31 ]
            INPUT: question variable { , variable }
            KEY: < DEF n0..79 , n0..1 { , n0..255 }3 | n , s >
            LET: assignment
            LINE: INPUT question string_variable
            LIST: range [ , ] [ # n0..9 ] maybe
            LOAD: s [ , n ] maybe
            LOCATE: [ window ] n1..255 , n1..255
            MASK: < n0..255 [ , n0..1 ] | , n0..1 >
            MEMORY: n
            MERGE: s maybe
            MID$: ( string_variable , n1..255 [ , n0..255 ] ) = s
            MODE: n0..2
            MOVE MOVER: n , n [ , new [ n0..15 ] [ , [ n0..3 ] ] ]
            NEXT: counter { , counter }
            ON: < ERROR GOTO target | n < GOTO | GOSUB > maybe target { , target } >
            ON_BREAK: < CONT new | STOP | GOSUB target >
            ON_ERROR_GOTO_0:
            ON_SQ: ( n ) GOSUB target
            OPENIN OPENOUT: s
            ORIGIN: n , n [ , n , n , n , n ]
            OUT POKE: n , n0..255
            PAPER: [ window ] n0..15
            PEN: [ window ] < n0..15 [ , new n0..1 ] | , new n0..1 >
            PRINT: [ stream ] { < ; | , | TAB ( n ) | SPC ( n ) | using | x > }
            RANDOMIZE: [ n ]
            READ: variable { , variable }
            RELEASE: n0..7
            RENUM: [ line ] [ , [ line ] [ , [ line ] ] ] maybe
            RESTORE: [ target ]
            RESUME: [ < NEXT | target > ] maybe
            RUN: [ < target | s > ] maybe
            SAVE: s [ , < A | P | B , n , n [ , n ] > ]
            SOUND: n0..255 , n0..4095 { , [ n ] }5
            SPEED: < INK n1..255 , n1..255 | KEY n1..255 , n1..255 | WRITE n0..1 >
            SYMBOL: < AFTER n0..256 | n0..255 , n0..255 { , n0..255 }7 >
            WAIT: n , n0..255 [ , n0..255 ]
            WHILE: n
            WIDTH ZONE: n1..255
            WINDOW: < SWAP n0..7 [ , [ n0..7 ] ] | [ window ] n1..255 , n1..255 , n1..255 , n1..255 >
            WRITE: [ stream ] [ x { < , | ; > x } ]
            |: { , parameter }32
            """;

    private static final String FUNCTIONS = """
            DERR EOF ERL ERR HIMEM INKEY$ PI TIME XPOS YPOS:
            ABS ATN CINT COS CREAL EXP FIX INP INT LOG LOG10 PEEK SGN SIN SQ SQR STR$ TAN UNT: ( n )
            ASC LEN LOWER$ UPPER$ VAL: ( s )
            BIN$ HEX$: ( n [ , n0..16 ] )
            CHR$ SPACE$: ( n0..255 )
            COPYCHR$ VPOS: ( # n0..7 )
            DEC$: old_bracket ( n , s )
            FRE: ( x )
            INKEY: ( n0..79 )
            INSTR: ( search )
            JOY: ( n0..1 )
            LEFT$ RIGHT$: ( s , n0..255 )
            MAX MIN: ( n { , n } )
            MID$: ( s , n1..255 [ , n0..255 ] )
            POS: ( # n0..9 )
            REMAIN: ( n0..3 )
            RND: [ ( n ) ]
            ROUND: ( n [ , n ] )
            STRING$: ( n0..255 , x )
            TEST TESTR: ( n , n )
            """;

    private static final Set<String> DISC_COMMANDS =
            Set.of("A B BASIC CPM DIR DISC DISC.IN DISC.OUT DRIVE ERA REN TAPE TAPE.IN TAPE.OUT USER".split(" "));

    private static final Map<String, Rule> NAMED = new HashMap<>();

    static {
        for (Part part : Part.values()) {
            NAMED.put(part.name().toLowerCase(Locale.ROOT), part);
        }
        NAMED.put("n", new Rule.Value(Type.NUMBER));
        NAMED.put("s", new Rule.Value(Type.STRING));
        NAMED.put("x", new Rule.Value(Type.ANY));
        NAMED.putAll(table(PHRASES));
    }

    private static final Map<String, Rule> STATEMENT_RULES = table(STATEMENTS);
    private static final Map<String, Rule> FUNCTION_RULES = table(FUNCTIONS);

    private Grammar() {}

    /** By keyword; a bar stands for any RSX. */
    static Optional<Rule> statement(String keyword) {
        return Optional.ofNullable(STATEMENT_RULES.get(keyword));
    }

    static Optional<Rule> function(String keyword) {
        return Optional.ofNullable(FUNCTION_RULES.get(keyword));
    }

    /** Whether an RSX, with its bar, is one that a CPC with a disc drive has from the start. */
    public static boolean isDiscCommand(String rsx) {
        return DISC_COMMANDS.contains(rsx.substring(1).toUpperCase(Locale.ROOT));
    }

    public static Set<String> functions() {
        return FUNCTION_RULES.keySet();
    }

    private static Map<String, Rule> table(String text) {
        Map<String, Rule> rules = new HashMap<>();
        for (String row : text.strip().split("\n", -1)) {
            int colon = row.indexOf(':');
            Rule rule = sequence(new ArrayDeque<>(words(row.substring(colon + 1))));
            for (String name : words(row.substring(0, colon))) {
                rules.put(name.replace('_', ' '), rule);
            }
        }
        return rules;
    }

    private static List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split(" "));
    }

    /** Reads up to a closing bracket or a bar, which is left. */
    private static Rule sequence(Deque<String> words) {
        List<Rule> rules = new ArrayList<>();
        while (!words.isEmpty() && "]}>|".indexOf(words.element().charAt(0)) < 0) {
            rules.add(item(words.remove(), words));
        }
        return new Rule.Sequence(rules);
    }

    private static Rule item(String word, Deque<String> words) {
        if (word.equals("[") || word.equals("{")) {
            Rule body = sequence(words);
            String most = words.remove().substring(1);
            return new Rule.Repeat(
                    body, word.equals("[") ? 1 : most.isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(most));
        }
        if (word.equals("<")) {
            List<Rule> choices = new ArrayList<>();
            do {
                choices.add(sequence(words));
            } while (words.remove().equals("|"));
            return new Rule.Choice(choices);
        }
        int dots = word.indexOf("..");
        if (dots >= 0) {
            return new Rule.Value(
                    Type.NUMBER, Integer.parseInt(word.substring(1, dots)), Integer.parseInt(word.substring(dots + 2)));
        }
        return NAMED.getOrDefault(word, new Rule.Word(word.intern()));
    }
}
