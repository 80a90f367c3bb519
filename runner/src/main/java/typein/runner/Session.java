package typein.runner;

import java.nio.file.Path;
import typein.machine.InputException;
import typein.machine.Machine;

/** A machine joined to the host's files. One thread at a time may use it. */
public interface Session extends AutoCloseable {
    Machine machine();

    /**
     * Loads a file and starts it, as the command line does.
     *
     * @throws InputException if the file cannot be used
     */
    void open(Path file);

    /**
     * Runs one script step.
     *
     * @return what it prints: whole lines, or nothing
     * @throws InputException if the step cannot be used
     * @throws LimitException if it waited too long
     */
    String step(String line);

    /** Writes back whatever has not reached the host's files yet. */
    @Override
    void close();
}
