package typein.window.engine;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import typein.machine.InputException;
import typein.runner.files.HostFiles;
import typein.runner.files.Png;
import typein.runner.record.Recorder;
import typein.runner.session.MachineSession;
import typein.window.keys.HostInput;
import typein.window.store.DatedFiles;
import typein.window.store.RecoveryCopies;
import typein.window.store.Settings;
import typein.window.store.StateSlots;

/** One machine in the window, and what the user can do to it. Only the emulation thread may touch it. */
public abstract class Station implements AutoCloseable {
    /**
     * What every station shares.
     *
     * @param data the folder for recovery copies and save states
     * @param captures names screenshots and recordings
     */
    public record Surroundings(Settings settings, Path data, DatedFiles captures, Consumer<Notice> notices) {}

    /** A user who has typed or clicked this many keys has followed the hint, or does not want it. */
    private static final int HINT_KEYS = 2;

    private static final long LONGEST_SLICE_MICROS = 20_000;

    private final MachineSession session;
    private final Surroundings around;
    private final Recorder recorder;
    private final Map<Recorder.Format, Path> recordingTo = new EnumMap<>(Recorder.Format.class);
    private final ProgramKeeper keeper;
    private final StateSlots slots;
    private String hint = "";
    private int keysSinceHint;
    private long lastMicros;
    private boolean busy;

    Station(MachineSession session, Surroundings around, String listingExtension, Settings.Text lastOffered) {
        this.session = session;
        this.around = around;
        recorder = Recorder.attach(session);
        DatedFiles recovery = new DatedFiles(around.data().resolve("recovery"), Clock.system(ZoneId.systemDefault()));
        keeper = new ProgramKeeper(
                session, new RecoveryCopies(recovery, listingExtension), around.settings(), lastOffered);
        String name = session.kind().name().toLowerCase(Locale.ROOT);
        slots = new StateSlots(around.data().resolve("states"), name);
        session.addNoteListener(line -> around.notices().accept(Notice.amiss(line)));
        session.machine().setRendering(true);
    }

    public abstract HostInput input();

    /** What Copy gives. */
    public abstract String copyText();

    abstract String machineName();

    abstract Display display();

    /** How to start the program in memory, if it is waiting for that; else empty. */
    abstract String startingHint();

    /** Lets this much emulated time pass for whatever the station keeps besides the machine. */
    abstract void advance(long micros);

    /** Whether nothing will happen until the user does something. */
    boolean isIdle() {
        return false;
    }

    /** Whether keys are on their way in that would repeat at a high speed. */
    boolean isTyping() {
        return false;
    }

    /** Goes back a step in time, if this machine can. */
    void stepBack() {}

    /** Called when the machine's past has no more to do with its present. */
    void forgetHistory() {}

    public final MachineSession session() {
        return session;
    }

    public final void open(Path file) {
        load(() -> session.open(file));
    }

    public final void openBundled(String name) {
        load(() -> session.openBundled(name));
    }

    public final void openDefault() {
        load(session::openDefault);
    }

    /** Brings back a recovery copy. */
    public void recover(Path file) {
        open(file);
    }

    public final void reset() {
        load(session::power);
    }

    public void paste(String text) {
        if (text.length() > HostFiles.MAX_LISTING_BYTES) {
            throw new InputException("the clipboard holds more than the limit of 1 MB; copy only the listing");
        }
        keeper.beforePaste();
        session.paste(text);
    }

    public String programText() {
        String text = session.programText();
        if (text.isBlank()) {
            throw new InputException("there is no program in memory; type or open one first");
        }
        return text;
    }

    public final void saveProgram(Path file) {
        HostFiles.replace(file, programText().getBytes(StandardCharsets.UTF_8));
        keeper.afterSaving();
        tell("Saved the program as " + file);
    }

    public final void saveState(int slot) {
        requireMediaAtRest();
        slots.save(slot, session.machine());
        tell("Saved the state in slot " + slot);
    }

    public final void restoreState(int slot) {
        requireMediaAtRest();
        keepProgram();
        slots.restore(slot, session.machine());
        afterJump();
        tell("Went back to the state in slot " + slot);
    }

    public final void screenshot() {
        Path file = around.captures().next(".png");
        HostFiles.replace(file, Png.encode(session.machine().picture()));
        tell("Saved " + file);
    }

    public final void toggleRecording(Recorder.Format format) {
        if (recorder.isRecording(format)) {
            recorder.stop(format);
            Path file = recordingTo.remove(format);
            tell(file == null ? "Saved the recording" : "Saved " + file);
        } else {
            Path file = around.captures().next(format.extension());
            recorder.start(file);
            recordingTo.put(format, file);
        }
    }

    /** Says what the user may want to do now that something has been loaded. */
    final void welcome() {
        showHint();
        keeper.takeOffer()
                .map(copy -> new Notice("The program that you typed was kept.", false, Optional.of(copy)))
                .ifPresent(around.notices());
    }

    final void showHint() {
        hint = startingHint();
        keysSinceHint = 0;
    }

    /** Called for each character typed and each key clicked. */
    public final void countKey() {
        hint = ++keysSinceHint >= HINT_KEYS ? "" : hint;
    }

    /** Returns how long the slice was. */
    final long afterSlice() {
        long now = session.machine().timeMicros();
        // A step may have reset the clock or restored a state.
        long micros = Math.max(0, Math.min(now - lastMicros, LONGEST_SLICE_MICROS));
        if (micros != now - lastMicros) {
            forgetHistory();
        }
        lastMicros = now;
        busy = session.activity().isPresent();
        keeper.afterSlice(micros, busy);
        advance(micros);
        return micros;
    }

    /** Lets time pass in one piece, if the machine still has nothing to do. */
    final void idle(long micros) {
        if (isIdle()) {
            session.machine().run(micros);
            lastMicros = session.machine().timeMicros();
        }
    }

    /** Whether a medium or a paste is keeping the machine busy. */
    final boolean isBusy() {
        return busy;
    }

    final View view(View.Motion motion) {
        Set<Recorder.Format> recording = Arrays.stream(Recorder.Format.values())
                .filter(recorder::isRecording)
                .collect(Collectors.toSet());
        return new View(
                session.kind(),
                machineName(),
                session.openedName(),
                hint,
                display(),
                motion,
                session.activity(),
                recording,
                keeper.recoverable());
    }

    final Recorder recorder() {
        return recorder;
    }

    final Settings settings() {
        return around.settings();
    }

    final void tell(String text) {
        around.notices().accept(Notice.done(text));
    }

    /** Replaces what is in the machine, once what was typed is safe. */
    final void load(Runnable loader) {
        input().clear();
        forgetHistory();
        keeper.around(loader);
        welcome();
    }

    /** The machine is now at another time, where other keys were down. */
    final void afterJump() {
        lastMicros = session.machine().timeMicros();
        input().clear();
    }

    final void keepProgram() {
        keeper.keep();
    }

    @Override
    public final void close() {
        try (session;
                recorder) {
            keepProgram();
        }
    }

    private void requireMediaAtRest() {
        if (busy) {
            throw new InputException("the machine is loading or saving; try again when that is over");
        }
    }
}
