package typein.runner.debug;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import typein.machine.InputException;

/** A variable or register that can be read and set. The writer refuses a value that does not fit. */
public record Settable(Supplier<Value> reader, Consumer<Value> writer) {
    /** A processor's register, unsigned. */
    public static Settable ofBits(int bits, LongSupplier reader, LongConsumer writer) {
        Supplier<Value> unsigned = () -> Value.parse("&" + Long.toHexString(reader.getAsLong()));
        return new Settable(unsigned, value -> {
            BigInteger whole = value.asNumber().toBigInteger();
            if (whole.signum() < 0
                    || whole.bitLength() > bits
                    || new BigDecimal(whole).compareTo(value.asNumber()) != 0) {
                throw new InputException(value.text() + " does not fit; give a whole number of " + bits + " bits");
            }
            writer.accept(whole.longValue());
        });
    }
}
