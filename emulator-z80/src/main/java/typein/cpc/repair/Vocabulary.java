package typein.cpc.repair;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.basic.Tokeniser;
import typein.cpc.repair.Lexicon.Sort;
import typein.cpc.repair.Lexicon.Word;
import typein.cpc.repair.Parsed.Naming;
import typein.cpc.syntax.Facts;
import typein.cpc.syntax.Survey;

/** The words of one program: its names and how it uses them, its line numbers, and the case of its keywords. */
public final class Vocabulary {
    /** What the program does with a name. */
    static final class Usage {
        int sets;
        int reads;
        final Map<String, Integer> spellings = new LinkedHashMap<>();
    }

    /** Keywords by how many programs use them; the rest cost more again. */
    private static final List<String> BY_USE = List.of(
            " PRINT FOR NEXT IF THEN TO GOTO GOSUB RETURN REM DATA LOCATE AND CHR$ PEN ",
            " MODE CLS ELSE OR INKEY$ INK CALL READ DIM END BORDER INPUT WHILE WEND INT STEP RND ON MID$ LEN VAL SOUND"
                    + " DRAW PAPER PLOT MOVE POKE SYMBOL ",
            " DEFINT TIME LEFT$ RESTORE WINDOW UPPER$ RANDOMIZE STRING$ CLEAR ASC MEMORY MOD RUN INKEY RIGHT$ TAB SIN"
                    + " DRAWR USING ORIGIN COS STOP ENV PEEK STR$ SPACE$ ABS AFTER DEF FN ");

    private static final double RARER = 0.5;

    private static final Usage NONE = new Usage();
    private static final Lexicon KEYWORDS = keywords();

    final Survey survey;

    private final Map<String, Usage> names = new LinkedHashMap<>();

    /** The names that differ only in O and 0, or in l, I and 1. */
    private final Map<String, List<Naming>> twins = new HashMap<>();

    private final Map<Integer, Integer> phrases = new HashMap<>();
    private final Lexicon own = new Lexicon();
    private final Set<String> listed = new HashSet<>();
    private int upperKeywords;
    private int lowerKeywords;

    /** How many more names start with a capital than do not. */
    private int capitalNames;

    private boolean readsNumbers;
    private boolean readsStrings;

    Vocabulary(Survey survey, Collection<Parsed> lines) {
        this.survey = survey;
        survey.lineNumbers().forEach(number -> own.add(new Word("" + number, Sort.LINE_NUMBER, 0)));
        for (Parsed line : lines) {
            count(line, 1);
            for (Token token : line.tokens()) {
                if (token.kind() == Kind.KEYWORD && token.end() - token.start() > 1) {
                    upperKeywords += Character.isUpperCase(line.text().charAt(token.start())) ? 1 : 0;
                    lowerKeywords += Character.isLowerCase(line.text().charAt(token.start())) ? 1 : 0;
                }
            }
            for (Facts.Use use : line.facts().uses) {
                capitalNames += Character.isUpperCase(use.name().charAt(0)) ? 1 : -1;
            }
            readsNumbers |= line.facts().readsNumbers;
            readsStrings |= line.facts().readsStrings;
        }
    }

    private static Lexicon keywords() {
        Lexicon lexicon = new Lexicon();
        for (Keyword keyword : Keyword.all()) {
            String name = keyword.name();
            if (Tokeniser.isLetter(name.charAt(0)) && !name.contains(" ")) {
                int rank = 0;
                while (rank < BY_USE.size() && !BY_USE.get(rank).contains(" " + name + " ")) {
                    rank++;
                }
                lexicon.add(new Word(name, Sort.KEYWORD, rank * RARER));
            }
        }
        List.of("|DISC", "|TAPE", "|ERA", "|REN", "|DIR").forEach(name -> lexicon.add(new Word(name, Sort.NAME, 0)));
        lexicon.add(new Word("BREAK", Sort.KEYWORD, BY_USE.size() * RARER));
        return lexicon;
    }

    /** Takes a line's names in, with 1, or out again, with -1. */
    void count(Parsed line, int weight) {
        for (int phrase : phrases(line)) {
            phrases.merge(phrase, weight, Integer::sum);
        }
        for (Naming naming : line.namings(survey)) {
            if (line.isCommand(naming)) {
                continue;
            }

            Usage usage = names.computeIfAbsent(naming.key(), any -> new Usage());
            usage.sets += naming.sets() ? weight : 0;
            usage.reads += naming.sets() ? 0 : weight;
            usage.spellings.merge(naming.spelling(), weight, Integer::sum);
            if (listed.add(naming.spelling())) {
                twins.computeIfAbsent(DataShape.asDigits(naming.spelling()), any -> new ArrayList<>())
                        .add(naming);
                own.add(new Word(naming.spelling(), Sort.NAME, 0));
            }
        }
    }

    /** How many of a line's runs of three tokens stand in other lines. */
    int knownPhrases(Parsed line) {
        int known = 0;
        for (int phrase : phrases(line)) {
            known += phrases.getOrDefault(phrase, 0) > 0 ? 1 : 0;
        }
        return known;
    }

    private static int[] phrases(Parsed line) {
        int[] hashes = new int[line.tokens().size()];
        int count = 0;
        int older = 0;
        int last = 0;
        for (Token token : line.tokens()) {
            int hash = token.kind() == Kind.STRING ? 1 : token.text().hashCode();
            hashes[count++] = (older * 1_000_003 + last) * 1_000_003 + hash;
            older = last;
            last = hash;
        }
        return hashes;
    }

    /** Whether two names are meant to differ, as score1 and score2 are, or xmax and ymax. */
    public static boolean areKin(String one, String other) {
        return family(one).equals(family(other));
    }

    private static String family(String name) {
        StringBuilder letters = new StringBuilder(name.toLowerCase(Locale.ROOT));
        for (int i = letters.length() - 1; i >= 0; i--) {
            if (Tokeniser.isDigit(letters.charAt(i))) {
                letters.deleteCharAt(i);
            }
        }
        for (int i = 0; i < letters.length(); i += Math.max(1, letters.length() - 1)) {
            if ("yz".indexOf(letters.charAt(i)) >= 0) {
                letters.setCharAt(i, 'x');
            }
        }
        return letters.toString();
    }

    Usage usage(String key) {
        return names.getOrDefault(key, NONE);
    }

    /** Whether another name looks the same, and is more used or more like a word. */
    boolean hasLikelierTwin(Naming name, int uses) {
        for (Naming twin : twins.getOrDefault(DataShape.asDigits(name.spelling()), List.of())) {
            int others = usage(twin.key()).sets + usage(twin.key()).reads;
            if (others > 0
                    && !twin.spelling().equalsIgnoreCase(name.spelling())
                    && twin.key().endsWith("(") == name.key().endsWith("(")
                    && (name.spelling().length() > 1 || others > 2 * uses)
                    && Math.log(others / (double) uses) > Judge.shape(twin.spelling()) - Judge.shape(name.spelling())) {
                return true;
            }
        }
        return false;
    }

    List<Lexicon> lexicons() {
        return List.of(KEYWORDS, own);
    }

    /** Whether a keyword is at home in this case. */
    boolean writes(boolean inLowerCase) {
        return (inLowerCase ? lowerKeywords : upperKeywords) * 5 >= lowerKeywords + upperKeywords
                && (!inLowerCase || lowerKeywords > 0);
    }

    boolean namesInCapitals() {
        return capitalNames > 0;
    }

    boolean readsOnlyNumbers() {
        return readsNumbers && !readsStrings;
    }
}
