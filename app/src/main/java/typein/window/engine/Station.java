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
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.runner.files.Host;
import typein.runner.files.HostFiles;
import typein.runner.play.DeadCaret;
import typein.runner.play.KeyListener;
import typein.runner.play.Motion;
import typein.runner.play.Player;
import typein.runner.record.Recorder;
import typein.runner.session.MachineSession;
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

    private final MachineSession session;
    private final Surroundings around;
    private final Recorder recorder;
    private final Map<Recorder.Format, Path> recordingTo = new EnumMap<>(Recorder.Format.class);
    private final ProgramKeeper keeper;
    private final StateSlots slots;
    private String hint = "";
    private int keysSinceHint;
    private @Nullable KeyListener keys;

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
        session.addObserver(this::afterSlice);
    }

    public abstract Player player();

    /** What Copy gives. */
    public abstract String copyText();

    abstract String machineName();

    abstract Display display();

    /** How to start the program in memory, if it is waiting for that; else empty. */
    abstract String startingHint();

    public final MachineSession session() {
        return session;
    }

    /** Where the host's keyboard goes. */
    public final KeyListener keys() {
        if (keys == null) {
            keys = new DeadCaret(player().input());
        }
        return keys;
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
        session.writer().write(file, programText().getBytes(StandardCharsets.UTF_8));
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
        player().afterJump();
        // A paused machine would not show it.
        player().goOn();
        tell("Went back to the state in slot " + slot);
    }

    public final void screenshot() {
        Path file = around.captures().next(".png");
        session.writer().write(file, Host.CURRENT.png(session.machine().picture()));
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

    private void afterSlice() {
        keeper.afterSlice(session.activity().isPresent());
    }

    final View view(Motion motion) {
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

    final void tell(String text) {
        around.notices().accept(Notice.done(text));
    }

    /** Replaces what is in the machine, once what was typed is safe. */
    final void load(Runnable loader) {
        player().input().clear();
        player().forgetHistory();
        keeper.around(loader);
        welcome();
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
        if (player().isBusy()) {
            throw new InputException("the machine is loading or saving; try again when that is over");
        }
    }
}
