package typein.assembler;

import java.util.OptionalLong;

/** An instruction's view of the pass under way. Only the last pass's errors are reported. */
public interface Emitter {
    /** The address at which this line runs. */
    long address();

    /** The value, or nothing (with the error noted) if a symbol in it is not known. */
    OptionalLong tryValue(Expression expression);

    /** From this line's address to the target, both taken from the same pass; nothing while the target is unknown. */
    OptionalLong distanceTo(Expression target);

    /** Emits the low bits of a value as so many units, the least significant first. */
    void emit(long value, int units);

    void error(String message);

    /** The value, or 0 if it is not known. */
    default long value(Expression expression) {
        return tryValue(expression).orElse(0);
    }

    /** The value if it is known and in range; otherwise the error is noted and the result is the nearest to 0. */
    default long value(Expression expression, long min, long max, String what) {
        OptionalLong value = tryValue(expression);
        if (value.isPresent()) {
            if (value.getAsLong() >= min && value.getAsLong() <= max) {
                return value.getAsLong();
            }
            error(value.getAsLong() + " is out of range for " + what + " (" + min + " to " + max + ")");
        }
        return Math.max(min, Math.min(0, max));
    }

    default long byteValue(Expression expression) {
        return value(expression, Byte.MIN_VALUE, 0xFF, "a byte");
    }

    default long wordValue(Expression expression) {
        return value(expression, Short.MIN_VALUE, 0xFFFF, "a word");
    }
}
