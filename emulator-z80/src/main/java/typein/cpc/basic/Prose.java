package typein.cpc.basic;

import java.util.List;
import typein.cpc.basic.Token.Kind;

/** Tells sentences, captions and page heads from code. */
public final class Prose {
    /** What a line's text may end within. */
    public enum Ending {
        CODE,
        STRING,
        REMARK,
        DATA
    }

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

    /** For CPC text. */
    public static Ending ending(String text) {
        List<Token> tokens = Tokeniser.tokens(text + " ", Dialect.BASIC_1_1);
        if (tokens.isEmpty() || tokens.get(tokens.size() - 1).end() <= text.length()) {
            return Ending.CODE;
        }
        Token last = tokens.get(tokens.size() - 1);
        String keyword =
                last.kind() == Kind.PLAIN_TEXT ? tokens.get(tokens.size() - 2).text() : "";
        if (keyword.equals("REM") || keyword.equals("'")) {
            return Ending.REMARK;
        }
        return endsInString(last.text()) ? Ending.STRING : keyword.equals("DATA") ? Ending.DATA : Ending.CODE;
    }

    /** Whether Unicode text ends within a string or a remark, where anything may follow. */
    public static boolean endsInProse(String text) {
        Ending ending = ending(Accents.inPlace(text));
        return ending == Ending.STRING || ending == Ending.REMARK;
    }
}
