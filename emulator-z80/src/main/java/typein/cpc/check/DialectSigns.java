package typein.cpc.check;

import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private static final List<String> WORDS = Stream.concat(
                    Stream.of("DEC$"),
                    Keyword.all().stream().filter(Keyword::isNewInBasic11).map(Keyword::name))
            .toList();

    private static final List<String> MEMORY_WORDS = List.of("POKE", "PEEK", "MEMORY");
    private static final int SHORTEST_WORD = 4;
    private static final BitSet STARTS = new BitSet();

    static {
        Stream.concat(WORDS.stream(), MEMORY_WORDS.stream()).forEach(word -> STARTS.set(triple(word, 0)));
    }

    private final Map<Dialect, Sign<Dialect>> words = new EnumMap<>(Dialect.class);
    private final AddressSigns addresses = new AddressSigns();

    private DialectSigns() {}

    static List<Sign<Dialect>> in(Listing listing) {
        DialectSigns signs = new DialectSigns();
        Collection<SourceLine> lines = listing.linesByNumber().values();
        for (SourceLine line : lines) {
            signs.look(line);
        }
        Optional<Sign<Dialect>> address = signs.addresses.sign(lines);
        if (signs.words.containsKey(Dialect.BASIC_1_0)
                || address.filter(sign -> sign.machine() == Dialect.BASIC_1_0).isPresent()) {
            lines.forEach(signs::findForms);
        }
        return Stream.concat(signs.words.values().stream(), address.stream()).toList();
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
            addresses.look(line);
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
                add(Dialect.BASIC_1_1, line, form.offset(), form.offset(), "needs BASIC 1.1 for " + form.text());
            }
        }
    }

    private void add(Dialect dialect, SourceLine line, int start, int end, String what) {
        words.putIfAbsent(dialect, new Sign<>(dialect, line.range(start, end), "line " + line.number() + " " + what));
    }
}
