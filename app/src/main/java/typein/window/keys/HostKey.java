package typein.window.keys;

import org.lwjgl.glfw.GLFW;

/**
 * A key of the host's keyboard, as it goes down.
 *
 * @param code the GLFW key, which is the place of that key on a US keyboard; -1 if it has none
 * @param scancode tells keys apart even where they have no code
 * @param label what the user's layout prints on it, in lower case; empty for keys that type nothing
 * @param modifiers GLFW's modifier bits
 */
public record HostKey(int code, int scancode, String label, int modifiers) {
    public boolean withShift() {
        return (modifiers & GLFW.GLFW_MOD_SHIFT) != 0;
    }

    /** Control together with Alt is how Windows writes AltGr, which types characters. */
    public boolean withControl() {
        return (modifiers & (GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_ALT)) == GLFW.GLFW_MOD_CONTROL;
    }

    public boolean withCommand() {
        return (modifiers & GLFW.GLFW_MOD_SUPER) != 0;
    }

    /** The key's character in a chord: its label, but its US one for digits and on layouts without Latin letters. */
    public char chordCharacter() {
        boolean digit = code >= GLFW.GLFW_KEY_0 && code <= GLFW.GLFW_KEY_9;
        if (!digit && label.length() == 1 && label.charAt(0) < 0x80) {
            return label.charAt(0);
        }
        return code > 0 && code < 0x80 ? Character.toLowerCase((char) code) : 0;
    }
}
