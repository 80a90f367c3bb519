package typein.runner.debug;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import typein.machine.InputException;

/**
 * Where and when to stop.
 *
 * @param name of the line, symbol or address. An empty one stands for every line
 * @param first the first address or port, unless it is at a line
 */
public record Breakpoint(Kind kind, String name, int first, int count, Optional<Condition> condition) {
    /** The first two stop before what they name; the others after an access. */
    public enum Kind {
        LINE,
        CODE,
        READ,
        WRITE,
        IN,
        OUT;

        /** As steps have it. */
        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A variable or register, compared with a value by some of the signs {@code < = >}. */
    public record Condition(String name, String signs, Value value) {
        private static final Pattern FORM = Pattern.compile("([^<=>]+)(<>|<=|>=|<|=|>)(.+)");

        public static Condition parse(String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) {
                throw new InputException("that is no condition; write one such as: if score>=100");
            }
            return new Condition(
                    parts.group(1).strip(),
                    parts.group(2),
                    Value.parse(parts.group(3).strip()));
        }

        boolean holdsFor(Value actual) {
            return signs.indexOf("<=>".charAt(Integer.signum(actual.compareTo(value)) + 1)) >= 0;
        }
    }

    public static Breakpoint atLine(String name, Optional<Condition> condition) {
        return new Breakpoint(Kind.LINE, name, 0, 0, condition);
    }

    public boolean covers(int address) {
        return address >= first && address < first + count;
    }
}
