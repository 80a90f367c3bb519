package typein.runner.play;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import typein.cpc.text.Country;

/** The CPC's keyboard: what each key types in each country, and which host key stands for it. Keys have their British names. */
final class CpcLayout {
    static final String SHIFT = "SHIFT";
    static final String CONTROL = "CONTROL";
    static final String ESCAPE = "ESC";

    /** A key with exactly the modifiers that it needs to type a character. */
    record Chord(String key, Set<String> modifiers) {}

    private static final int KEYS_PER_LINE = 8;

    /** Each word is a key, and the CPC codes that it gives alone, with SHIFT, and perhaps with CONTROL. */
    private static final String BRITISH = """
            11! 22"~ 33# 44$ 55% 66& 77' 88( 99) 00_ --= ^^£ @@| [[{ ]]} ::* ;;+ ,,< ..> //? \\\\`""";

    /** The keys that differ from the British. */
    private static final Map<Country, String> NATIONAL =
            Map.of(Country.FR, """
            1&1 2{2~ 3"3 4'4 5(5 6]6 7}7 8!8 9\\9 0@0 -)[ ^-_ @^| [*< ]#> \\$@ :mM ;|% M,? ,;. .:/ /=+ \
            QaA WzZ AqQ ZwW""", Country.ES, "88({ 99)} [[* ]]+ ;;: :\u00AB\u00A1");

    private static final List<Set<String>> MODIFIERS = List.of(Set.of(), Set.of(SHIFT), Set.of(CONTROL));

    private static final Map<Country, Map<Integer, Chord>> BY_CODE = new EnumMap<>(Country.class);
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
            BY_POSITION.put("Key" + letter, String.valueOf(letter));
        }
        for (Country country : Country.values()) {
            BY_CODE.put(country, chordsOf(country));
        }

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

    static Optional<Chord> chordFor(int codePoint, Country country) {
        return Optional.ofNullable(BY_CODE.getOrDefault(country, Map.of()).get(country.code(codePoint)));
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

    /** Of two chords that give one code, that with no modifier is taken. */
    private static Map<Integer, Chord> chordsOf(Country country) {
        Map<String, String> byKey = new HashMap<>(Map.of("SPACE", " "));
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            byKey.put(String.valueOf(letter), "" + Character.toLowerCase(letter) + letter);
        }
        for (String word :
                (BRITISH + " " + NATIONAL.getOrDefault(country, "")).strip().split(" ", -1)) {
            byKey.put(word.substring(0, 1), word.substring(1));
        }
        Map<Integer, Chord> chords = new HashMap<>();
        for (int i = 0; i < MODIFIERS.size(); i++) {
            for (Map.Entry<String, String> key : byKey.entrySet()) {
                if (i < key.getValue().length()) {
                    chords.putIfAbsent((int) key.getValue().charAt(i), new Chord(key.getKey(), MODIFIERS.get(i)));
                }
            }
        }
        return chords;
    }

    private static void silent(String key, String... codes) {
        for (String code : codes) {
            SILENT.put(code, key);
        }
    }
}
