package typein.machine;

/**
 * An emulated machine. It is deterministic: it knows no window, file, thread or wall clock, and the same inputs give
 * the same bytes. One thread at a time may use it.
 */
public interface Machine {
    long MICROS_PER_SECOND = 1_000_000;

    /** Emulated time since power-on. */
    long timeMicros();

    /** Runs for about this long: to the end of the last instruction, or less if a breakpoint stops it. */
    void run(long micros);

    /** Whether the machine has nothing to do until a key is pressed. */
    boolean isWaitingForKey();

    /** Switches off and on with all memory cleared. Time starts again; media stay in. */
    void powerCycle();

    Keyboard keyboard();

    /** The last whole picture. It is valid until the machine runs again. */
    Picture picture();

    Sound sound();

    /** Whether to draw every frame and mix every sample. Off at first; it never changes the machine's state. */
    void setRendering(boolean everything);

    /** The whole state, in a versioned format. The contents of tapes and discs are not part of it. */
    byte[] saveState();

    /**
     * Goes back to a saved state.
     *
     * @throws InputException if the bytes are no state of this machine, which is then unchanged
     */
    void restoreState(byte[] state);
}
