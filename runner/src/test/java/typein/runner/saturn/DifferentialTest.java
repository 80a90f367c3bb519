package typein.runner.saturn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import typein.hp.listing.KeyWords;
import typein.hp.model.Instruction;
import typein.hp.model.Memory;
import typein.hp.model.ModeSettings;
import typein.hp.model.ModelCalculator;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.model.Program;
import typein.hp.panel.Calculator;
import typein.hp.panel.Faceplate;
import typein.hp.panel.Key;
import typein.hp.saturn.SaturnCalculator;
import typein.machine.InputException;

/**
 * The model is the firmware's specification. Both get the same random keys, and must have the same LCD while each key
 * is down and after it, and the same memory. Each sequence has every function's keys. The one excuse is a function that
 * is shown to round its last digit the other way; both then go on from the model's memory. {@code -Dtypein.seeds=N} runs more sequences.
 */
class DifferentialTest {
    private static final int KEYS = 1500;
    private static final long PATIENCE_MICROS = 3_000_000;

    /** Random keys alone seldom make a program. Here v is a letter, l a label, d a digit and n a number. */
    private static final List<String> PHRASES = List.of("""
            n, n, n, n ENTER, n +/-, n E n, n E n +/-, d, d, 9 E 499, +, -, *, /, SQRT, x^2, 1/x, %, %CHG, IP, FP, RND
            ABS, PI, LASTx, RANDOM, SEED, x<>y, Rv, CLx, <-, C, STO v, STO v, RCL v, STO + v, STO - v, STO * v, STO / v
            RCL + v, RCL - v, RCL * v, RCL / v, d STO i, VIEW v, INPUT v, ISG v, DSE v, FIX d, SCI d, ENG d, FIX . 1
            ENG . 0, ALL, RADIX., SHOW, SF d, CF d, FS? d, SF . 0, x<y?, x>y?, x=y?, x!=y?, x<0?, x>0?, x=0?, x!=0?
            PRGM, PRGM, PRGM, PRGM, LBL l, LBL l, GTO l, XEQ l, XEQ l, XEQ (i), RTN, PSE, R/S, R/S, R/S, UP, DOWN, DOWN
            GTO . ., GTO . l 0 d, MEM VAR, MEM PGM, MEM PGM DOWN, MEM VAR UP, MEM PGM SHOW, SHOW O K ENTER
            GTO . l . . 0 d, GTO . l . 0 <- <- <- <-, FIX . <- d, n E +/- d <- <- <-, SHOW - . . 7 + ENTER, SF 5
            DEC, DEC, DEC, DEC, DEC, SQRT LN 1/x, BIN n ENTER x^2 x^2 SQRT SQRT SUM+, BIN 1 +/- SQRT SQRT SQRT SUM+ SHOW
            BIN 111111111111 111111111111 111111111111 1 <-, HEX 7 SUM+ 9999999 9, OCT 777777777777 7, n ENTER n SUM+
            FN= l, n SOLVE v, FIX 1 d ENTER d INTEG v, d SOLVE A R/S DOWN DOWN, MEM""".split(", |\n"));

    private static final List<String> STARTS = List.of(
            "XEQ A R/S R/S", "FN= C XEQ A R/S DOWN DOWN", "FN= B SOLVE A R/S R/S", "FIX 1 FN= C INTEG B R/S DOWN");

    private static final List<Op> FUNCTIONS = Arrays.stream(Op.values())
            .filter(op -> op.isOn(Faceplate.HP32S) && !op.text().isEmpty())
            .toList();

    private static final List<String> USUAL_LINES = List.of(
            "1", "2.02003", "-3.5", "17", "8E499", "+", "×", "XEQ B", "XEQ C", "RTN", "ISG A", "DSE B", "STO i");

    private final ModelCalculator model = new ModelCalculator(Memory.cleared(Faceplate.HP32S, ModeSettings.CLEARED));
    private final SaturnCalculator saturn = FreeFirmware.newCalculator();
    private final Twins twins = new Twins();

    /** What the model has met since the last key that the firmware might round the other way. */
    private final List<Inexact> inexact = new ArrayList<>();

    private final List<String> history = new ArrayList<>();

