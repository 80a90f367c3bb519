package typein.cpc.repair;

/** One way of going wrong: what was printed, and what was read or typed for it. Either may be empty. */
public record Slip(String printed, String read) {
    /** A typist's slips, in which any characters may stand for x and y. */
    public static final Slip SWAPPED = new Slip("xy", "yx");

    public static final Slip DROPPED = new Slip("xy", "x");
    public static final Slip DOUBLED = new Slip("xy", "xyy");
    public static final Slip ADDED = new Slip("xy", "xzy");
    public static final Slip NEXT_KEY = new Slip("xy", "xu");
    public static final Slip OTHER_KEY = new Slip("xy", "xz");

    /** Character recognition that cannot choose between two readings may give both, as in 1l or Ss. */
    public static final Slip ECHO = new Slip("x", "xX");

    public static final Slip LOST_BLANK = new Slip(" ", "");
    public static final Slip ADDED_BLANK = new Slip("", " ");

    public boolean isTypists() {
        return printed.equals(SWAPPED.printed);
    }

    /** Whether one character was taken for another that looks like it. */
    public boolean isLookAlike() {
        return printed.length() == 1 && read.length() == 1;
    }
}
