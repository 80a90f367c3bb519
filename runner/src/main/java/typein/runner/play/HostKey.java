package typein.runner.play;

import java.util.Set;

/**
 * A key of the host's keyboard, as it goes down.
 *
 * @param code its place, as a browser's {@code KeyboardEvent.code} names it: {@code KeyQ}, {@code Digit1},
 *     {@code ArrowUp}. A key with no such name has any other that tells it apart
 * @param label what the user's layout prints on it, in lower case; empty if it types nothing, or if that is unknown
 */
public record HostKey(String code, String label, Set<Modifier> modifiers) {
    /** A key that is held with another. */
    public enum Modifier {
        SHIFT,
        CONTROL,
        ALT,
        /** Cmd on macOS, and the Windows key. */
        META
    }

    public static HostKey of(String code, Modifier... modifiers) {
        return new HostKey(code, "", Set.of(modifiers));
    }

    public boolean is(String place) {
        return code.equals(place);
    }

    public boolean withShift() {
        return modifiers.contains(Modifier.SHIFT);
    }

    /** Control together with Alt is how Windows writes AltGr, which types characters. */
    public boolean withControl() {
        return modifiers.contains(Modifier.CONTROL) && !modifiers.contains(Modifier.ALT);
    }

    public boolean withAlt() {
        return modifiers.contains(Modifier.ALT) && !modifiers.contains(Modifier.CONTROL);
    }

    public boolean withCommand() {
        return modifiers.contains(Modifier.META);
    }

    /** The key's character in a chord: its label, but its US one for digits and on layouts without Latin letters. */
    public char chordCharacter() {
        boolean digit = code.startsWith("Digit");
        if (!digit && label.length() == 1 && label.charAt(0) < 0x80) {
            return label.charAt(0);
        }
        if (digit || code.startsWith("Key")) {
            return Character.toLowerCase(code.charAt(code.length() - 1));
        }
        return is("Space") ? ' ' : 0;
    }
}
