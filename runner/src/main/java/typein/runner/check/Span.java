package typein.runner.check;

/** A stretch of a row, from one char offset up to another, and what it is. */
public record Span(int from, int to, Ink ink) {
    /** What a stretch is, and so its colour. */
    public enum Ink {
        LINE_NUMBER,
        KEYWORD,
        NUMBER,
        STRING,
        COMMENT,
        NAME
    }
}
