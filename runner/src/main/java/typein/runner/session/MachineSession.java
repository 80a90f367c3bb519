package typein.runner.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.machine.Machine;
import typein.machine.Picture;
import typein.runner.Session;
import typein.runner.debug.DebugSteps;
import typein.runner.debug.Debugger;
import typein.runner.debug.Target;
import typein.runner.files.Content;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;
import typein.runner.script.Clockwork;
import typein.runner.script.StepTable;

/** A machine with its steps, notes and files: the one way in for window, command line, tests and benchmarks. */
public abstract class MachineSession extends Clockwork implements Session {
    private final List<Consumer<String>> noteListeners = new ArrayList<>();
    private final Set<String> told = new HashSet<>();
    private final StepTable steps = new StepTable();
    private final HostWriter writer = new HostWriter(this::note);
    private Optional<Content> opened = Optional.empty();

    private @Nullable Debugger debugger;

    @SuppressWarnings("this-escape") // The steps are only listed here; none runs until the session is whole.
    protected MachineSession() {
        new CommonSteps(this).addTo(steps);
    }

    public abstract MachineKind kind();

    /** Loads a file that has been recognised, and starts it. */
    public abstract void open(Content content);

    /** Starts with what the command line gives when it names no file. */
    public abstract void openDefault();

    /** The display as text, in whole lines. */
    public abstract String screenText();

    /** The programs in memory, as text that {@link #open} takes back. Empty if there are none. */
    public abstract String programText();

    /** The error that the program has stopped with, if any. */
    public abstract Optional<String> programError();

    /** Takes text from the clipboard. It may be handed to the machine during later slices. */
    public abstract void paste(String text);

    /** The picture for a screenshot. */
    public Picture stillPicture() {
        return machine().picture();
    }

    /** While there is any, a front end runs at full speed. */
    public Optional<Activity> activity() {
        return Optional.empty();
    }

    /** Whether a file is half opened, so that the machine would be of no use if the step were abandoned now. */
    public boolean isOpening() {
        return false;
    }

    /** As {@link Machine#powerCycle}, and forgets what belonged to the last program. */
    public void power() {
        machine().powerCycle();
        setOpened(Optional.empty());
    }

    /** As {@link Machine#restoreState}, for the user's own command. */
    public void restoreState(byte[] state) {
        machine().restoreState(state);
    }

    /** Why the run has failed although its program gave no error, such as a save that was not kept. */
    public Optional<String> failure() {
        return Optional.empty();
    }

    /** What closing now would lose, after one more try at writing it. */
    public Optional<String> unwritten() {
        return Optional.empty();
    }

    /** Housekeeping after each step, since no slice may follow for a long time. */
    protected void afterStep() {}

    @Override
    public final void open(Path file) {
        open(Recogniser.read(file));
    }

    /** Opens one of {@link MachineKind#bundledPrograms}. */
    public final void openBundled(String name) {
        open(kind().readBundled(name));
    }

    public final StepTable steps() {
        return steps;
    }

    @Override
    public final String step(String line) {
        resume();
        String printed = steps.run(line);
        afterStep();
        return printed + takeStopReport();
    }

    public final void addNoteListener(Consumer<String> listener) {
        noteListeners.add(listener);
    }

    /** Tells the user something, in one line. */
    public final void note(String line) {
        if (!told.remove(line)) {
            noteListeners.forEach(listener -> listener.accept(line));
        }
    }

    /** The user has just heard these notes in another way, so each is left out the next time that it comes. */
    public final void takeAsTold(Set<String> notes) {
        told.clear();
        told.addAll(notes);
    }

    /** The file that the machine's program came from, as it was read. */
    public final Optional<Content> opened() {
        return opened;
    }

    public final void setOpened(Optional<Content> content) {
        opened = content;
    }

    /** All that this session writes goes through here. */
    public final HostWriter writer() {
        return writer;
    }

    /** Every session's constructor ends with this, which adds the debugger's steps. */
    protected final void setDebugTarget(Target target) {
        debugger = new Debugger(this, target);
        new DebugSteps(this, debugger, this::note).addTo(steps);
    }

    public final Debugger debugger() {
        return Objects.requireNonNull(debugger);
    }

    /** Where the debugger has stopped the machine, once. */
    public final String takeStopReport() {
        return debugger()
                .takeUntoldStop()
                .map(stop -> DebugSteps.describe(stop) + "\n")
                .orElse("");
    }
}
