package typein.runner.script;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import typein.machine.InputException;

/** A step's name and what follows it, read from the left. */
public final class Arguments {
    private static final Pattern SECONDS = Pattern.compile("\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9}");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}|&\\p{XDigit}{1,7}");

    private final String text;
    private final Path folder;
    private final int end;
    private int position;

    /** @param folder is where a file is looked for before the working directory */
    public Arguments(String line, Path folder) {
        // Steps copied from a web page come with no-break spaces.
        text = line.replace('\u00A0', ' ');
        this.folder = folder;
        end = text.stripTrailing().length();
    }

    /** Decimal, or hexadecimal after an ampersand. */
    public static OptionalInt parseNumber(String word) {
        if (!NUMBER.matcher(word).matches()) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(word.startsWith("&") ? Integer.parseInt(word.substring(1), 16) : Integer.parseInt(word));
    }

    public boolean hasNext() {
        return position < end;
    }

    /** The words that are left, which are still to be read. */
    public List<String> words() {
        int start = position;
        List<String> words = new ArrayList<>();
        while (hasNext()) {
            words.add(word());
        }
        position = start;
        return words;
    }

    public String word() {
        while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
        int start = position;
        while (position < text.length() && !Character.isWhitespace(text.charAt(position))) {
            position++;
        }
        return text.substring(start, position);
    }

    /** The next word, which is still to be read. */
    public String peek() {
        int start = position;
        String word = word();
        position = start;
        return word;
    }

    /** The rest of the line as it stands, after the one blank that parts it from the last word. */
    public String rest() {
        String rest = text.substring(Math.min(position + 1, text.length()));
        position = text.length();
        return rest;
    }

    /** The rest of the line as a file name, which may hold blanks and may be quoted. */
    public Path path() {
        String name = rest().strip();
        if (name.length() > 2 && name.startsWith("\"") && name.endsWith("\"")) {
            name = name.substring(1, name.length() - 1);
        }
        try {
            return Files.exists(folder.resolve(name)) ? folder.resolve(name) : Path.of(name);
        } catch (InvalidPathException e) {
            throw new InputException("this system cannot name a file " + name + "; choose another name", e);
        }
    }

    public int number(int min, int max) {
        String word = word();
        OptionalInt value = parseNumber(word);
        if (value.isEmpty() || value.getAsInt() < min || value.getAsInt() > max) {
            throw new InputException(
                    word + " will not do; give a number from " + min + " to " + max + ", in decimal or as &hex");
        }
        return value.getAsInt();
    }

    /** A time given in seconds. */
    public long micros() {
        String word = word();
        OptionalInt whole = parseNumber(word);
        if (whole.isEmpty() && !SECONDS.matcher(word).matches()) {
            throw new InputException(word + " is no time; give seconds, such as 2 or 0.5");
        }
        BigDecimal seconds = whole.isPresent() ? BigDecimal.valueOf(whole.getAsInt()) : new BigDecimal(word);
        return seconds.movePointRight(6).longValue();
    }
}
