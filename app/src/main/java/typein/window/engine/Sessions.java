package typein.window.engine;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/**
 * Where the emulation thread gets its sessions.
 *
 * @param start runs once, on the session of kind {@code first}, and is given what to do while it waits for input
 * @param poll runs between slices from then on
 */
public record Sessions(
        MachineKind first,
        Function<MachineKind, MachineSession> create,
        BiConsumer<MachineSession, Runnable> start,
        Consumer<MachineSession> poll) {}
