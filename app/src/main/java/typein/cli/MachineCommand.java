package typein.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import typein.machine.InputException;
import typein.machine.Machine;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;
import typein.runner.record.Recorder;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.Desktop;
import typein.window.engine.Fitting;

/** What {@code typein cpc} and {@code typein hp32s} share: a file, the run options, and the choice of front end. */
abstract class MachineCommand extends Subcommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "What to load.")
    @Nullable
    Path file;

    @Mixin
    RunOptions options = new RunOptions();

    private Optional<Content> content = Optional.empty();
    private CommandSpec spec = CommandSpec.create();

    MachineCommand(Terminal terminal) {
        super(terminal);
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

    /** The help ends with the steps, straight from the machine's own table. */
    @Spec
    final void setSpec(CommandSpec spec) {
        this.spec = spec;
        spec.usageMessage().sectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, this::stepsHelp);
    }

    private String stepsHelp(Help unused) {
        try (MachineSession session = plain(kind(), terminal).newSession(OptionalLong.empty())) {
            Recorder.attach(session).close();
            return "\nSteps:\n" + session.steps().help();
        }
    }

    /** The command for a machine, with no options given. */
    static MachineCommand plain(MachineKind kind, Terminal terminal) {
        return kind == MachineKind.CPC ? new CpcCommand(terminal) : new Hp32sCommand(terminal);
    }

    final Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** FILE, which is read once. A file that is watched may be yet to be made, or be in no state to open. */
    final Optional<Content> content() {
        if (content.isEmpty() && file != null) {
            try {
                content = Optional.of(Recogniser.read(file));
            } catch (InputException e) {
                if (!options.watch) {
                    throw e;
                }
            }
        }
        return content;
    }

    /** Takes over what another command has read of the same FILE. */
    final MachineCommand withContentOf(MachineCommand other) {
        content = other.content;
        return this;
    }

    final void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }

    @Override
    public final Integer call() {
        require(!options.empty || file == null, "--empty loads nothing, so leave out either it or FILE");
        require(!options.watch || file != null, "--watch needs a FILE to watch");
        validate();
        // A wrong name is the first thing to hear of, even with no display.
        content();
        ParseResult parsed = spec.commandLine().getParseResult();
        if (options.isHeadless()) {
            return new HeadlessRun(this, options.scripts(parsed, terminal.in())).run();
        }
        try (WindowRun run = new WindowRun(this, parsed)) {
            Desktop.run(run);
        }
        return ExitCode.OK;
    }

    final MachineSession create(OptionalLong chance) {
        MachineSession session = newSession(chance);
        session.setLimitMicros((long) (options.limitSeconds * Machine.MICROS_PER_SECOND));
        session.addNoteListener(terminal::note);
        return session;
    }

    final void open(MachineSession session) {
        insertMedia(session);
        if (file != null) {
            session.open(options.watch ? Recogniser.read(file) : content().orElseThrow());
        } else if (opensDefault()) {
            session.openDefault();
        }
    }

    boolean opensDefault() {
        return file == null && !options.empty;
    }
}
