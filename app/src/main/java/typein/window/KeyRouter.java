package typein.window;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import typein.runner.play.HostKey;
import typein.runner.play.KeyListener;
import typein.runner.play.Motion;
import typein.runner.play.Player.Hold;
import typein.window.store.Settings;
import typein.window.ui.Menu;
import typein.window.ui.Scene;
import typein.window.ui.Workbench;

/** Decides who gets each of the host's keys: the window, a menu or sheet, the listing, or the machine. */
final class KeyRouter implements KeyListener {
    /** Who took the key that went down last, and so gets its character and its repeats. */
    private enum Taker {
        WINDOW,
        COVER,
        LISTING,
        MACHINE
    }

    private final Desk desk;
    private final Scene scene;
    private final Workbench bench;
    private @Nullable Taker taker;
    private boolean rightControl;
    private String rewindKey = "";

    KeyRouter(Desk desk) {
        this.desk = desk;
        scene = desk.scene();
        bench = desk.bench();
    }

    @Override
    public void keyDown(HostKey key) {
        rightControl |= key.is("ControlRight");
        boolean editing = usualTaker() == Taker.LISTING;
        boolean windows = !(editing && bench.editor().claims(key)) && (isShortcut(key) || opensMenu(key));
        taker = windows || isBenchKey(key) || (key.withCommand() && !editing) ? Taker.WINDOW : usualTaker();
        give(key, taker);
    }

    /** A machine repeats its keys by itself. */
    void keyRepeat(HostKey key) {
        if (taker == Taker.LISTING || (taker == Taker.COVER && scene.isCovered())) {
            give(key, taker);
        } else {
            taker = Taker.WINDOW;
        }
    }

    @Override
    public void keyUp(HostKey key) {
        rightControl &= !key.is("ControlRight");
        taker = taker == Taker.LISTING || taker == Taker.COVER ? taker : null;
        if (key.is(rewindKey)) {
            rewindKey = "";
            desk.emulation().hold(Hold.REWINDING, false);
        }
        desk.emulation().input(station -> station.player().input().keyUp(key));
    }

    @Override
    public void character(int codePoint) {
        Taker to = taker == Taker.WINDOW ? taker : usualTaker();
        switch (to) {
            case WINDOW -> {}
            case COVER -> scene.characterOnCover(codePoint);
            case LISTING -> bench.editor().character(codePoint);
            case MACHINE ->
                desk.emulation().input(station -> {
                    station.countKey();
                    station.player().input().character(codePoint);
                });
        }
        if (to == Taker.COVER || to == Taker.LISTING) {
            desk.mailbox().redraw();
        }
    }

    private void give(HostKey key, Taker to) {
        if (to == Taker.MACHINE) {
            // The modes travel with the key, since the next shortcut may change them before it is played.
            boolean byPosition = desk.settings().is(Settings.Flag.KEYS_BY_POSITION);
            boolean arrows = desk.settings().is(Settings.Flag.ARROWS_ARE_JOYSTICK);
            desk.onCpc(cpc -> cpc.player().input().setModes(byPosition, arrows));
            desk.emulation().input(station -> station.player().input().keyDown(key));
            return;
        }
        desk.mailbox().redraw();
        if (to == Taker.LISTING) {
            bench.editor().keyDown(key);
        } else if (to == Taker.COVER) {
            scene.keyOnCover(key, new Menus(desk).all());
            taker = scene.isCovered() ? to : Taker.WINDOW;
        }
    }

    private Taker usualTaker() {
        return scene.isCovered() ? Taker.COVER : bench.hasFocus() ? Taker.LISTING : Taker.MACHINE;
    }

    /** Carries it out, if it is one. So do the next two. */
    private boolean isShortcut(HostKey key) {
        boolean control = rightControl && desk.view().isCpc() && usualTaker() == Taker.MACHINE;
        Optional<Shortcut> command =
                control ? Optional.empty() : Shortcut.of(key, desk.view().kind(), desk.isForGames());
        command.ifPresent(it -> {
            rewindKey = it == Shortcut.REWIND ? key.code() : rewindKey;
            it.run(desk);
        });
        return command.isPresent();
    }

    /** Alt and a menu's initial. On macOS those chords type characters, so only the first menu has one. */
    private boolean opensMenu(HostKey key) {
        if (!key.withAlt() || key.withShift() != desk.isForGames()) {
            return false;
        }
        List<Menu> all = new Menus(desk).all();
        for (int i = 0; i < (Shortcut.MAC ? 1 : all.size()); i++) {
            if (Character.toLowerCase(all.get(i).title().charAt(0)) == key.chordCharacter()) {
                scene.openMenu(i);
                return true;
            }
        }
        return false;
    }

    /** The function keys are a machine's too, and stay so where it needs them. */
    private boolean isBenchKey(HostKey key) {
        if (scene.isCovered() || !bench.showsListing()) {
            return false;
        }
        boolean editing = bench.hasFocus();
        boolean stopped = desk.view().motion() == Motion.STOPPED;
        if (key.is("F5") && (editing || stopped || (desk.view().isCpc() && !desk.isForGames()))) {
            bench.run();
        } else if (key.is("F8") && stopped) {
            bench.resume();
        } else if (key.is("F10") && stopped) {
            bench.step();
        } else if (key.is("F9") && editing) {
            bench.editor().lineAtCaret().ifPresent(bench::toggleBreakpoint);
        } else if (key.is("F1") && editing) {
            String word = bench.editor()
                    .topicAtCaret()
                    .map(topic -> topic.words().get(0))
                    .orElse("");
            scene.show(new Help(desk).reference(), word);
        } else if (key.is("Escape") && editing && !bench.editor().search().isOpen()) {
            bench.setFocus(false);
        } else {
            return false;
        }
        return true;
    }
}
