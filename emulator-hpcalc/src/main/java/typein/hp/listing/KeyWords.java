package typein.hp.listing;

import static typein.hp.listing.Patterns.fits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import typein.hp.model.KeyCommand;
import typein.hp.model.KeyCommand.Action;
import typein.hp.model.Legends;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.model.SoftMenu;
import typein.hp.panel.Annunciator;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Faceplate.Shift;
import typein.hp.panel.Key;
import typein.hp.panel.Lcd;
import typein.machine.InputException;
import typein.machine.text.Spelling;

/**
 * The keys that a word of the {@code keys} step stands for. Like a user, it looks at the display to see whether a letter
 * is wanted or a menu is open, so it works on any calculator.
 */
public final class KeyWords {
    private static final Map<String, String> ASCII_LABELS = Map.ofEntries(
            Map.entry("<-", "←"),
            Map.entry("UP", "▲"),
            Map.entry("DOWN", "▼"),
            Map.entry("ON", "C"),
            Map.entry("SHIFT", "↰"),
            Map.entry("LSHIFT", "↰"),
            Map.entry("RSHIFT", "↱"),
            Map.entry("SPACE", "STOP"),
            Map.entry("P<>RECT", "P↔RECT"),
            Map.entry("H<>HMS", "H↔HMS"),
            Map.entry("D<>RAD", "D↔RAD"),
            Map.entry("SOLVE/INTEG", "SOLVE/∫"),
            Map.entry("MEANS", "x̄,ȳ"),
            Map.entry("SDEV", "s,σ"));

    private static final Map<String, String> ASCII_CHOICES =
            Map.of("!=", "≠", "<=", "≤", ">=", "≥", "SUM", "Σ", "x^2", "x²", "y^2", "y²");

    private static final Map<Faceplate, Map<String, List<Key>>> PATHS =
            Map.of(Faceplate.HP32S, paths(Faceplate.HP32S), Faceplate.HP32SII, paths(Faceplate.HP32SII));

    private final Faceplate model;
    private final Lcd lcd;
    private final String shown;

    private KeyWords(Faceplate model, Lcd lcd) {
        this.model = model;
        this.lcd = lcd;
        shown = lcd.text();
    }

    /**
     * The keys for a word, given what the display shows now.
     *
     * @param afterShow whether the word before it was SHOW
     * @throws InputException if this model has no such key or function
     */
    public static List<Key> keysOf(String word, Faceplate model, Lcd lcd, boolean afterShow) {
        KeyWords words = new KeyWords(model, lcd);
        return words.letter(word, afterShow)
                .or(() -> words.choice(word))
                .or(() -> words.operand(word))
                .or(() -> words.named(word))
                .or(() -> words.typed(word))
                .orElseThrow(() -> words.unknown(word));
    }

    private Optional<List<Key>> letter(String word, boolean afterShow) {
        boolean message = lcd.isLit(Annunciator.ALPHA) && shown.endsWith("█");
        if (message && word.equals("RCL")) {
            // As on the 32SII, where each letter of a message follows RCL.
            return Optional.of(List.of());
        }
        if (message && fits(word, "\\d+")) {
            return Optional.of(word.chars()
                    .boxed()
                    .flatMap(digit -> Stream.of(Key.SHIFT, Key.ofDigit(digit - '0')))
                    .toList());
        }
        Optional<Key> key = model.keyOfLetter(fits(word, "[a-hj-z]") ? word.toUpperCase(Locale.ROOT) : word);
        if (key.isEmpty() || word.equals("x")) {
            return Optional.empty();
        }
        List<Key> inMessage = key.get() == Key.ENTER ? List.of(Key.SHIFT, Key.ENTER) : List.of(key.get());
        if (lcd.isLit(Annunciator.ALPHA)) {
            return Optional.of(message ? inMessage : List.of(key.get()));
        }
        if (!fits(word, "[ABDF-Z]|i|\\(i\\)") || openMenu().isPresent()) {
            return Optional.empty();
        }
        if (afterShow && model == Faceplate.HP32S && lcd.isLit(Annunciator.PRGM)) {
            return Optional.of(joined(model.keysOf("SHOW"), inMessage));
        }
        return lcd.isLit(Annunciator.EQN) ? Optional.of(List.of(Key.RCL, key.get())) : Optional.empty();
    }

    private Optional<List<Key>> choice(String word) {
        String legend = ASCII_CHOICES.getOrDefault(word, word);
        return openMenu().stream()
                .flatMap(menu -> menu.choices().stream())
                .filter(choice -> choice.word().equals(legend))
                .findFirst()
                .map(choice -> List.of(Key.soft(choice.column())));
    }

