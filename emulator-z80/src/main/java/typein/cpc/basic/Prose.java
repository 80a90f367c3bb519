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
        for (Token token : Tokeniser.ofRow(text)) {
            Kind kind = token.kind();
            if (token.text().equals("=")
                    || (kind != Kind.PLAIN_TEXT && token.text().endsWith("$"))) {
                return false;
            }
            isPrinting |= token.isKeyword("PRINT");
            pairs += isWord(kind) && isWord(last) ? 1 : 0;
            last = kind;
        }
        return pairs > (isPrinting ? 1 : 0);
    }

    private static boolean isWord(Kind kind) {
        return kind == Kind.VARIABLE || kind == Kind.NUMBER;
    }

    public static int quotes(String text) {
        return text.length() - text.replace("\"", "").length();
    }

    public static boolean endsInString(String text) {
        return quotes(text) % 2 == 1;
    }
}
