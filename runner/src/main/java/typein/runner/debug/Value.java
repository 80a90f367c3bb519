package typein.runner.debug;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import typein.machine.InputException;

/**
 * A number or a string.
 *
 * @param text as the machine shows it; a string has its quotes
 */
public record Value(Optional<BigDecimal> number, String text) {
    public static Value of(BigDecimal number, String text) {
        return new Value(Optional.of(number), text);
    }

    public static Value ofString(String string) {
        return new Value(Optional.empty(), '"' + string + '"');
    }

    /** As a user writes it. */
    public static Value parse(String text) {
        if (text.matches("\".*\"")) {
            return new Value(Optional.empty(), text);
        } else if (text.matches("&[0-9A-Fa-f]{1,16}")) {
            return of(new BigDecimal(new BigInteger(text.substring(1), 16)), text);
        } else if (text.matches("[-+]?(\\d{1,20}(\\.\\d{0,20})?|\\.\\d{1,20})([Ee][-+]?\\d{1,3})?")) {
            return of(new BigDecimal(text), text);
        }
        throw new InputException(text + " is no value; write one such as -2.5, &FF or \"text\"");
    }

    public BigDecimal asNumber() {
        return number.orElseThrow(() -> new InputException(text + " will not do here; give a number"));
    }

    public String asString() {
        if (number.isPresent()) {
            throw new InputException(text + " will not do here; give a string in quotes");
        }
        return text.substring(1, text.length() - 1);
    }

    int compareTo(Value other) {
        return number.isPresent()
                ? asNumber().compareTo(other.asNumber())
                : asString().compareTo(other.asString());
    }
}
