package typein.cpc.check;

import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import typein.cpc.basic.Dialect;
import typein.cpc.basic.Keyword;
import typein.cpc.basic.Listing;
import typein.cpc.basic.SourceLine;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;
import typein.cpc.check.Choice.Sign;
import typein.cpc.syntax.Facts;
import typein.cpc.syntax.Facts.Note;
import typein.cpc.syntax.Parser;
import typein.cpc.syntax.Setting;

/** Finds what only one version of BASIC, or of the firmware, explains. */
final class DialectSigns {
    private static final Set<String> MEMORY_WORDS = Set.of("POKE", "PEEK", "MEMORY");

    private final Map<Dialect, Sign<Dialect>> words = new EnumMap<>(Dialect.class);
    private final AddressSigns addresses = new AddressSigns();

    private DialectSigns() {}

    static List<Sign<Dialect>> in(Listing listing) {
        DialectSigns signs = new DialectSigns();
        Collection<SourceLine> lines = listing.linesByNumber().values();
        for (SourceLine line : lines) {
            signs.look(line);
        }
        List<Sign<Dialect>> found = signs.addresses.signs(lines);
        if (signs.words.containsKey(Dialect.BASIC_1_0)
                || (!found.isEmpty() && found.get(0).machine() == Dialect.BASIC_1_0)) {
            lines.forEach(signs::findForms);
        }
        found.addAll(0, signs.words.values());
        return found;
    }

    /** Few lines have any of the words that matter. */
    private void look(SourceLine line) {
        boolean hasWord = false;
        boolean hasAddress = false;
        for (Token token : line.tokens(Dialect.BASIC_1_1)) {
            hasWord |= tellsApart(token);
            hasAddress |= token.kind() == Kind.KEYWORD && MEMORY_WORDS.contains(token.text());
        }
        if (hasWord) {
            findWords(line);
        }
        if (hasAddress) {
            addresses.look(line);
        }
    }

    /** Whether it is a keyword that the two versions read differently. */
    static boolean tellsApart(Token token) {
        return token.kind() == Kind.KEYWORD
                && (Keyword.NEW_IN_1_1.contains(token.text()) || token.text().equals("DEC$"));
    }

    /** A word is a sign for the version in which its statement makes sense, if it does not in the other. */
    private void findWords(SourceLine line) {
        List<Token> tokens = line.tokens(Dialect.BASIC_1_1);
        Facts newer = Parser.parse(tokens, Setting.alone(Dialect.BASIC_1_1));
        Facts older = Parser.parse(line.text(), Setting.alone(Dialect.BASIC_1_0));
        for (Token token : tokens) {
            boolean isOld = newer.failsAt(token.start());
            if (tellsApart(token) && isOld != older.failsAt(token.start())) {
                String use = !isOld ? "" : token.text().equals("DEC$") ? " with two brackets" : " as a name";
                String what = "uses " + (isOld ? "" : "BASIC 1.1's ") + token.text() + use;
                add(isOld ? Dialect.BASIC_1_0 : Dialect.BASIC_1_1, line, token.start(), token.end(), what);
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