    private record Inexact(Op op, Memory memory) {}

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("typein.seeds", 6));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void theSameKeysGiveTheSameDisplayAndMemory(int seed) {
        Random random = new Random(seed);
        int percentOfSingleKeys = List.of(5, 30, 100).get(seed % 3);
        model.setBreakpoint(line -> {
            noteLine(line);
            return false;
        });
        List<Op> unpressed = new ArrayList<>(FUNCTIONS);
        Collections.shuffle(unpressed, random);
        while (history.size() < KEYS || !unpressed.isEmpty()) {
            if (random.nextInt(100) == 0) {
                Memory memory = model.memory().withProgram(randomProgram(random));
                load(memory.fits() ? memory : model.memory());
                type(STARTS.get(random.nextInt(STARTS.size())), random);
            } else if (random.nextInt(4) == 0 && !unpressed.isEmpty()) {
                Op op = unpressed.remove(0);
                String operand =
                        op.operand() == Operand.NONE ? "" : op.operand().isLetter() ? " l" : " d";
                type("n " + (op == Op.INTEGRATE ? "INTEG" : op.text()) + operand, random);
            } else if (random.nextInt(100) < percentOfSingleKeys) {
                press(random.nextInt(5) == 0 ? Key.SHIFT : Key.values()[random.nextInt(Key.values().length)]);
            } else {
                type(PHRASES.get(random.nextInt(PHRASES.size())), random);
            }
        }
    }

    private void type(String phrase, Random random) {
        for (String word : phrase.split(" ", -1)) {
            keysOf(filled(word, random)).forEach(this::press);
        }
    }

    /** Three labels that call each other, with any of the firmware's functions between. */
    private static Program randomProgram(Random random) {
        List<Instruction> lines = new ArrayList<>();
        for (int label = 1; label <= 3; label++) {
            lines.add(Instruction.of(Op.LBL, label));
            for (int left = random.nextInt(25); left > 0; left--) {
                Op op = Op.values()[random.nextInt(Op.values().length)];
                if (op == Op.EQUATION) {
                    lines.add(Instruction.ofEquation("A.,B"));
                } else if (op.isOn(Faceplate.HP32S) && op != Op.LBL && op != Op.NUMBER) {
                    lines.add(Instruction.of(op, op.operand() == Operand.NONE ? 0 : 1 + random.nextInt(3)));
                } else {
                    String usual = USUAL_LINES.get(random.nextInt(USUAL_LINES.size()));
                    Instruction.parse(usual).filter(any -> random.nextBoolean()).ifPresent(lines::add);
                }
            }
        }
        return new Program(lines);
    }

    private void load(Memory memory) {
        model.setMemory(memory);
        saturn.restart(FreeFirmware.write(memory));
        settles(saturn, PATIENCE_MICROS);
    }

    private static String filled(String word, Random random) {
        return switch (word) {
            case "v" -> List.of("A", "B", "C", "Z", "i", "(i)").get(random.nextInt(6));
            case "l" -> List.of("A", "B", "C", "Z").get(random.nextInt(4));
            case "d" -> String.valueOf(random.nextInt(10));
            case "n" ->
                random.ints(1 + random.nextInt(random.nextBoolean() ? 3 : 15), 0, 14)
                        .mapToObj(i -> "0123456789909.".substring(i, i + 1))
                        .reduce("", String::concat);
            default -> word;
        };
    }

    private List<Key> keysOf(String word) {
        try {
            return KeyWords.keysOf(word, Faceplate.HP32S, model.lcd(), false);
        } catch (InputException e) {
            return List.of(); // A stray key has left no prompt for this letter.
        }
    }

    private void press(Key key) {
        change(key, true);
        // A held function shows its name, unless a warning hides it; C cancels it.
        String shown = model.lcd().text();
        if (key != Key.C && shown.equals("OVERFLOW")) {
            change(Key.C, true);
            change(Key.C, false);
        }
        inexact.clear();
        Op.named(shown).ifPresent(this::note);
        if (key == Key.RUN || key == Key.DOWN) {
            noteLine(Math.max(1, model.memory().pointer()));
        }
        change(key, false);
        history.add(key + " [" + model.lcd().text() + "]");
        assertThat(FreeFirmware.read(saturn.ram())).as(this::story).contains(model.memory());
    }

    private void noteLine(int line) {
        if (line <= model.program().size()) {
            note(model.program().line(line).op());
        }
    }

    private void note(Op op) {
        if (LastDigit.mayDiffer(op)) {
            inexact.add(new Inexact(op, model.memory()));
        }
    }

    private boolean roundsTheOtherWay(Inexact met) {
        Memory before = Twins.prepared(met.memory(), List.of(met.op()));
        Memory actual = twins.onSaturn(before);
        Memory expected = twins.onModel(before);
        return !actual.equals(expected) && LastDigit.explains(met.op(), before, actual, expected);
    }

    private void change(Key key, boolean down) {
        for (Calculator calculator : List.of(model, saturn)) {
            if (down) {
                calculator.keyDown(key);
            } else {
                calculator.keyUp(key);
            }
        }
        if (settles(model, PATIENCE_MICROS)) {
            assertThat(settles(saturn, 100 * PATIENCE_MICROS)).as(this::story).isTrue();
            if (!FreeFirmware.read(saturn.ram()).equals(Optional.of(model.memory()))
                    && inexact.stream().anyMatch(this::roundsTheOtherWay)) {
                load(model.memory());
            }
        } else {
            // The two run at different speeds, so an endless program leaves them in different places.
            settles(saturn, PATIENCE_MICROS / 10);
            load(model.memory());
        }
        if (!saturn.lcd().equals(model.lcd())) {
            throw new AssertionError(story() + ", then " + key + (down ? " down" : " up") + ": the firmware shows "
                    + describe(saturn) + " and the model " + describe(model));
        }
    }

    private static boolean settles(Calculator calculator, long micros) {
        long end = calculator.timeMicros() + micros;
        do {
            calculator.run(5_000);
        } while (!calculator.isWaitingForKey() && calculator.timeMicros() < end);
        return calculator.isWaitingForKey();
    }

    private static String describe(Calculator calculator) {
        return "[" + calculator.lcd().text() + "] " + calculator.lcd().annunciatorText();
    }

    private String story() {
        return "after " + history.size() + " keys, ending in "
                + history.subList(Math.max(0, history.size() - 8), history.size());
    }
}
