package typein.runner.session;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.machine.Machine;
import typein.machine.Picture;
import typein.runner.LimitException;
import typein.runner.Session;
import typein.runner.debug.Clockwork;
import typein.runner.debug.DebugSteps;
import typein.runner.debug.Debugger;
import typein.runner.debug.Target;
import typein.runner.files.Content;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;
import typein.runner.script.StepTable;

/**
 * The one way in for window, command line, tests and benchmarks. Steps and loading are plain blocking code; whoever
 * wants to show or pace them observes the slices in which all emulated time passes.
 */
public abstract class MachineSession implements Session, Clockwork {
    public static final long DEFAULT_LIMIT_MICROS = 120 * Machine.MICROS_PER_SECOND;

    private static final long SLICE_MICROS = 5_000;

    private final List<Runnable> observers = new ArrayList<>();
    private final List<Consumer<String>> noteListeners = new ArrayList<>();
    private final Set<String> told = new HashSet<>();
    private final StepTable steps = new StepTable();
    private final HostWriter writer = new HostWriter(this::note);
    private Optional<Content> opened = Optional.empty();
    private long limitMicros = DEFAULT_LIMIT_MICROS;
    private boolean interrupted;
    private @Nullable Debugger debugger;
    private boolean commonStepsAdded;

    public abstract MachineKind kind();

    /** Loads a file that has been recognised, and starts it. */
    public abstract void open(Content content);

    /** Starts with what the command line gives when it names no file. */
    public abstract void openDefault();

    /** Opens one of {@link MachineKind#bundledPrograms}. */
    public abstract void openBundled(String name);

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

    /** Whether the slice that has just passed went on loading the opened file, which no limit counts. */
    protected boolean excuses(long micros) {
        return false;
    }

    /** Housekeeping between slices, such as writing back what was saved. */
    protected void afterSlice() {}

    /** Housekeeping after each step, since no slice may follow for a long time. */
    protected void afterStep() {}

    @Override
    public final void open(Path file) {
        open(Recogniser.read(file));
    }

    public final StepTable steps() {
        if (!commonStepsAdded) {
            commonStepsAdded = true;
            new CommonSteps(this).addTo(steps);
        }
        return steps;
    }

    @Override
    public final String step(String line) {
        resume();
        String printed = steps().run(line);
        afterStep();
        return printed + takeStopReport();
    }

    /** Calls {@code observer} after every slice. It may press keys, sleep, or throw to abandon the step. */
    @Override
    public final void addObserver(Runnable observer) {
        observers.add(observer);
    }

    public final void addNoteListener(Consumer<String> listener) {
        noteListeners.add(listener);
    }

    /** Tells the user something, in one line. */
    @Override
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

    /** The name, without its folder, of the file that the machine's program came from. Empty if there is none. */
    public final String openedName() {
        return opened.map(content -> content.source().shortName()).orElse("");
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

    @Override
    public final long limitMicros() {
        return limitMicros;
    }

    public final void setLimitMicros(long micros) {
        limitMicros = micros;
    }

    /** Ends the current step's waits early, as a breakpoint does. */
    @Override
    public final void interrupt() {
        interrupted = true;
    }

    /** Every session's constructor ends with this, which adds the debugger's steps. */
    protected final void setDebugTarget(Target target) {
        debugger = new Debugger(this, target);
        new DebugSteps(this, debugger).addTo(steps());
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

    /** Lets the machine run again after an interruption. Every step begins with this. */
    @Override
    public final void resume() {
        interrupted = false;
    }

    @Override
    public final boolean isInterrupted() {
        return interrupted;
    }

    public final void run(long micros) {
        runUntil(() -> false, micros);
    }

    /** Runs until the condition holds, which is asked between slices. False if the time passed first. */
    @Override
    public final boolean runUntil(BooleanSupplier condition, long micros) {
        return runUntil(condition, micros, false);
    }

    private boolean runUntil(BooleanSupplier condition, long micros, boolean loadingIsFree) {
        Machine machine = machine();
        long left = micros;
        while (!interrupted && !condition.getAsBoolean()) {
            if (left <= 0) {
                return false;
            }
            // Counted by slices, since an observer may reset or rewind the clock.
            long before = machine.timeMicros();
            machine.run(Math.min(left, SLICE_MICROS));
            long passed = machine.timeMicros() - before;
            left -= loadingIsFree && excuses(passed) ? 0 : passed;
            afterSlice();
            for (int i = 0; i < observers.size(); i++) {
                observers.get(i).run();
            }
        }
        return true;
    }

    /** As {@link #runUntil}, but a wait in vain is a {@link LimitException}. */
    public final void await(BooleanSupplier condition, long micros) {
        if (!runUntil(condition, micros, true)) {
            throw new LimitException("the machine was still busy after "
                    + BigDecimal.valueOf(micros, 6).stripTrailingZeros().toPlainString()
                    + " emulated seconds; allow more with --limit or ready SECONDS, or use wait and press"
                    + " for a program that never waits");
        }
    }

    /** The {@code ready} step. */
    @Override
    public void ready(long micros) {
        await(machine()::isWaitingForKey, micros);
    }
}