    /** A flag or a number of places: 10 and 11 are keyed as .0 and .1. */
    private Optional<List<Key>> operand(String word) {
        Optional<Op> asking = Op.named(Patterns.without(shown, " _$"))
                .filter(op -> shown.endsWith("_") && !op.operand().isLetter());
        if (asking.isEmpty() || !fits(word, "\\d\\d")) {
            return Optional.empty();
        }
        int number = Integer.parseInt(word);
        if (!asking.get().operand().accepts(number, model)) {
            throw new InputException("the HP-" + model.modelName() + " has no "
                    + asking.get().text() + " " + word + "; if two numbers are meant, put a blank between them");
        }
        Key last = Key.ofDigit(number % 10);
        return Optional.of(number < 10 ? List.of(last) : List.of(Key.POINT, last));
    }

    private Optional<SoftMenu> openMenu() {
        String text = Patterns.matcher(shown, "^[\\d.]+ VAR").replaceFirst("0000 VAR");
        return SoftMenu.all().stream()
                .filter(menu -> menu.text().equals(text))
                .filter(menu ->
                        lcd.isLit(Annunciator.pointer(menu.choices().get(0).column())))
                .findFirst();
    }

    private Optional<List<Key>> named(String word) {
        String capitals = Spellings.folded(word);
        if (fits(word, "[\\d.]+") || (lcd.isLit(Annunciator.HEX) && fits(word, "\\d[\\dA-F]*"))) {
            return Optional.empty();
        }
        return path(ASCII_LABELS.getOrDefault(capitals, word))
                .or(() -> Spellings.function(word).flatMap(op -> path(op.text())))
                .or(() -> path(capitals));
    }

    private Optional<List<Key>> path(String command) {
        return Optional.ofNullable(PATHS.getOrDefault(model, Map.of()).get(command));
    }

    /** The keys to each command: on the faceplate, through the menus, or after HYP, CMPLX, STO or RCL. */
    private static Map<String, List<Key>> paths(Faceplate model) {
        Map<String, List<Key>> paths = new HashMap<>();
        for (Shift shift : Shift.values()) {
            for (Key key : Key.values()) {
                addPaths(paths, model, Legends.command(model.label(key, shift)), model.keysOf(key, shift));
            }
        }
        paths.remove(Action.NOTHING.text());
        Map<String, List<Key>> direct = Map.copyOf(paths);
        for (KeyCommand first : List.of(Action.HYP, Action.CMPLX, Op.STO, Op.RCL)) {
            direct.forEach((last, keys) ->
                    first.before(last).ifPresent(op -> paths.put(op.text(), joined(model.keysOf(first.text()), keys))));
        }
        return paths;
    }

    private static void addPaths(Map<String, List<Key>> paths, Faceplate model, KeyCommand command, List<Key> keys) {
        paths.putIfAbsent(command.text(), keys);
        // CLEAR's third choice depends on the mode, and the key is the same.
        List<String> menus = command == Action.CLEAR
                ? List.of("CLEAR", "CLEAR PGM", "CLEAR EQN")
                : command instanceof KeyCommand.Open ? List.of(command.text()) : List.of();
        for (String menu : menus) {
            for (SoftMenu.Choice choice : SoftMenu.named(menu, model).choices()) {
                addPaths(paths, model, choice.command(), joined(keys, List.of(Key.soft(choice.column()))));
            }
        }
    }

    /** A number, key by key. */
    private Optional<List<Key>> typed(String word) {
        boolean hex = lcd.isLit(Annunciator.HEX);
        if (!fits(word, hex ? "[\\d.A-F]+" : "[\\d.]+")) {
            return Optional.empty();
        }
        return Optional.of(word.chars()
                .map(character -> Character.digit(character, 16))
                .mapToObj(digit -> digit < 0 ? Key.POINT : digit < 10 ? Key.ofDigit(digit) : Key.soft(digit - 10))
                .toList());
    }

    private InputException unknown(String word) {
        String name = Word.quoted(word);
        if (model == Faceplate.HP32S
                && new KeyWords(Faceplate.HP32SII, Lcd.BLANK).named(word).isPresent()) {
            return new InputException("only the HP-32SII has " + name + "; start it with --model 32sii");
        }
        if (Operand.ofLetter(word) != 0) {
            return new InputException("no letter is wanted here; put STO, RCL, XEQ or the like before " + name);
        }
        if (Literals.number(word, false).isPresent()) {
            return new InputException(
                    name + " is not one key; type a sign as +/- and an exponent after E, as in 1.5 E 3 +/-");
        }
        List<String> labels =
                new ArrayList<>(ASCII_LABELS.keySet().stream().sorted().toList());
        Arrays.stream(Key.values()).forEach(key -> labels.add(model.label(key, Shift.LEFT)));
        Spellings.nearest(word).ifPresent(function -> labels.add(0, function));
        return new InputException("there is no key or function " + name + "; "
                + Spelling.nearest(word, labels)
                        .or(() -> Spellings.nearest(word))
                        .map(near -> "did you mean " + near + "?")
                        .orElse("docs/hp32s.md lists them"));
    }

    private static List<Key> joined(List<Key> first, List<Key> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
