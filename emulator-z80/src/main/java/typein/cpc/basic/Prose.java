package typein.cpc.basic;

import typein.cpc.basic.Token.Kind;

/** Tells sentences, captions and page heads from code. */
public final class Prose {
    private Prose() {}

    /** Whether words stand side by side as they never do in BASIC, and none of BASIC's usual signs is there. */
    public static boolean is(String text) {
        int pairs = 0;
        Kind last = Kind.COLON;
        boolean isPrinting = false;
        for (Token token :
                Tokeniser.tokens(text.substring(0, Math.min(text.length(), Listing.LONGEST_LINE)), Dialect.BASIC_1_1)) {
            Kind kind = token.kind();
            if (token.text().equals("=")
                    || (kind != Kind.PLAIN_TEXT && token.text().endsWith("$"))) {
                return false;
            }
            isPrinting |= kind == Kind.KEYWORD && token.text().equals("PRINT");
            if (kind != Kind.BLANK) {
                pairs += isWord(kind) && isWord(last) ? 1 : 0;
                last = kind;
            }
        }
        return pairs > (isPrinting ? 1 : 0);
    }

    private static boolean isWord(Kind kind) {
        return kind == Kind.VARIABLE || kind == Kind.NUMBER;
    }
}
