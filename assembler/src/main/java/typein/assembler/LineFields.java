package typein.assembler;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * A line of source in its fields, each empty if absent.
 *
 * @param usedAt for a line that a macro made, the place where the macro was used
 * @param keyword the mnemonic in lower case
 */
record LineFields(
        Path file,
        int number,
        String usedAt,
        String text,
        String label,
        String mnemonic,
        String keyword,
        String operands) {

    static List<LineFields> split(Path file, String source) {
        List<LineFields> lines = new ArrayList<>();
        source.lines().forEach(text -> lines.add(parse(file, lines.size() + 1, "", text)));
        return lines;
    }

    private static LineFields parse(Path file, int number, String usedAt, String text) {
        String rest = Operands.withoutComment(text).strip();
        String label = "";
        int end = Operands.pastName(rest, 0);
        if (rest.startsWith(":", end)) {
            label = rest.substring(0, end);
            rest = rest.substring(end + 1).strip();
        } else if (firstWord(rest.substring(end).strip()).equalsIgnoreCase("equ")) {
            label = rest.substring(0, end);
            rest = rest.substring(end).strip();
        }
        String mnemonic = firstWord(rest);
        String operands = rest.substring(mnemonic.length()).strip();
        return new LineFields(file, number, usedAt, text, label, mnemonic, mnemonic.toLowerCase(Locale.ROOT), operands);
    }

    private static String firstWord(String text) {
        int end = 0;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return text.substring(0, end);
    }

    /** This line as a macro's use at another line makes it. */
    LineFields expanded(LineFields use, UnaryOperator<String> names) {
        String code = Operands.replaceNames(Operands.withoutComment(text).stripTrailing(), names);
        return parse(file, number, use.usedAt.isEmpty() ? use.place() : use.usedAt, code);
    }

    LineFields labelOnly() {
        return parse(file, number, usedAt, label + ":");
    }

    String place() {
        return file + ":" + number;
    }

    String describe(String message) {
        return place() + ": " + message + (usedAt.isEmpty() ? "" : " (used at " + usedAt + ")");
    }
}
