package typein.web.gaps.util;

import java.util.ArrayList;
import java.util.List;

/** Texts with a delimiter between them. */
public final class StringJoiner {
    private final List<String> parts = new ArrayList<>();
    private final String delimiter;
    private final String prefix;
    private final String suffix;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner add(CharSequence part) {
        parts.add(part.toString());
        return this;
    }

    public int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        return prefix + String.join(delimiter, parts) + suffix;
    }
}
