package typein.runner.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The UK CPC's keyboard: what each key types, and which host key stands for it. */
final class CpcLayout {
    static final String SHIFT = "SHIFT";
    static final String CONTROL = "CONTROL";
    static final String ESCAPE = "ESC";

    /** A key with exactly the modifiers that it needs to type a character. */
    record Chord(String key, Set<String> modifiers) {}

    private static final int KEYS_PER_LINE = 8;
    private static final String PLAIN = "1234567890-^@[]:;,./\\";
    private static final String SHIFTED = "!\"#$%&'()_=£|{}*+<>?`";

    private static final Map<Integer, Chord> BY_CHARACTER = new HashMap<>();
    private static final Map<String, String> SILENT = new HashMap<>();
    private static final Map<String, String> BY_POSITION = new HashMap<>();
    private static final Map<String, String> JOYSTICK = Map.of(
            "ArrowUp", "JOYUP",
            "ArrowDown", "JOYDOWN",
            "ArrowLeft", "JOYLEFT",
            "ArrowRight", "JOYRIGHT",
            "Tab", Joystick.MAIN_FIRE,
            "ControlRight", Joystick.MAIN_FIRE,
            "ShiftRight", Joystick.SECOND_FIRE);

    static {
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            types(String.valueOf(letter), Character.toLowerCase(letter), letter);
            BY_POSITION.put("Key" + letter, String.valueOf(letter));
        }
        for (int i = 0; i < PLAIN.length(); i++) {
            types(PLAIN.substring(i, i + 1), PLAIN.charAt(i), SHIFTED.charAt(i));
        }
        BY_CHARACTER.put((int) ' ', new Chord("SPACE", Set.of()));
        BY_CHARACTER.put((int) '~', new Chord("2", Set.of(CONTROL)));

        for (int digit = 0; digit <= 9; digit++) {
            BY_POSITION.put("Digit" + digit, String.valueOf(digit));
            SILENT.put("Numpad" + digit, "F" + digit);
            SILENT.put("F" + (digit == 0 ? 10 : digit), "F" + digit);
        }
        String[] places = "Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash Backquote"
                .split(" ", -1);
        String cpc = "-^@[]:;,./\\";
        for (int i = 0; i < places.length; i++) {
            BY_POSITION.put(places[i], cpc.substring(i, i + 1));
        }
        BY_POSITION.put("Space", "SPACE");
        BY_POSITION.put("IntlBackslash", "\\");
        BY_POSITION.put("CapsLock", "CAPSLOCK");
        BY_POSITION.put("AltLeft", "COPY");

        silent("UP", "ArrowUp");
        silent("DOWN", "ArrowDown");
        silent("LEFT", "ArrowLeft");
        silent("RIGHT", "ArrowRight");
        silent("RETURN", "Enter");
        silent("ENTER", "NumpadEnter", "PageDown");
        silent("FDOT", "NumpadDecimal", "Home");
        silent("COPY", "End", "Insert");
        silent("CAPSLOCK", "PageUp");
        silent("CLR", "Delete");
        silent("DEL", "Backspace");
        silent("TAB", "Tab");
        silent(ESCAPE, "Escape");
        silent(SHIFT, "ShiftLeft", "ShiftRight");
        silent(CONTROL, "ControlLeft", "ControlRight");
    }

    private CpcLayout() {}

    static Optional<Chord> chordFor(int codePoint) {
        return Optional.ofNullable(BY_CHARACTER.get(codePoint));
    }

    /** The CPC key for a host key that means the same on every layout. */
    static Optional<String> silentKey(String code) {
        return Optional.ofNullable(SILENT.get(code));
    }

    static Optional<String> keyAt(String code) {
        return Optional.ofNullable(BY_POSITION.get(code));
    }

    static Optional<String> joystickKey(String code) {
        return Optional.ofNullable(JOYSTICK.get(code));
    }

    /**
     * The matrix has no diodes: a key that shares its line with one closed key and its bit with another closes a fourth.
     *
     * @param matrix a CPC's key names, which it lists line by line
     */
    static boolean ghosts(Set<String> closed, List<String> matrix) {
        int[] places = closed.stream().mapToInt(matrix::indexOf).toArray();
        for (int corner : places) {
            boolean sharesLine = false;
            boolean sharesBit = false;
            for (int other : places) {
                sharesLine |= other != corner && other / KEYS_PER_LINE == corner / KEYS_PER_LINE;
                sharesBit |= other != corner && other % KEYS_PER_LINE == corner % KEYS_PER_LINE;
            }
            if (sharesLine && sharesBit) {
                return true;
            }
        }
        return false;
    }

    private static void types(String key, int plain, int shifted) {
        BY_CHARACTER.put(plain, new Chord(key, Set.of()));
        BY_CHARACTER.put(shifted, new Chord(key, Set.of(SHIFT)));
    }

    private static void silent(String key, String... codes) {
        for (String code : codes) {
            SILENT.put(code, key);
        }
    }
}
