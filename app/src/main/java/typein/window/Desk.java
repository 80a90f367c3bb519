package typein.window;

import java.util.function.Consumer;
import java.util.function.Supplier;
import typein.window.engine.CpcStation;
import typein.window.engine.Emulation;
import typein.window.engine.View;
import typein.window.store.Settings;
import typein.window.ui.Mailbox;
import typein.window.ui.Menu;
import typein.window.ui.Scene;
import typein.window.ui.Sheet;
import typein.window.ui.Workbench;

/**
 * The parts that the window's thread works with.
 *
 * @param version the product's name and version
 */
record Desk(
        HostWindow window,
        Scene scene,
        Emulation emulation,
        Settings settings,
        FileDialogs dialogs,
        Mailbox mailbox,
        String version) {
    Workbench bench() {
        return scene.bench();
    }

    View view() {
        return bench().view();
    }

    FileActions files() {
        return new FileActions(this);
    }

    /** Whether Control alone belongs to the machine. */
    boolean isForGames() {
        return view().isCpc() && settings.is(Settings.Flag.KEYS_BY_POSITION) && !bench().hasFocus();
    }

    void onCpc(Consumer<CpcStation> errand) {
        emulation.errand(CpcStation.class, errand);
    }

    /** From any thread. */
    void show(Sheet sheet) {
        mailbox.post(() -> scene.show(sheet));
    }

    /** A menu's item that shows a sheet. */
    Menu.Item showing(String label, Supplier<Sheet> sheet) {
        return new Menu.Action(label, () -> scene.show(sheet.get()));
    }
}
