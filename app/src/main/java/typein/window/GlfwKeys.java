package typein.window;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.glfw.GLFW;
import typein.runner.play.HostKey;
import typein.runner.play.HostKey.Modifier;

/** Gives GLFW's keys the names that a browser has for them. */
final class GlfwKeys {
    /** The key that X11's auto-typers press for a line end. GLFW has no code for it. */
    private static final int X11_LINE_FEED = 109;

    private static final Map<Integer, String> NAMES = new HashMap<>();

    static {
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            NAMES.put((int) letter, "Key" + letter);
        }
        for (int digit = 0; digit <= 9; digit++) {
            NAMES.put(GLFW.GLFW_KEY_0 + digit, "Digit" + digit);
            NAMES.put(GLFW.GLFW_KEY_KP_0 + digit, "Numpad" + digit);
        }
        name(GLFW.GLFW_KEY_SPACE, "Space");
        name(GLFW.GLFW_KEY_APOSTROPHE, "Quote");
        name(GLFW.GLFW_KEY_COMMA, "Comma Minus Period Slash");
        name(GLFW.GLFW_KEY_SEMICOLON, "Semicolon");
        name(GLFW.GLFW_KEY_EQUAL, "Equal");
        name(GLFW.GLFW_KEY_LEFT_BRACKET, "BracketLeft Backslash BracketRight");
        name(GLFW.GLFW_KEY_GRAVE_ACCENT, "Backquote");
        name(GLFW.GLFW_KEY_WORLD_1, "IntlBackslash IntlBackslash");
        name(GLFW.GLFW_KEY_ESCAPE, "Escape Enter Tab Backspace Insert Delete");
        name(GLFW.GLFW_KEY_RIGHT, "ArrowRight ArrowLeft ArrowDown ArrowUp PageUp PageDown Home End");
        name(GLFW.GLFW_KEY_CAPS_LOCK, "CapsLock");
        name(GLFW.GLFW_KEY_F1, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12");
        name(GLFW.GLFW_KEY_KP_DECIMAL, "NumpadDecimal");
        name(GLFW.GLFW_KEY_KP_ENTER, "NumpadEnter");
        name(GLFW.GLFW_KEY_LEFT_SHIFT, "ShiftLeft ControlLeft AltLeft MetaLeft");
        name(GLFW.GLFW_KEY_RIGHT_SHIFT, "ShiftRight ControlRight AltRight MetaRight");
    }

    private GlfwKeys() {}

    static HostKey of(int key, int scancode, int bits) {
        boolean lineFeed = scancode == X11_LINE_FEED && GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_X11;
        String label = Objects.requireNonNullElse(GLFW.glfwGetKeyName(key, scancode), "");
        Set<Modifier> modifiers = Stream.of(Modifier.values())
                .filter(modifier -> (bits & bitOf(modifier)) != 0)
                .collect(Collectors.toSet());
        String code = lineFeed ? "Enter" : NAMES.getOrDefault(key, "Scancode" + scancode);
        return new HostKey(code, label.toLowerCase(Locale.ROOT), modifiers);
    }

    private static int bitOf(Modifier modifier) {
        return switch (modifier) {
            case SHIFT -> GLFW.GLFW_MOD_SHIFT;
            case CONTROL -> GLFW.GLFW_MOD_CONTROL;
            case ALT -> GLFW.GLFW_MOD_ALT;
            case META -> GLFW.GLFW_MOD_SUPER;
        };
    }

    /** Names keys whose codes follow one another. */
    private static void name(int first, String names) {
        int key = first;
        for (String name : names.split(" ", -1)) {
            NAMES.put(key++, name);
        }
    }
}
