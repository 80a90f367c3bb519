package typein.machine.text;

/** A stretch of a text, from {@code start} up to but without {@code end}. It may be empty, or span rows. */
public record Range(Place start, Place end) {
    /** For what is said of a text as a whole. */
    public static final Range START = of(new Place(1, 1), 0);

    /** So many characters from a place on. */
    public static Range of(Place start, int length) {
        return new Range(start, start.plus(length));
    }

    /** Whether a caret at the place touches it. */
    public boolean touches(Place place) {
        return start.compareTo(place) <= 0 && place.compareTo(end) <= 0;
    }
}
