package typein.assembler;

import java.util.function.ToLongFunction;

/** Integer arithmetic on numbers and symbols, with C's operators. */
@FunctionalInterface
public interface Expression {
    /** The scope gives the value of a symbol, or of {@code $}. */
    long evaluate(ToLongFunction<String> scope);

    /** Reads the whole text, or throws {@link SourceException}. */
    static Expression parse(String text) {
        return new ExpressionParser(text).whole();
    }
}
