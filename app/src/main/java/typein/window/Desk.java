package typein.window;

import java.util.function.Consumer;
import typein.window.engine.Emulation;
import typein.window.engine.Notice;
import typein.window.store.Settings;
import typein.window.ui.Scene;

/**
 * The parts that the window's thread works with.
 *
 * @param notices shows a notice; any thread may use it
 *
 */
record Desk(
        HostWindow window,
        Scene scene,
        Emulation emulation,
        Settings settings,
        FileDialogs dialogs,
        Mailbox mailbox,
        Consumer<Notice> notices,
        Launch launch) {}
