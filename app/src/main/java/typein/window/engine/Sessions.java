package typein.window.engine;

import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/** Where the emulation thread gets its sessions. */
public interface Sessions {
    /** The machine to show first. */
    MachineKind kind();

    /** What the command line has asked for. */
    default Fitting fitting(MachineKind kind) {
        return Fitting.AUTOMATIC;
    }

    /** A new session with the command line's other options, whose notes already go to standard error. */
    MachineSession create(MachineKind kind, Fitting fitting);

    /**
     * Opens the file and runs the script on the first session. It blocks.
     *
     * @param meanwhile is run again and again while the script waits for its next line, and may throw to abandon it
     */
    void start(MachineSession session, Runnable meanwhile);

    /** Called again and again between slices once {@link #start} is over: where a prompt or a watched file acts. */
    default void poll(MachineSession session) {}
}
