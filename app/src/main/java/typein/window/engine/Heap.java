package typein.window.engine;

/** What to tell a user whose Java has run out of memory, in a window or on a terminal. */
public final class Heap {
    private static final long LEAST_ADVISED_MEGABYTES = 1024;

    private Heap() {}

    public static String complaint() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return "this needs more than the " + megabytes + " MB of memory that Java may use here; allow more, as with"
                + " JDK_JAVA_OPTIONS=-Xmx" + Math.max(LEAST_ADVISED_MEGABYTES, 2 * megabytes) + "m";
    }
}
