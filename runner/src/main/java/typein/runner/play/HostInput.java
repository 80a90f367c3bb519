package typein.runner.play;

/**
 * Turns what the user does on the host's keyboard into a machine's key switches. Events may come faster than the machine
 * can see them, so they are queued and played in emulated time. The host's auto-repeat is not passed in.
 */
public interface HostInput extends KeyListener {
    /** Lets every key go, after what is queued has been played. */
    void releaseAll();

    /** Lets every key go now, and forgets what is queued. */
    void clear();

    /** Plays whatever is due, now that this much more emulated time has passed. */
    void advance(long micros);
}
