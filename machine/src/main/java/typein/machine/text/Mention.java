package typein.machine.text;

/**
 * A place where a listing names a line, a label, a variable or a function.
 *
 * @param name the same for all mentions of one thing, however they are spelt
 * @param defines whether the thing stands here, or gets a value here
 */
public record Mention(Range range, Kind kind, String name, boolean defines) {
    /** What is named. */
    public enum Kind {
        /** A line's number, or a label. */
        TARGET,
        VARIABLE,
        FUNCTION
    }

    public boolean namesSameAs(Mention other) {
        return kind == other.kind && name.equals(other.name);
    }
}
