package typein.runner.play;

/** What a {@link Player} needs of a window or a page. */
public interface FrontEnd {
    /** The host's clock, from any origin. */
    long nanos();

    /**
     * Waits at most this long for something from the user, such as a key, and does it. It is called after every slice,
     * with no time to wait if the machine is late. It may throw, to abandon the step that is running.
     *
     * @return whether there was anything; if so, it is called again
     */
    boolean serve(long nanos);

    /** Shows the machine as it is now. Unless that is running, no sound is to be heard. */
    void show(Motion motion);
}
