package typein.window.keys;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.glfw.GLFW;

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
    private static final Map<Integer, String> SILENT = new HashMap<>();
    private static final Map<Integer, String> BY_POSITION = new HashMap<>();
    private static final Map<Integer, String> JOYSTICK = Map.of(
            GLFW.GLFW_KEY_UP, "JOYUP",
            GLFW.GLFW_KEY_DOWN, "JOYDOWN",
            GLFW.GLFW_KEY_LEFT, "JOYLEFT",
            GLFW.GLFW_KEY_RIGHT, "JOYRIGHT",
            GLFW.GLFW_KEY_TAB, Joystick.MAIN_FIRE,
            GLFW.GLFW_KEY_RIGHT_CONTROL, Joystick.MAIN_FIRE,
            GLFW.GLFW_KEY_RIGHT_SHIFT, Joystick.SECOND_FIRE);

    static {
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            types(String.valueOf(letter), Character.toLowerCase(letter), letter);
            BY_POSITION.put((int) letter, String.valueOf(letter));
        }
        for (int i = 0; i < PLAIN.length(); i++) {
            types(PLAIN.substring(i, i + 1), PLAIN.charAt(i), SHIFTED.charAt(i));
        }
        BY_CHARACTER.put((int) ' ', new Chord("SPACE", Set.of()));
        BY_CHARACTER.put((int) '~', new Chord("2", Set.of(CONTROL)));

        for (int digit = 0; digit <= 9; digit++) {
            BY_POSITION.put(GLFW.GLFW_KEY_0 + digit, String.valueOf(digit));
            SILENT.put(GLFW.GLFW_KEY_KP_0 + digit, "F" + digit);
            SILENT.put(digit == 0 ? GLFW.GLFW_KEY_F10 : GLFW.GLFW_KEY_F1 + digit - 1, "F" + digit);
        }
        // GLFW's code for a punctuation key is its US character.
        String us = "-=[]\\;',./`";
        String cpc = "-^@[]:;,./\\";
        for (int i = 0; i < us.length(); i++) {
            BY_POSITION.put((int) us.charAt(i), cpc.substring(i, i + 1));
        }
        BY_POSITION.put(GLFW.GLFW_KEY_SPACE, "SPACE");
        BY_POSITION.put(GLFW.GLFW_KEY_WORLD_1, "\\");
        BY_POSITION.put(GLFW.GLFW_KEY_WORLD_2, "\\");
        BY_POSITION.put(GLFW.GLFW_KEY_CAPS_LOCK, "CAPSLOCK");
        BY_POSITION.put(GLFW.GLFW_KEY_LEFT_ALT, "COPY");

        silent("UP", GLFW.GLFW_KEY_UP);
        silent("DOWN", GLFW.GLFW_KEY_DOWN);
        silent("LEFT", GLFW.GLFW_KEY_LEFT);
        silent("RIGHT", GLFW.GLFW_KEY_RIGHT);
        silent("RETURN", GLFW.GLFW_KEY_ENTER);
        silent("ENTER", GLFW.GLFW_KEY_KP_ENTER, GLFW.GLFW_KEY_PAGE_DOWN);
        silent("FDOT", GLFW.GLFW_KEY_KP_DECIMAL, GLFW.GLFW_KEY_HOME);
        silent("COPY", GLFW.GLFW_KEY_END, GLFW.GLFW_KEY_INSERT);
        silent("CAPSLOCK", GLFW.GLFW_KEY_PAGE_UP);
        silent("CLR", GLFW.GLFW_KEY_DELETE);
        silent("DEL", GLFW.GLFW_KEY_BACKSPACE);
        silent("TAB", GLFW.GLFW_KEY_TAB);
        silent(ESCAPE, GLFW.GLFW_KEY_ESCAPE);
        silent(SHIFT, GLFW.GLFW_KEY_LEFT_SHIFT, GLFW.GLFW_KEY_RIGHT_SHIFT);
        silent(CONTROL, GLFW.GLFW_KEY_LEFT_CONTROL, GLFW.GLFW_KEY_RIGHT_CONTROL);
    }

    private CpcLayout() {}

    static Optional<Chord> chordFor(int codePoint) {
        return Optional.ofNullable(BY_CHARACTER.get(codePoint));
    }

    /** The CPC key for a host key that means the same on every layout. */
    static Optional<String> silentKey(int code) {
        return Optional.ofNullable(SILENT.get(code));
    }

    static Optional<String> keyAt(int code) {
        return Optional.ofNullable(BY_POSITION.get(code));
    }

    static Optional<String> joystickKey(int code) {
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

    private static void silent(String key, int... codes) {
        for (int code : codes) {
            SILENT.put(code, key);
        }
    }
}
