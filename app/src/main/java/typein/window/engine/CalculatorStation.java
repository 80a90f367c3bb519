package typein.window.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import typein.hp.listing.CalculatorListing;
import typein.hp.model.Memory;
import typein.hp.model.Numerals;
import typein.hp.model.Op;
import typein.hp.model.Operand;
import typein.hp.model.Program;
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
import typein.window.editor.Preface;
import typein.window.engine.RunState.Variable;

/** A calculator in the window. */
public final class CalculatorStation extends Station {
    /** A running program changes memory faster than anyone could read it. */
    private static final long INSIDES_EVERY_MICROS = 200_000;
    /** T at the top and X at the bottom, as the manuals draw it; then LASTx. */
    private static final List<Integer> STACK_ORDER = List.of(3, 2, 1, 0, 4);

    private final CalculatorSession session;
    private final Calculator calculator;
    private final CalculatorPlayer player;
    private List<Variable> stack = List.of();
    private RunState run = RunState.NONE;
    private long describedAtMicros;

    CalculatorStation(CalculatorSession session, Surroundings around, Document document, FrontEnd front) {
        super(session, around, document);
        this.session = session;
        calculator = session.machine();
        player = new CalculatorPlayer(session, front, () -> recorder.isRecording(Recorder.Format.GIF));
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
    String modelName() {
        return "HP-" + calculator.faceplate().modelName() + (session instanceof SaturnSession ? " Saturn" : "");
    }

    @Override
    String startingHint() {
        return startLabel()
                .filter(label -> session.memory().orElseThrow().pointer() == 0)
                .map(label -> "XEQ " + label + " starts the program: click the keys, or type X " + label)
                .orElse("");
    }

    /** The one that the listing's preface names, or else the first. */
    private Optional<String> startLabel() {
        List<String> labels = session.memory().map(Memory::program).orElse(Program.EMPTY).lines().stream()
                .filter(line -> line.op() == Op.LBL)
                .map(line -> Operand.letter(line.operand()))
                .toList();
        return Stream.concat(Preface.of(document().text().string()).labels().stream(), labels.stream())
                .filter(labels::contains)
                .findFirst();
    }

    /** As the user would key it. A program that does not begin with a label runs from the top. */
    @Override
    void start() {
        boolean labelled = session.memory().orElseThrow().program().line(1).op() == Op.LBL;
        Optional<String> label = startLabel().filter(any -> labelled);
        player.input().tap(label.isPresent() ? Key.XEQ : Key.RUN);
        label.ifPresent(letter -> player.input().character(letter.charAt(0)));
    }

    /** A calculator that the debugger has stopped is stopped as by R/S, so its keys work. */
    @Override
    public void countKey() {
        super.countKey();
        session.resume();
    }

    @Override
    RunState runState() {
        return run;
    }

    @Override
    void requireFitFor(Fitting other) {
        super.requireFitFor(other);
        if (List.of("32s", "saturn").contains(other.model())) {
            CalculatorListing.read(document().text().string()).needs32sii().ifPresent(need -> {
                throw new InputException(
                        "row " + need.row() + " of the program: " + need.message() + "; open another first");
            });
        }
    }

    @Override
    Display display() {
        if (Math.abs(calculator.timeMicros() - describedAtMicros) >= INSIDES_EVERY_MICROS
                || calculator.isWaitingForKey()
                || session.isInterrupted()
                || !player.takesKeys()) {
            describedAtMicros = calculator.timeMicros();
            session.memory().ifPresent(this::describe);
        }
        Set<Key> down = Arrays.stream(Key.values()).filter(calculator::isDown).collect(Collectors.toSet());
        return new Display.Panel(calculator.faceplate(), calculator.lcd(), down, stack);
    }

    /** A calculator is at some line whenever it waits. */
    private void describe(Memory memory) {
        Numerals numerals = Numerals.of(memory.settings());
        stack = STACK_ORDER.stream()
                .map(level -> new Variable(
                        Memory.STACK_NAMES.get(level),
                        numerals.inX(memory.stack().get(level))))
                .toList();
        List<Variable> variables = IntStream.range(0, memory.variables().size())
                .filter(i -> memory.variables().get(i).signum() != 0)
                .mapToObj(i -> new Variable(
                        Memory.variableName(i + 1),
                        numerals.inX(memory.variables().get(i))))
                .toList();
        boolean still = session.debugger().stop().isPresent() || calculator.isWaitingForKey();
        run = RunState.of(
                session,
                session.debugger().target().callChain().stream().findFirst().filter(any -> still),
                variables);
    }
}
