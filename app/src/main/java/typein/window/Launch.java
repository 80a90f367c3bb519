package typein.window;

import java.nio.file.Path;
import java.util.OptionalDouble;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/** What the command line asks of a window. */
public interface Launch {
    /** The machine to show first. */
    MachineKind kind();

    /**
     * A new session with the command line's options, whose notes already go to standard error.
     *
     * @param chance a random number, which is all that makes one run differ from another
     */
    MachineSession create(MachineKind kind, long chance);

    /** The machine that a file is for. */
    MachineKind kindOf(Path file);

    /**
     * Opens the file and runs the script on the first session. It blocks, so the emulation thread calls it.
     *
     * @param meanwhile is run again and again while the script waits for its next line, and may throw to abandon it
     */
    void start(MachineSession session, Runnable meanwhile);

    /** Called again and again between slices once {@link #start} is over: where a prompt or a watched file acts. */
    void poll(MachineSession session);

    /** A multiple of real time, infinite for {@code max}; empty for the window's own setting. */
    OptionalDouble speed();
}
