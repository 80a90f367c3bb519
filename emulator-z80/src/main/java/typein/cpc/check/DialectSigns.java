package typein.cpc.check;

import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.basic.Tokeniser;
import typein.cpc.check.Choice.Sign;
import typein.cpc.syntax.Facts;
import typein.cpc.syntax.Facts.Note;
import typein.cpc.syntax.Parser;
import typein.cpc.syntax.Setting;

/** Finds what only one version of BASIC, or of the firmware, explains. */
final class DialectSigns {
    /** The system variables that listings poke, as first and last addresses. The two models keep them apart. */
    private static final int[] OF_464 = {
        0xAC01, 0xAC06, 0xAE45, 0xAE45, 0xAE7B, 0xAE8A, 0xB187, 0xB18A, 0xB1C8, 0xB1FA, 0xB285, 0xB297, 0xB2C3, 0xB339,
        0xB34C, 0xB43B, 0xB4E0, 0xB4EA, 0xB8D1, 0xB8D2, 0xB8E4, 0xB8E7
    };

    private static final int[] OF_6128 = {
        0xAE2C, 0xAE2C, 0xAE5E, 0xAE6D, 0xB62A, 0xB634, 0xB693, 0xB6A4, 0xB726, 0xB737, 0xB7C3, 0xB7F5, 0xB8B4, 0xB8B7
    };

    /** The bytes by which programs tell the model. */
    private static final Set<Integer> MODEL_BYTES = Set.of(6, 0x39, 0xAC08, 0xAE64, 0xBB5B, 0xBD35, 0xBD38, 0xBD71);

    private static final List<String> WORDS = Stream.concat(
                    Stream.of("DEC$"),
                    Keyword.all().stream().filter(Keyword::isNewInBasic11).map(Keyword::name))
            .toList();

    private static final List<String> MEMORY_WORDS = List.of("POKE", "PEEK");
    private static final int SHORTEST_WORD = 4;
    private static final BitSet STARTS = new BitSet();

    static {
        Stream.concat(WORDS.stream(), MEMORY_WORDS.stream()).forEach(word -> STARTS.set(triple(word, 0)));
    }

    private final Map<Dialect, Sign<Dialect>> words = new EnumMap<>(Dialect.class);
    private final Map<Dialect, Sign<Dialect>> pokes = new EnumMap<>(Dialect.class);
    private boolean testsModel;

    private DialectSigns() {}

    static List<Sign<Dialect>> in(Listing listing) {
        DialectSigns signs = new DialectSigns();
        Collection<SourceLine> lines = listing.linesByNumber().values();
        for (SourceLine line : lines) {
            signs.look(line);
        }
        // One that pokes both models' variables has some way to choose, too.
        if (signs.testsModel || signs.pokes.size() > 1) {
            signs.pokes.clear();
        }
        if (signs.words.containsKey(Dialect.BASIC_1_0) || signs.pokes.containsKey(Dialect.BASIC_1_0)) {
            lines.forEach(signs::findForms);
        }
        return Stream.concat(signs.words.values().stream(), signs.pokes.values().stream())
                .toList();
    }

    /** Few lines have any of the words that matter, so a line is tokenised only once one has been seen. */
    private void look(SourceLine line) {
        String text = line.text();
        boolean hasWord = false;
        boolean hasAddress = false;
        for (int at = 0; at + SHORTEST_WORD <= text.length(); at++) {
            if (STARTS.get(triple(text, at))) {
                int start = at;
                hasWord |= WORDS.stream().anyMatch(word -> text.regionMatches(true, start, word, 0, word.length()));
                hasAddress |=
                        MEMORY_WORDS.stream().anyMatch(word -> text.regionMatches(true, start, word, 0, word.length()));
            }
        }
        if (hasWord) {
            findWords(line);
        }
        if (hasAddress) {
            findAddresses(line);
        }
    }

    /** A number for the three letters at an offset, in either case. */
    private static int triple(String text, int at) {
        return (text.charAt(at) & 31) << 10 | (text.charAt(at + 1) & 31) << 5 | (text.charAt(at + 2) & 31);
    }

    /** Whether it is a keyword that the two versions read differently. */
    static boolean tellsApart(Token token) {
        return token.kind() == Kind.KEYWORD && WORDS.contains(token.text());
    }

    /** A word is a sign for the version in which its statement makes sense, if it does not in the other. */
    private void findWords(SourceLine line) {
        List<Token> tokens = Tokeniser.tokens(line.text(), Dialect.BASIC_1_1);
        Facts newer = Parser.parse(tokens, Setting.alone(Dialect.BASIC_1_1));
        Facts older = Parser.parse(line.text(), Setting.alone(Dialect.BASIC_1_0));
        for (Token token : tokens) {
            boolean isOld = newer.failsAt(token.start());
            if (tellsApart(token) && isOld != older.failsAt(token.start())) {
                String use = !isOld ? "" : token.text().equals("DEC$") ? " with two brackets" : " as a name";
                Dialect dialect = isOld ? Dialect.BASIC_1_0 : Dialect.BASIC_1_1;
                add(
                        words,
                        dialect,
                        line,
                        token.start(),
                        token.end(),
                        "uses " + (isOld ? "" : "BASIC 1.1's ") + token.text() + use);
            }
        }
    }

    private void findForms(SourceLine line) {
        if (!words.containsKey(Dialect.BASIC_1_1)) {
            for (Note form : Parser.parse(line.text(), Setting.alone(Dialect.BASIC_1_0)).newForms) {
                add(words, Dialect.BASIC_1_1, line, form.offset(), form.offset(), "needs BASIC 1.1 for " + form.text());
            }
        }
    }

    /** An address counts after POKE, and in a line with POKE also where a loop or a variable gets it. */
    private void findAddresses(SourceLine line) {
        List<Token> tokens = Tokeniser.tokens(line.text(), Dialect.BASIC_1_1).stream()
                .filter(token -> token.kind() != Kind.BLANK && !token.text().equals("("))
                .toList();
        boolean hasPoke = tokens.stream().anyMatch(token -> token.text().equals("POKE"));
        for (int i = 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            boolean isNegative = i > 1 && tokens.get(i - 1).text().equals("-");
            String before = tokens.get(i - (isNegative ? 2 : 1)).text();
            if (token.kind() == Kind.NUMBER) {
                int address = (int) (isNegative ? -token.value() : token.value()) & 0xFFFF;
                testsModel |= before.equals("PEEK") && MODEL_BYTES.contains(address);
                boolean isOld = isAmong(address, OF_464);
                if (hasPoke && (before.equals("POKE") || before.equals("=")) && (isOld || isAmong(address, OF_6128))) {
                    String what = String.format("POKEs &%04X, a variable of the %s", address, isOld ? "464" : "6128");
                    add(pokes, isOld ? Dialect.BASIC_1_0 : Dialect.BASIC_1_1, line, token.start(), token.end(), what);
                }
            }
        }
    }

    private static boolean isAmong(int address, int[] ranges) {
        return IntStream.range(0, ranges.length / 2)
                .anyMatch(i -> address >= ranges[2 * i] && address <= ranges[2 * i + 1]);
    }

    private static void add(
            Map<Dialect, Sign<Dialect>> signs, Dialect dialect, SourceLine line, int start, int end, String what) {
        signs.putIfAbsent(dialect, new Sign<>(dialect, line.range(start, end), "line " + line.number() + " " + what));
    }
}
