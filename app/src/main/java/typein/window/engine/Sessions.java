package typein.window.engine;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/**
 * Where the emulation thread gets its sessions.
 *
 * @param file what {@code start} opens
 * @param start runs once, on the session of kind {@code first}
 * @param poll runs between slices from then on
 */
public record Sessions(
        MachineKind first,
        Optional<Path> file,
        Function<MachineKind, MachineSession> create,
        Consumer<MachineSession> start,
        Consumer<MachineSession> poll) {}
