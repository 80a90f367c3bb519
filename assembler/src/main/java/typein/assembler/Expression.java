package typein.assembler;

/** Integer arithmetic on numbers and symbols, with C's operators. */
@FunctionalInterface
public interface Expression {
    /** Where an expression finds its symbols. */
    @FunctionalInterface
    interface Scope {
        /** The value of a symbol, or of {@code $}. */
        long valueOf(String name);
    }

    long evaluate(Scope scope);

    /** Reads the whole text, or throws {@link SourceException}. */
    static Expression parse(String text) {
        return new ExpressionParser(text).whole();
    }
}
