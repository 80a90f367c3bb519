package typein.web.gaps;

/** Says a regular expression again, without what TeaVM refuses or, worse, misreads. */
final class Regexes {
    private static final String BLANKS = " \\t\\xA0\\u1680\\u180E\\u2000-\\u200A\\u202F\\u205F\\u3000";
    /** Without the unassigned characters, among which TeaVM counts the emoji. */
    private static final String OTHERS = "\\p{Cc}\\p{Cf}\\p{Co}";

    private Regexes() {}

    static String plain(String regex) {
        StringBuilder out = new StringBuilder();
        int depth = 0;
        int classStart = 0;
        for (int at = 0; at < regex.length(); ) {
            String token = regex.substring(at, tokenEnd(regex, at));
            at += token.length();
            if (token.equals("[") && depth++ == 0) {
                classStart = out.length();
            }
            out.append(
                    switch (token) {
                        case "\\h" -> depth > 0 ? BLANKS : "[" + BLANKS + "]";
                        case "\\p{C}" -> depth > 0 ? OTHERS : "[" + OTHERS + "]";
                        case "\\R" -> "(?:\\r\\n|[\\n-\\r\\x85\\u2028\\u2029])";
                        default -> token;
                    });
            if (token.equals("]") && depth > 0 && --depth == 0) {
                String whole = out.substring(classStart);
                // A negated class that has a Unicode category in it forgets its other members.
                if (whole.startsWith("[^") && whole.contains("\\p{")) {
                    out.setLength(classStart);
                    out.append("(?:(?![").append(whole.substring(2)).append(")[\\s\\S])");
                }
            }
        }
        return out.toString();
    }

    private static int tokenEnd(String regex, int at) {
        if (regex.startsWith("\\Q", at)) {
            int end = regex.indexOf("\\E", at);
            return end < 0 ? regex.length() : end + 2;
        }
        if (regex.startsWith("\\p{", at)) {
            return regex.indexOf('}', at) + 1;
        }
        return Math.min(regex.length(), at + (regex.charAt(at) == '\\' ? 2 : 1));
    }
}
