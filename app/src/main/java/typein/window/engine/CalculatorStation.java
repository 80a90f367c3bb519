package typein.window.engine;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import typein.hp.model.Memory;
import typein.hp.model.Numerals;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.panel.Calculator;
import typein.hp.panel.Key;
import typein.machine.InputException;
import typein.machine.text.TextDecoder;
import typein.runner.files.Content;
import typein.runner.files.Source;
import typein.runner.hp.CalculatorSession;
import typein.runner.play.CalculatorPlayer;
import typein.runner.play.FrontEnd;
import typein.runner.record.Recorder;
import typein.runner.saturn.SaturnSession;
import typein.window.editor.Document;
import typein.window.store.Settings;

/** A calculator in the window. */
public final class CalculatorStation extends Station {
    /** A running program changes memory faster than anyone could read it. */
    private static final long INSIDES_EVERY_MICROS = 200_000;
    /** T at the top and X at the bottom, as the manuals draw it; then LASTx. */
    private static final List<Integer> STACK_ORDER = List.of(3, 2, 1, 0, 4);

    private final CalculatorSession session;
    private final Calculator calculator;
    private final CalculatorPlayer player;
    private Optional<Memory> described = Optional.empty();
    private Display.Insides insides = Display.Insides.UNKNOWN;
    private long describedAtMicros;

    CalculatorStation(CalculatorSession session, Surroundings around, Document document, FrontEnd front) {
        super(session, around, document, ".hp32s", Settings.Text.OFFERED_HP32S_COPY);
        this.session = session;
        calculator = session.machine();
        player = new CalculatorPlayer(session, front, () -> recorder().isRecording(Recorder.Format.GIF));
    }

    @Override
    public CalculatorPlayer player() {
        return player;
    }

    @Override
    public String copyText() {
        return session.copyX();
    }

    @Override
    public void paste(String text) {
        String before = session.programText();
        super.paste(text);
        if (!session.programText().equals(before)) {
            document().replace(text, Document.Origin.NONE);
            document().noteSent(text, session.programText());
            showHint();
        }
    }

    @Override
    public String programText() {
        if (session.memory().isEmpty()) {
            throw new InputException("the programs of your own ROM cannot be read as text; leave out --rom");
        }
        return super.programText();
    }

    @Override
    Content contentOf(Source source) {
        return new Content.CalculatorText(source, TextDecoder.decode(source.bytes()));
    }

    @Override
    void take(Content content) {
        session.open(content);
    }

    @Override
    boolean remembers() {
        return true;
    }

    @Override
    String machineName() {
        return "HP-" + calculator.faceplate().modelName() + (session instanceof SaturnSession ? " Saturn" : "");
    }

    @Override
    String startingHint() {
        return session.memory()
                .filter(memory -> memory.pointer() == 0 && memory.program().size() > 0)
                .map(memory -> memory.program().line(1))
                .filter(first -> first.op() == Op.LBL)
                .map(first -> Operand.letter(first.operand()))
                .map(label -> "XEQ " + label + " starts the program: click the keys, or type X " + label)
                .orElse("");
    }

    @Override
    Display display() {
        if (Math.abs(calculator.timeMicros() - describedAtMicros) >= INSIDES_EVERY_MICROS
                || calculator.isWaitingForKey()) {
            describedAtMicros = calculator.timeMicros();
            Optional<Memory> memory = session.memory();
            if (!memory.equals(described)) {
                described = memory;
                insides = memory.map(CalculatorStation::describe).orElse(Display.Insides.UNKNOWN);
            }
        }
        Set<Key> down = Arrays.stream(Key.values()).filter(calculator::isDown).collect(Collectors.toSet());
        return new Display.Panel(calculator.faceplate(), calculator.lcd(), down, insides);
    }

    private static Display.Insides describe(Memory memory) {
        Numerals numerals = Numerals.of(memory.settings());
        List<Display.Named> stack = STACK_ORDER.stream()
                .map(level -> new Display.Named(
                        Memory.STACK_NAMES.get(level),
                        numerals.inX(memory.stack().get(level))))
                .toList();
        List<Display.Named> variables = new ArrayList<>();
        for (int i = 0; i < memory.variables().size(); i++) {
            BigDecimal value = memory.variables().get(i);
            if (value.signum() != 0) {
                variables.add(new Display.Named(Memory.variableName(i + 1), numerals.inX(value)));
            }
        }
        List<String> lines = IntStream.rangeClosed(0, memory.program().size())
                .mapToObj(memory.program()::lineText)
                .toList();
        return new Display.Insides(stack, variables, lines, memory.pointer() % lines.size());
    }
}
