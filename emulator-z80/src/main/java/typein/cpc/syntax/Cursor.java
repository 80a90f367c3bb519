package typein.cpc.syntax;

import java.util.List;
import typein.cpc.basic.Token;
import typein.cpc.basic.Token.Kind;

/** A place in a line's tokens. */
final class Cursor {
    /** Unwinds the parser to the statement's level. */
    static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        final SyntaxFault.Kind kind;
        final int offset;
        final String words;

        Stop(SyntaxFault.Kind kind, int offset, String message) {
            super(message, null, false, false);
            words = message;
            this.kind = kind;
            this.offset = offset;
        }
    }

    private static final int LONGEST_QUOTATION = 24;

    private final Token[] tokens;
    private int last;
    private int index;

    /** The line is made to end in a colon, which is never passed. */
    Cursor(List<Token> all) {
        tokens = all.toArray(new Token[all.size() + 1]);
        for (int i = 0; i < all.size(); i++) {
            // A character above 127 is stored as a blank.
            if (tokens[i].kind() != Kind.OTHER || tokens[i].bytes()[0] != ' ') {
                tokens[last++] = tokens[i];
            }
        }
        int end = last == 0 ? 0 : tokens[last - 1].end();
        tokens[last] = new Token(Kind.COLON, "", end, end, new byte[0]);
    }

    Token peek() {
        return tokens[index];
    }

    Token next() {
        return tokens[isAtLineEnd() ? index : index++];
    }

    /** The last token that was taken. */
    Token previous() {
        return tokens[index - 1];
    }

    /** Where that ends. */
    int reached() {
        return index == 0 ? 0 : previous().end();
    }

    boolean isAtLineEnd() {
        return index == last;
    }

    boolean isAtStatementEnd() {
        return is(Kind.COLON) || peek().isKeyword("ELSE") || peek().isKeyword("'");
    }

    boolean is(Kind kind) {
        return peek().kind() == kind;
    }

    /** Whether a keyword or mark is next. SAVE's file types count too, though they are stored as variables. */
    boolean is(String text) {
        Token next = peek();
        return next.kind() == Kind.VARIABLE
                ? text.length() == 1 && next.text().equalsIgnoreCase(text)
                : next.text().equals(text) && next.kind() != Kind.PLAIN_TEXT;
    }

    boolean take(String text) {
        boolean present = is(text);
        if (present) {
            next();
        }
        return present;
    }

    void expect(String text) {
        if (!take(text)) {
            throw expected(Forms.describe(text));
        }
    }

    Token expect(Kind kind, String what) {
        if (!is(kind)) {
            throw expected(what);
        }
        return next();
    }

    Stop expected(String what) {
        String found = peek().text();
        String shown = found.length() > LONGEST_QUOTATION ? found.substring(0, LONGEST_QUOTATION) + "..." : found;
        return stop("expected " + what
                + (isAtStatementEnd() ? " before the statement ends" : ", not " + Forms.describe(shown)));
    }

    Stop stop(String message) {
        return new Stop(SyntaxFault.Kind.SYNTAX, peek().start(), message);
    }
}
