package typein.window;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.lwjgl.system.Platform;
import typein.runner.play.HostKey;
import typein.runner.session.MachineKind;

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

    static String chord(String key, boolean forGames) {
        return (MAC ? "Cmd+" : forGames ? "Ctrl+Shift+" : "Ctrl+") + key.toUpperCase(Locale.ROOT);
    }

    private boolean isChord() {
        return key.length() == 1;
    }
}
