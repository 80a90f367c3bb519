package typein.hp.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import typein.hp.number.Angle;
import typein.hp.number.Base;
import typein.hp.number.DisplayFormat;
import typein.hp.number.Fraction;
import typein.hp.number.Reals;
import typein.hp.number.Seeds;
import typein.hp.panel.Faceplate;
import typein.machine.InputException;

/** Continuous memory as text: a name and a value on each line, in a fixed order. docs/formats.md has them. */
public final class MemoryText {
    private static final String FORMAT = "typein-hp32s-memory";
    private static final int VERSION = 1;

    private final List<String> lines;
    private int row;

    private MemoryText(String text) {
        lines = text.stripTrailing().lines().map(String::strip).toList();
    }

    public static String write(Memory memory) {
        ModeSettings settings = memory.settings();
        List<String> lines = new ArrayList<>(List.of(
                FORMAT + " " + VERSION,
                "model " + memory.model().modelName(),
                "stack " + joined(memory.stack().stream().map(Reals::shortText).toList()),
                "lift " + (memory.lift() ? "on" : "off"),
                "display " + settings.format().style() + " " + settings.format().places(),
                "angle " + settings.angle(),
                "base " + settings.base(),
                "radix " + (settings.comma() ? "," : "."),
                "flags " + joined(settings.setFlags()),
                "denominator " + settings.denominator(),
                "function " + (settings.function() == 0 ? "" : Operand.letter(settings.function())),
                "seed " + settings.seed(),
                "contrast " + settings.contrast()));
        for (int i = 0; i < Memory.VARIABLES; i++) {
            if (memory.variables().get(i).signum() != 0) {
                lines.add("variable " + Memory.VARIABLE_NAMES.get(i) + " "
                        + Reals.shortText(memory.variables().get(i)));
            }
        }
        memory.equations()
                .forEach(text ->
                        lines.add("equation " + Instruction.ofEquation(text).text()));
        memory.program().lines().forEach(line -> lines.add("line " + line.text()));
        lines.addAll(List.of("pointer " + memory.pointer(), "returns " + joined(memory.returns()), "end"));
        return lines.stream().map(line -> line.strip() + "\n").collect(Collectors.joining());
    }

    /**
     * Takes back what {@link #write} gave.
     *
     * @throws InputException if the text is damaged or of a newer version
     */
    public static Memory read(String text) {
        MemoryText reader = new MemoryText(text);
        try {
            return reader.memory();
        } catch (IllegalArgumentException e) {
            throw new InputException("line " + Math.max(reader.row, 1) + " is damaged", e);
        }
    }

    private Memory memory() {
        if (number(take(FORMAT), 1, Integer.MAX_VALUE) > VERSION) {
            throw new InputException("it comes from a newer Typein");
        }
        Faceplate model = Faceplate.valueOf("HP" + take("model"));
        List<BigDecimal> stack = words(take("stack"), MemoryText::real);
        require(stack.size() == Memory.STACK_NAMES.size());
        boolean lift = choice(take("lift"), "on", "off");
        ModeSettings settings = settings();
        List<BigDecimal> variables = variables();
        List<String> equations = new ArrayList<>();
        while (isAt("equation")) {
            equations.add(instruction(take("equation")).equation());
            require(!equations.contains(""));
        }
        List<Instruction> instructions = new ArrayList<>();
        while (isAt("line")) {
            instructions.add(instruction(take("line")));
        }
        Program program = new Program(instructions);
        int pointer = (int) number(take("pointer"), 0, program.size() + 1);
        List<Integer> returns = words(take("returns"), word -> (int) number(word, 1, program.size() + 1));
        require(returns.size() <= Memory.MAX_RETURNS);
        require(take("end").isEmpty() && row == lines.size());
        Memory memory = new Memory(model, stack, lift, variables, settings, program, pointer, returns, equations);
        if (!memory.fits()) {
            throw new InputException("it holds more than an HP-" + model.modelName() + " can");
        }
        return memory;
    }

    private ModeSettings settings() {
        List<String> display = words(take("display"), word -> word);
        require(display.size() == 2);
        DisplayFormat format =
                new DisplayFormat(DisplayFormat.Style.valueOf(display.get(0)), Integer.parseInt(display.get(1)));
        Angle angle = Angle.valueOf(take("angle"));
        Base base = Base.valueOf(take("base"));
        boolean comma = choice(take("radix"), ",", ".");
        int flags = words(take("flags"), word -> 1 << number(word, 0, Memory.FLAGS - 1)).stream()
                .reduce(0, (a, b) -> a | b);
        int denominator = (int) number(take("denominator"), 2, Fraction.MAX_DENOMINATOR);
        String label = take("function");
        require(label.matches("[A-Z]?"));
        long seed = number(take("seed"), 1, Seeds.MODULUS - 1);
        int contrast = (int) number(take("contrast"), 0, ModeSettings.MAX_CONTRAST);
        return new ModeSettings(
                format, angle, base, comma, flags, denominator, Operand.ofLetter(label), seed, contrast);
    }

    private List<BigDecimal> variables() {
        BigDecimal[] variables = new BigDecimal[Memory.VARIABLES];
        Arrays.fill(variables, BigDecimal.ZERO);
        while (isAt("variable")) {
            List<String> words = words(take("variable"), word -> word);
            require(words.size() == 2 && Memory.VARIABLE_NAMES.contains(words.get(0)));
            variables[Memory.VARIABLE_NAMES.indexOf(words.get(0))] = real(words.get(1));
        }
        return List.of(variables);
    }

    private boolean isAt(String name) {
        return row < lines.size() && (lines.get(row) + " ").startsWith(name + " ");
    }

    private String take(String name) {
        boolean found = isAt(name);
        row++;
        require(found);
        return lines.get(row - 1).substring(name.length()).strip();
    }

    private static String joined(List<?> values) {
        return values.stream().map(Object::toString).collect(Collectors.joining(" "));
    }

    private static <T> List<T> words(String text, Function<String, T> reader) {
        return text.isEmpty()
                ? List.of()
                : Arrays.stream(text.split(" +")).map(reader).toList();
    }

    private static Instruction instruction(String text) {
        return Instruction.parse(text).orElseThrow(IllegalArgumentException::new);
    }

    private static BigDecimal real(String word) {
        Instruction line = instruction(word);
        require(line.op() == Op.NUMBER);
        return line.number();
    }

    private static long number(String word, long min, long max) {
        long number = Long.parseLong(word);
        require(number >= min && number <= max);
        return number;
    }

    private static boolean choice(String word, String yes, String no) {
        require(word.equals(yes) || word.equals(no));
        return word.equals(yes);
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException();
        }
    }
}
