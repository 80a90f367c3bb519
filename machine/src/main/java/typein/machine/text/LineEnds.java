package typein.machine.text;

/** Within Typein a row ends with LF. A file that is written again keeps the ends that it had. */
public final class LineEnds {
    private LineEnds() {}

    public static String toLf(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** With CRLF if the old text has it. */
    public static String like(String old, String text) {
        return old.contains("\r\n") ? text.replace("\n", "\r\n") : text;
    }
}
