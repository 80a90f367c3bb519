package typein.window;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.lwjgl.system.Platform;
import typein.machine.InputException;
import typein.runner.play.HostKey;
import typein.runner.play.Motion;
import typein.runner.play.Player.Hold;
import typein.runner.session.MachineKind;
import typein.window.engine.Emulation;
import typein.window.engine.Notice;
import typein.window.engine.Station;
import typein.window.store.Settings;
import typein.window.store.Settings.Flag;
import typein.window.ui.Menu;

/** What the window does at a shortcut: Ctrl and a letter (Cmd on macOS), or a key of its own. */
enum Shortcut {
    OPEN("Open…", "o"),
    SAVE_PROGRAM("Save", "s"),
    SCREENSHOT("Screenshot", "t"),
    QUIT("Quit", "q"),
    PASTE("Paste", "v"),
    COPY("Copy", "c"),
    COPY_PROGRAM("Copy program", "a"),
    SWITCH("Switch machine", "e"),
    RESET("Reset", "r", MachineKind.CPC),
    PAUSE("Pause", "p"),
    FULL_SPEED("Full speed", "f"),
    SAVE_STATE("Save state", "k"),
    RESTORE_STATE("Restore state", "l"),
    REWIND("Rewind, while held", "z", MachineKind.CPC),
    BY_POSITION("Keys by position, for games", "y", MachineKind.CPC),
    JOYSTICK("Arrows are the joystick", "j", MachineKind.CPC),
    LISTING("Listing", "i"),
    FOCUS("Go to the listing, and back", "d"),
    BARS("Menu and status bar", "b"),
    FULL_SCREEN("Full screen", "F11"),
    HELP("Keys", "F12");

    static final boolean MAC = Platform.get() == Platform.MACOSX;

    private final String label;
    /** A letter, or the code of a function key. */
    private final String key;

    private final MachineKind[] only;

    Shortcut(String label, String key, MachineKind... only) {
        this.label = label;
        this.key = key;
        this.only = only;
    }

    /**
     * The command for a key press.
     *
     * @param forGames whether Control alone belongs to the machine, so that shortcuts need Shift as well
     */
    static Optional<Shortcut> of(HostKey pressed, MachineKind kind, boolean forGames) {
        if (pressed.is("Insert") && pressed.withShift()) {
            return Optional.of(PASTE);
        }
        boolean chord = MAC ? pressed.withCommand() : pressed.withControl() && (pressed.withShift() || !forGames);
        return Arrays.stream(values())
                .filter(command -> command.isFor(kind))
                .filter(command -> command.isChord()
                        ? chord && command.key.charAt(0) == pressed.chordCharacter()
                        : pressed.is(command.key))
                .findFirst();
    }

    String label() {
        return label;
    }

    boolean isFor(MachineKind kind) {
        return only.length == 0 || only[0] == kind;
    }

    String shortcut(boolean forGames) {
        return isChord() ? chord(key, forGames) : key;
    }

    Menu.Item item(Desk desk) {
        return item(label, desk);
    }

    /** It is absent if it is for the other machine. */
    Menu.Item item(String otherLabel, Desk desk) {
        boolean ticked = switch (this) {
            case PAUSE -> desk.view().motion() == Motion.PAUSED;
            case BY_POSITION -> desk.settings().is(Flag.KEYS_BY_POSITION);
            case JOYSTICK -> desk.settings().is(Flag.ARROWS_ARE_JOYSTICK);
            case LISTING -> desk.bench().showsListing();
            case BARS -> desk.settings().is(Flag.BARS);
            case FULL_SCREEN -> desk.settings().is(Flag.FULL_SCREEN);
            default -> false;
        };
        return new Menu.Action(otherLabel, shortcut(desk.isForGames()), ticked, () -> run(desk))
                .onlyIf(isFor(desk.view().kind()));
    }

    void run(Desk desk) {
        Settings settings = desk.settings();
        Emulation emulation = desk.emulation();
        int slot = settings.get(Settings.Level.STATE_SLOT);
        boolean cpc = desk.view().isCpc();
        switch (this) {
            case OPEN -> desk.files().open();
            case SAVE_PROGRAM -> desk.files().save(false);
            case SCREENSHOT -> emulation.errand(station -> station.camera().screenshot());
            case QUIT -> desk.files().close();
            case PASTE -> {
                Optional<String> text = desk.window().clipboard();
                emulation.errand(station -> station.paste(
                        text.orElseThrow(() -> new InputException("the clipboard holds no text; copy some first"))));
            }
            case COPY -> copy(cpc ? "the screen's text" : "X", Station::copyText, desk);
            case COPY_PROGRAM -> copy("the program", Station::programText, desk);
            case SWITCH -> emulation.switchTo(cpc ? MachineKind.HP32S : MachineKind.CPC);
            case RESET -> emulation.job(desk.view().kind(), Station::reset);
            case PAUSE -> emulation.errand(station -> station.player().toggle(Hold.PAUSED));
            case FULL_SPEED -> emulation.errand(station -> station.player().toggleFullSpeed(settings.speed()));
            case SAVE_STATE -> emulation.errand(station -> station.saveState(slot));
            case RESTORE_STATE -> emulation.errand(station -> station.restoreState(slot));
            case REWIND -> emulation.hold(Hold.REWINDING, true);
            case BY_POSITION -> settings.toggle(Flag.KEYS_BY_POSITION);
            case JOYSTICK -> settings.toggle(Flag.ARROWS_ARE_JOYSTICK);
            case LISTING -> desk.bench().toggleListing();
            case FOCUS -> desk.bench().setFocus(!desk.bench().hasFocus());
            case BARS -> settings.toggle(Flag.BARS);
            case FULL_SCREEN -> {
                settings.toggle(Flag.FULL_SCREEN);
                desk.window().setFullScreen(settings.is(Flag.FULL_SCREEN));
            }
            case HELP -> desk.scene().toggle(new Help(desk).keys());
        }
    }

    private static void copy(String what, Function<Station, String> source, Desk desk) {
        desk.emulation().errand(station -> {
            String text = source.apply(station);
            desk.mailbox().post(() -> desk.window().setClipboard(text));
            desk.mailbox().tell(Notice.done("Copied " + what));
        });
    }

    static String chord(String key, boolean forGames) {
        return (MAC ? "Cmd+" : forGames ? "Ctrl+Shift+" : "Ctrl+") + key.toUpperCase(Locale.ROOT);
    }

    private boolean isChord() {
        return key.length() == 1;
    }
}
