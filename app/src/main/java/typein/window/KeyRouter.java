package typein.window;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import typein.runner.play.DeadCaret;
import typein.runner.play.HostKey;
import typein.runner.play.KeyListener;
import typein.runner.play.Motion;
import typein.runner.play.Player.Hold;
import typein.runner.session.MachineKind;
import typein.window.editor.Editor;
import typein.window.engine.CpcStation;
import typein.window.engine.Emulation;
import typein.window.engine.View;
import typein.window.store.Settings;
import typein.window.ui.Menu;
import typein.window.ui.Scene;

/** Decides who gets each of the host's keys: the window, a menu or sheet, the listing, or the machine. */
final class KeyRouter {
    /** Who took the key that went down last, and so gets its character and its repeats. */
    private enum Taker {
        WINDOW,
        COVER,
        LISTING,
        MACHINE
    }

    private final Scene scene;
    private final Emulation emulation;
    private final Settings settings;
    private final Workbench bench;
    private final Actions actions;
    private final Menus menus;
    private @Nullable Taker taker;
    private boolean rightControl;
    private @Nullable HostKey rewindKey;
    private @Nullable Editor editor;
    private @Nullable KeyListener editorKeys;

    KeyRouter(Desk desk, Workbench bench, Actions actions, Menus menus) {
        scene = desk.scene();
        emulation = desk.emulation();
        settings = desk.settings();
        this.bench = bench;
        this.actions = actions;
        this.menus = menus;
    }

    /** Each of these returns whether the window must be drawn again. */
    boolean keyDown(HostKey key, View view) {
        rightControl |= key.is("ControlRight");
        boolean editing = usualTaker() == Taker.LISTING;
        boolean windows = !(editing && bench.editor().claims(key)) && (isShortcut(key, view) || opensMenu(key, view));
        taker = windows || isBenchKey(key, view) || (key.withCommand() && !editing) ? Taker.WINDOW : usualTaker();
        switch (taker) {
            case WINDOW -> {}
            case COVER -> {
                scene.keyOnCover(key, menus.menus(view));
                taker = scene.isCovered() ? taker : Taker.WINDOW;
            }
            case LISTING -> editorKeys().keyDown(key);
            case MACHINE -> toMachine(key);
        }
        return taker != Taker.MACHINE;
    }

    /** A machine repeats its keys by itself. */
    boolean keyRepeat(HostKey key, View view) {
        if (taker == Taker.LISTING) {
            bench.editor().keyDown(key);
        } else if (taker == Taker.COVER && scene.isCovered()) {
            scene.keyOnCover(key, menus.menus(view));
        } else {
            taker = Taker.WINDOW;
        }
        return taker != Taker.WINDOW;
    }

    boolean keyUp(HostKey key) {
        rightControl &= !key.is("ControlRight");
        taker = taker == Taker.LISTING || taker == Taker.COVER ? taker : null;
        if (rewindKey != null && rewindKey.is(key.code())) {
            rewindKey = null;
            emulation.hold(Hold.REWINDING, false);
        }
        emulation.input(station -> station.keys().keyUp(key));
        if (bench.hasFocus()) {
            editorKeys().keyUp(key);
        }
        // A dead caret is typed only now.
        return bench.hasFocus();
    }

    boolean character(int codePoint) {
        Taker to = taker == Taker.WINDOW ? taker : usualTaker();
        switch (to) {
            case WINDOW -> {}
            case COVER -> scene.characterOnCover(codePoint);
            case LISTING -> editorKeys().character(codePoint);
            case MACHINE ->
                emulation.input(station -> {
                    station.countKey();
                    station.keys().character(codePoint);
                });
        }
        return to == Taker.COVER || to == Taker.LISTING;
    }

    private Taker usualTaker() {
        return scene.isCovered() ? Taker.COVER : bench.hasFocus() ? Taker.LISTING : Taker.MACHINE;
    }

    /** Carries it out, if it is one. So do the next two. */
    private boolean isShortcut(HostKey key, View view) {
        boolean control = rightControl && view.kind() == MachineKind.CPC && usualTaker() == Taker.MACHINE;
        Optional<Shortcut> command =
                control ? Optional.empty() : Shortcut.of(key, view.kind(), actions.isForGames(view));
        command.ifPresent(it -> {
            rewindKey = it == Shortcut.REWIND ? key : rewindKey;
            actions.run(it, view);
        });
        return command.isPresent();
    }

    /** Alt and a menu's initial. On macOS those chords type characters, so only the first menu has one. */
    private boolean opensMenu(HostKey key, View view) {
        if (!key.withAlt() || key.withShift() != actions.isForGames(view)) {
            return false;
        }
        List<Menu> all = menus.menus(view);
        for (int i = 0; i < (Shortcut.MAC ? 1 : all.size()); i++) {
            if (Character.toLowerCase(all.get(i).title().charAt(0)) == key.chordCharacter()) {
                scene.openMenu(i);
                return true;
            }
        }
        return false;
    }

    /** The function keys are a machine's too, and stay so where it needs them. */
    private boolean isBenchKey(HostKey key, View view) {
        if (scene.isCovered() || !bench.showsListing()) {
            return false;
        }
        boolean editing = bench.hasFocus();
        boolean stopped = view.motion() == Motion.STOPPED;
        if (key.is("F5") && (editing || stopped || (view.kind() == MachineKind.CPC && !actions.isForGames(view)))) {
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
            scene.show(Help.reference(view, bench.editor().language()), word);
        } else if (key.is("Escape") && editing && !bench.editor().search().isOpen()) {
            bench.setFocus(false);
        } else {
            return false;
        }
        return true;
    }

    private void toMachine(HostKey key) {
        // The modes travel with the key, since the next shortcut may change them before it is played.
        boolean byPosition = settings.is(Settings.Flag.KEYS_BY_POSITION);
        boolean arrows = settings.is(Settings.Flag.ARROWS_ARE_JOYSTICK);
        emulation.errand(CpcStation.class, cpc -> cpc.player().input().setModes(byPosition, arrows));
        emulation.input(station -> station.keys().keyDown(key));
    }

    private KeyListener editorKeys() {
        if (editorKeys == null || !bench.editor().equals(editor)) {
            editor = bench.editor();
            editorKeys = new DeadCaret(editor);
        }
        return editorKeys;
    }
}
