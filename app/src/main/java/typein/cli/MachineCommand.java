package typein.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;
import typein.runner.record.Recorder;
import typein.runner.script.Script;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.Desktop;
import typein.window.engine.Fitting;

/** What {@code typein cpc} and {@code typein hp32s} share: a file, the steps, and the choice of front end. */
abstract class MachineCommand extends Subcommand {
    private static final ValueForm<Double> SPEED = new ValueForm<>(
            "N|max",
            Double.class,
            word -> word.equalsIgnoreCase("max") ? Double.POSITIVE_INFINITY : ValueForm.positive(word));

    final Argument<Path> file = optionalParameter(ValueForm.FILE, "What to load.");
    final Argument<Boolean> headless =
            flag("--headless", "No window or sound, at full speed. With no steps: ready, then screen.");
    final Argument<List<String>> steps =
            options("-e", ValueForm.text("STEP"), "A step to run once FILE has started. May be repeated.");
    final Argument<List<Path>> scripts = options("--script", ValueForm.FILE, "Steps, one a line; - is standard input.");
    final Argument<Boolean> empty = flag("--empty", "Start with nothing loaded.");
    final Argument<Double> speed = option("--speed", SPEED, "Run at a multiple of real time.");
    final Argument<Boolean> render =
            flag("--render", "Headless, but draw every frame and mix every sample; for benchmarks.");
    final Argument<Double> limit =
            option("--limit", ValueForm.SECONDS, "Emulated time that a step may wait (default: 120).");
    final Argument<Boolean> watch = flag("--watch", "Check, reload and rerun FILE whenever it is saved.");
    final Argument<Boolean> debug =
            flag("--debug", "Give a prompt for steps in the terminal; FILE is loaded, not started.");

    private Optional<Content> content = Optional.empty();

    MachineCommand(Terminal terminal, String description, String examples) {
        super(terminal, description, examples);
        spec.usageMessage().abbreviateSynopsis(true);
    }

    /** The command for a machine, as these words set it. */
    static MachineCommand of(MachineKind kind, Terminal terminal, List<String> words) {
        MachineCommand command = kind == MachineKind.CPC ? new CpcCommand(terminal) : new Hp32sCommand(terminal);
        command.parse("typein " + kind.name().toLowerCase(Locale.ROOT), words);
        return command;
    }

    /** The command for the machine whose options these are; if they suit both, the one that the file is for. */
    static MachineCommand suiting(Terminal terminal, List<String> words) {
        MachineCommand cpc;
        try {
            cpc = of(MachineKind.CPC, terminal, words);
        } catch (ParameterException forCpc) {
            try {
                return of(MachineKind.HP32S, terminal, words);
            } catch (ParameterException forCalculator) {
                throw unknownIn(forCalculator) < unknownIn(forCpc) ? forCalculator : forCpc;
            }
        }
        // A watched file that does not exist yet is judged by its name.
        Optional<Content> content =
                cpc.content().or(() -> cpc.file.given().map(name -> Recogniser.of(new Source(name, new byte[0]))));
        if (content.map(MachineKind::of).orElse(MachineKind.CPC) == MachineKind.CPC) {
            return cpc;
        }
        MachineCommand calculator = of(MachineKind.HP32S, terminal, words);
        calculator.content = cpc.content;
        return calculator;
    }

    /** The machine that knows more of the words has the truer complaint. */
    private static int unknownIn(ParameterException complaint) {
        return complaint instanceof UnmatchedArgumentException unmatched
                ? unmatched.getUnmatched().size()
                : 0;
    }

    abstract MachineKind kind();

    /** A session with this command's options. Only a window brings chance, and with it the user's kept memory. */
    abstract MachineSession newSession(OptionalLong chance);

    /** The options that the window's Machine menu shows. */
    abstract Fitting fitting();

    /** Changes them, for the next session. */
    abstract void refit(Fitting fitting);

    /** Refuses options that do not go together. */
    abstract void validate();

    /** Puts in what the options name besides FILE. */
    void insertMedia(MachineSession session) {}

    boolean opensDefault() {
        return !empty.get();
    }

    /** The steps come straight from the machine's own table. */
    @Override
    final void showHelp() {
        try (MachineSession session = of(kind(), terminal, List.of()).newSession(OptionalLong.empty())) {
            Recorder.attach(session).close();
            spec.usageMessage()
                    .footerHeading("\nSteps:\n" + session.steps().help().replace("%", "%%"));
        }
        super.showHelp();
    }

    @Override
    final int run() {
        require(!empty.get() || !file.isGiven(), "--empty loads nothing, so leave out either it or FILE");
        require(!watch.get() || file.isGiven(), "--watch needs a FILE to watch");
        validate();
        // A wrong name is the first thing to hear of, even with no display.
        content();
        if (headless.get() || render.get()) {
            return new HeadlessRun(this).run();
        }
        try (WindowRun run = new WindowRun(this)) {
            Desktop.run(run);
        }
        return ExitCode.OK;
    }

    /** FILE, which is read once. A file that is watched may be yet to be made, or be in no state to open. */
    final Optional<Content> content() {
        try {
            content = content.or(() -> file.given().map(Recogniser::read));
        } catch (InputException e) {
            if (!watch.get()) {
                throw e;
            }
        }
        return content;
    }

    /** The steps and scripts, in the order in which they were given. */
    final List<Script> scripts(Supplier<Optional<String>> input) {
        List<Script> all = new ArrayList<>();
        Iterator<String> step = steps.get().iterator();
        Iterator<Path> script = scripts.get().iterator();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            if (option.longestName().equals("-e")) {
                step.next().lines().forEach(line -> all.add(Script.ofStep("-e '" + line + "'", line)));
            } else if (option.longestName().equals("--script")) {
                Path path = script.next();
                all.add(path.toString().equals("-") ? Script.ofArriving("standard input", input) : Script.ofFile(path));
            }
        }
        return all;
    }

    final MachineSession create(OptionalLong chance) {
        MachineSession session = newSession(chance);
        limit.given().ifPresent(seconds -> session.setLimitMicros((long) (seconds * Machine.MICROS_PER_SECOND)));
        session.addNoteListener(terminal::note);
        return session;
    }

    final void open(MachineSession session) {
        insertMedia(session);
        if (file.isGiven()) {
            session.open(watch.get() ? Recogniser.read(file.get()) : content().orElseThrow());
        } else if (opensDefault()) {
            session.openDefault();
        }
    }
}
