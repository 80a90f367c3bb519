package typein.runner.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.hp.panel.Annunciator;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.hp.panel.Lcd;

/** Which host keys stand for which of the calculator's. Every one can be reached on a laptop. */
public final class CalculatorLayout {
    /** The characters that press each key, in the order of {@link Key}. An underscore marks a key that has none. */
    private static final List<String> CHARACTERS = List.of("""
            q  p  l  y^ v  z
            s  r  d  i  o  t
            =  w  n  e  _
            x  7  8  9  /÷:
            _  4  5  6  *×
            _  1  2  3  -
            c  0  ., _  +
            """.strip().split("\\s+"));

    private record Named(String code, String name, String label) {}

    /** Keys that type nothing, by the label that they reach. */
    private static final List<Named> NAMED = List.of(
            new Named("Enter", "Enter", "ENTER"),
            new Named("NumpadEnter", "", "ENTER"),
            new Named("Backspace", "Backspace", "←"),
            new Named("Delete", "", "←"),
            new Named("Escape", "Esc", "C"),
            new Named("Space", "Space", "R/S"),
            new Named("Tab", "Tab", "↰"),
            new Named("ArrowLeft", "Left", "↰"),
            new Named("ArrowRight", "Right", "↱"),
            new Named("ArrowDown", "Down", "▼"),
            new Named("ArrowUp", "Up", "▲"));

    private static final String NONE = "_";
    private static final List<String> SOFT_KEYS = List.of("F1", "F2", "F3", "F4", "F5", "F6");

    private CalculatorLayout() {}

    /** The keys, shift first, for a host key that means the same on every layout. */
    static List<Key> keysAt(String code, Faceplate faceplate) {
        if (SOFT_KEYS.contains(code)) {
            return List.of(Key.soft(SOFT_KEYS.indexOf(code)));
        }
        return NAMED.stream()
                .filter(named -> named.code().equals(code))
                .flatMap(named -> faceplate.keysOf(named.label()).stream())
                .toList();
    }

    /** A letter is itself while the display asks for one, or is a hexadecimal digit; otherwise it is a function. */
    static Optional<Key> keyFor(int codePoint, Faceplate faceplate, Lcd lcd) {
        int upper = Character.toUpperCase(codePoint);
        char last = lcd.isLit(Annunciator.ALPHA) ? 'Z' : lcd.isLit(Annunciator.HEX) ? 'F' : 0;
        if (upper >= 'A' && upper <= last) {
            return faceplate.keyOfLetter(Character.toString(upper));
        }
        for (Key key : Key.values()) {
            if (characters(key).indexOf(Character.toLowerCase(codePoint)) >= 0) {
                return Optional.of(key);
            }
        }
        return Optional.empty();
    }

    /** The host keys for a key, such as {@code Q or F1}. */
    public static String hint(Key key, Faceplate faceplate) {
        List<String> names = new ArrayList<>();
        for (Named named : NAMED) {
            if (!named.name().isEmpty() && faceplate.keysOf(named.label()).equals(List.of(key))) {
                names.add(named.name());
            }
        }
        if (!characters(key).isEmpty()) {
            names.add(Character.toString(Character.toUpperCase(characters(key).charAt(0))));
        }
        if (key.row() == 0) {
            names.add("F" + (key.column() + 1));
        }
        return String.join(" or ", names);
    }

    private static String characters(Key key) {
        return CHARACTERS.get(key.ordinal()).replace(NONE, "");
    }
}
