package typein.window;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import typein.runner.session.MachineKind;
import typein.window.engine.Emulation;
import typein.window.engine.Notice;
import typein.window.store.Settings;
import typein.window.ui.Scene;

/**
 * The parts that the window's thread works with.
 *
 * @param notices shows a notice; any thread may use it
 * @param kindOf the machine that a file is for
 */
record Desk(
        HostWindow window,
        Scene scene,
        Emulation emulation,
        Settings settings,
        FileDialogs dialogs,
        Mailbox mailbox,
        Consumer<Notice> notices,
        Function<Path, MachineKind> kindOf) {}
