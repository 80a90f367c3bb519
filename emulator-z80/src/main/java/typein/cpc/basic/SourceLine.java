package typein.cpc.basic;

import java.util.List;
import org.jspecify.annotations.Nullable;
import typein.machine.text.Place;
import typein.machine.text.Range;

/** A numbered line of a listing, which may have been wrapped over several rows of the file. */
public final class SourceLine {
    private final int number;
    private final Range head;
    private final PlacedText body;

    /** Choosing the machine, checking and loading all want these, and so a line is tokenised once. */
    private List<Token> tokens = List.of();

    private @Nullable Dialect tokenised;

    public SourceLine(int number, Range head, PlacedText body) {
        this.number = number;
        this.head = head;
        this.body = body;
    }

    public int number() {
        return number;
    }

    /** Where the number stands; empty if the line was given its number as it was read. */
    public Range head() {
        return head;
    }

    public PlacedText body() {
        return body;
    }

    /** CPC text, from after the number and one blank; empty for a bare number, which deletes the line. */
    public String text() {
        return body.text();
    }

    public List<Token> tokens(Dialect dialect) {
        if (dialect != tokenised) {
            tokens = Tokeniser.tokens(text(), dialect);
            tokenised = dialect;
        }
        return tokens;
    }

    /** How many bytes the tokens take. */
    public int size(Dialect dialect) {
        return Tokeniser.size(text(), tokens(dialect));
    }

    public Place start() {
        return head.start();
    }

    /** The row in which the line ends. */
    public int lastRow() {
        return body.end().row();
    }

    public Range range(int start, int end) {
        return body.range(start, end);
    }

    public SourceLine with(int start, int end, String replacement) {
        return new SourceLine(number, head, body.with(start, end, replacement));
    }

    public SourceLine numbered(int other) {
        return new SourceLine(other, head, body);
    }
}
