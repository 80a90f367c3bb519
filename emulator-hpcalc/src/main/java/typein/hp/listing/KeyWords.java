package typein.hp.listing;

import java.util.ArrayList;
import java.util.Arrays;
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

    private final Faceplate model;
    private final Lcd lcd;

    private KeyWords(Faceplate model, Lcd lcd) {
        this.model = model;
        this.lcd = lcd;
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
        boolean message = lcd.isLit(Annunciator.ALPHA) && lcd.text().endsWith("█");
        if (message && word.equals("RCL")) {
            // As on the 32SII, where each letter of a message follows RCL.
            return Optional.of(List.of());
        }
        if (message && word.matches("\\d+")) {
            return Optional.of(word.chars()
                    .boxed()
                    .flatMap(digit -> Stream.of(Key.SHIFT, Key.ofDigit(digit - '0')))
                    .toList());
        }
        Optional<Key> key = model.keyOfLetter(word.matches("[a-hj-z]") ? word.toUpperCase(Locale.ROOT) : word);
        if (key.isEmpty() || word.equals("x")) {
            return Optional.empty();
        }
        List<Key> inMessage = key.get() == Key.ENTER ? List.of(Key.SHIFT, Key.ENTER) : List.of(key.get());
        if (lcd.isLit(Annunciator.ALPHA)) {
            return Optional.of(message ? inMessage : List.of(key.get()));
        }
        if (!word.matches("[ABDF-Z]|i|\\(i\\)") || openMenu().isPresent()) {
            return Optional.empty();
        }
        if (afterShow && model == Faceplate.HP32S && lcd.isLit(Annunciator.PRGM)) {
            return Optional.of(joined(model.keysOf("SHOW"), inMessage));
        }
        return lcd.isLit(Annunciator.EQN) ? Optional.of(List.of(Key.RCL, key.get())) : Optional.empty();
    }

    private Optional<List<Key>> choice(String word) {
        String shown = ASCII_CHOICES.getOrDefault(word, word);
        return openMenu().stream()
                .flatMap(menu -> menu.choices().stream())
                .filter(choice -> choice.word().equals(shown))
                .findFirst()
                .map(choice -> List.of(Key.soft(choice.column())));
    }

    /** A flag or a number of places: 10 and 11 are keyed as .0 and .1. */
    private Optional<List<Key>> operand(String word) {
        Optional<Op> asking = Op.named(lcd.text().replaceFirst(" _$", ""))
                .filter(op -> lcd.text().endsWith("_") && !op.operand().isLetter());
        if (asking.isEmpty() || !word.matches("\\d\\d")) {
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
        String text = lcd.text().replaceFirst("^[\\d.]+ VAR", "0000 VAR");
        return SoftMenu.all().stream()
                .filter(menu -> menu.text().equals(text))
                .filter(menu ->
                        lcd.isLit(Annunciator.pointer(menu.choices().get(0).column())))
                .findFirst();
    }

    private Optional<List<Key>> named(String word) {
        String capitals = Spellings.folded(word);
        if (word.matches("[\\d.]+") || (lcd.isLit(Annunciator.HEX) && word.matches("\\d[\\dA-F]*"))) {
            return Optional.empty();
        }
        return path(ASCII_LABELS.getOrDefault(capitals, word))
                .or(() -> Spellings.function(word).flatMap(this::function))
                .or(() -> path(capitals));
    }

    private Optional<List<Key>> function(Op op) {
        String name = op.text();
        for (Action prefix : List.of(Action.HYP, Action.CMPLX)) {
            for (Op last : Op.values()) {
                if (prefix.before(last).equals(Optional.of(op))) {
                    return path(last.text()).map(keys -> joined(model.keysOf(prefix.text()), keys));
                }
            }
        }
        if (name.matches("(STO|RCL)[-+×÷]")) {
            return Optional.of(joined(model.keysOf(name.substring(0, 3)), model.keysOf(name.substring(3))));
        }
        return path(name);
    }

    /** The keys to a command on the faceplate, or through the menus. */
    private Optional<List<Key>> path(String command) {
        Optional<List<Key>> found = Optional.empty();
        for (Shift shift : Shift.values()) {
            for (Key key : Key.values()) {
                KeyCommand first = Legends.of(model, key, shift);
                if (found.isEmpty() && first != Action.NOTHING) {
                    found = within(first, command).map(rest -> joined(model.keysOf(model.label(key, shift)), rest));
                }
            }
        }
        return found;
    }

    private Optional<List<Key>> within(KeyCommand from, String command) {
        if (from.text().equals(command)) {
            return Optional.of(List.of());
        }
        if (!(from instanceof KeyCommand.Open) && from != Action.CLEAR) {
            return Optional.empty();
        }
        // CLEAR's third choice depends on the mode, and the key is the same.
        String name =
                from == Action.CLEAR && command.matches("CL(PGM|EQN)") ? "CLEAR " + command.substring(2) : from.text();
        return SoftMenu.named(name, model).choices().stream()
                .flatMap(choice ->
                        within(choice.command(), command)
                                .map(rest -> joined(List.of(Key.soft(choice.column())), rest))
                                .stream())
                .findFirst();
    }

    /** A number, key by key. */
    private Optional<List<Key>> typed(String word) {
        boolean hex = lcd.isLit(Annunciator.HEX);
        if (!word.matches(hex ? "[\\d.A-F]+" : "[\\d.]+")) {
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
