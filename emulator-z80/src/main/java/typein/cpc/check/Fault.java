package typein.cpc.check;

/**
 * Where a statement stops making sense.
 *
 * @param offset in the line's text
 * @param isCertain whether the statement gets this far whenever its line runs
 * @param start where the statement starts
 * @param end just past where it ends
 * @param cure what to say if no simple repair is found
 */
record Fault(Kind kind, int offset, boolean isCertain, int start, int end, String message, String cure) {
    enum Kind {
        /** BASIC would say Syntax error or Operand missing. */
        SYNTAX,
        /** BASIC would say Type mismatch. */
        TYPE
    }
}
