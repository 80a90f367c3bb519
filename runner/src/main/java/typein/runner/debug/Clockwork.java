package typein.runner.debug;

import java.util.function.BooleanSupplier;
import typein.machine.Machine;

/** What the debugger needs of a session, which owns the passing of time. */
public interface Clockwork {
    Machine machine();

    long limitMicros();

    void ready(long micros);

    boolean runUntil(BooleanSupplier condition, long micros);

    void interrupt();

    void resume();

    boolean isInterrupted();

    void addObserver(Runnable observer);

    void note(String line);
}
