package typein.cpc.syntax;

/**
 * Where a statement stops making sense.
 *
 * @param offset in the line's text
 * @param isCertain whether the statement gets this far whenever its line runs
 * @param start where the statement starts
 * @param end just past where it ends
 * @param keyword of the statement, or of the function in it, whose form was being followed
 */
public record SyntaxFault(
        Kind kind,
        int offset,
        boolean isCertain,
        int start,
        int end,
        String message,
        String keyword,
        boolean isInFunction) {
    private static final int LONGEST_USAGE = 64;

    /** What to say if no simple repair is found. */
    public String advice() {
        return (isInFunction ? Grammar.function(keyword) : Grammar.statement(keyword))
                .map(rule -> keyword.replace("|", "|NAME") + (isInFunction ? "" : " ") + Forms.usage(rule))
                .map(usage -> usage.replaceAll(" +", " ").strip())
                .filter(usage -> usage.length() <= LONGEST_USAGE && !usage.contains(" or "))
                .map(usage -> "the form is " + usage)
                .orElse("compare it with the printed listing");
    }

    public enum Kind {
        /** BASIC would say Syntax error or Operand missing. */
        SYNTAX,
        /** BASIC would say Type mismatch. */
        TYPE
    }
}
