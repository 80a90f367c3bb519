package typein.cpc.basic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import typein.machine.text.Finding;
import typein.machine.text.Finding.Severity;
import typein.machine.text.Place;
import typein.machine.text.Range;

/**
 * Where the chain of lines in a saved program breaks. LOAD takes the bytes as they are, so LIST and every jump go astray
 * from there on.
 *
 * @param program the lines before the break, and what can be told of the one at it
 * @param finding placed in that program's listing
 */
public record Damage(Program program, Finding finding) {
    private static final int HEAD = 4;

    /** Empty if the lines chain up. */
    public static Optional<Damage> in(byte[] bytes) {
        if (Program.parse(bytes).isPresent()) {
            return Optional.empty();
        }
        Program whole = Program.chained(bytes);
        int at = whole.length();
        List<Program.Line> lines = new ArrayList<>(whole.lines());
        byte[] rest = Arrays.copyOfRange(bytes, at, Math.max(bytes.length, at + HEAD));
        int end = HEAD;
        while (end < rest.length && rest[end] != 0) {
            end += Token.leastLength(rest[end] & 0xFF);
        }
        int number = Program.word(rest, 2);
        lines.add(new Program.Line(number, Arrays.copyOfRange(rest, HEAD, Math.min(end, rest.length))));
        String what = end >= rest.length
                ? "the file ends within line " + number
                : "line " + number + " says that it has " + Program.word(rest, 0) + " bytes, but has " + (end + 1);
        String message = "the program is damaged, or was made to hide its lines: " + what + "; use another copy";
        Range head =
                Range.of(new Place(lines.size(), 1), Integer.toString(number).length());
        return Optional.of(new Damage(new Program(lines), new Finding(head, "damaged", Severity.ERROR, message)));
    }
}
