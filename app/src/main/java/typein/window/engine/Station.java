package typein.window.engine;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.machine.text.LineEnds;
import typein.runner.check.FileCheck;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;
import typein.runner.play.DeadCaret;
import typein.runner.play.KeyListener;
import typein.runner.play.Motion;
import typein.runner.play.Player;
import typein.runner.record.Recorder;
import typein.runner.session.MachineSession;
import typein.window.editor.Document;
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
     * @param home where a CPC saves when it has nothing else
     * @param captures names screenshots and recordings
     */
    public record Surroundings(
            Settings settings, Path data, Path home, DatedFiles captures, Consumer<Notice> notices) {}

    /** A user who has typed or clicked this many keys has followed the hint, or does not want it. */
    private static final int HINT_KEYS = 2;

    private final MachineSession session;
    private final Surroundings around;
    private final Recorder recorder;
    private final Camera camera;
    private final ProgramKeeper keeper;
    private final Document document;
    private final String extension;
    private final AfterKeys afterKeys = new AfterKeys();
    private long viewedAtMicros = -1;
    private Fitting fitting = Fitting.AUTOMATIC;
    private String hint = "";
    private int keysSinceHint;
    private @Nullable KeyListener keys;

    Station(
            MachineSession session,
            Surroundings around,
            Document document,
            String extension,
            Settings.Text lastOffered) {
        this.document = document;
        this.extension = extension;
        this.session = session;
        this.around = around;
        recorder = Recorder.attach(session);
        camera = new Camera(session, recorder, around.captures(), this::tell);
        DatedFiles recovery = new DatedFiles(around.data().resolve("recovery"), Clock.system(ZoneId.systemDefault()));

        keeper = new ProgramKeeper(
                this, document, new RecoveryCopies(recovery, extension), around.settings(), lastOffered);
        session.addNoteListener(line -> {
            if (!isInPane(line)) {
                around.notices().accept(Notice.amiss(line));
            }
        });
        session.addObserver(this::afterSlice);
    }

    public abstract Player player();

    /** What Copy gives. */
    public abstract String copyText();

    abstract String modelName();

    String machineName() {
        return modelName();
    }

    abstract Display display();

    /** How to start the program in memory, if it is waiting for that; else empty. */
    abstract String startingHint();

    /** A listing's text as the session opens it. */
    abstract Content contentOf(Source source);

    /** Puts a program in memory, and does not start it. */
    abstract void take(Content content);

    /** Starts the program that {@link #take} has just put there. */
    abstract void start();

    abstract RunState runState();

    /** Brings back what this model held last time, if it remembers. */
    void resumeMemory() {
        if (remembers()) {
            openDefault();
        }
    }

    /** Whether the listing pane says this already. */
    boolean isInPane(String note) {
        return false;
    }

    /** Takes over what the model before it had, besides the document. */
    void inherit(Station old) {}

    /** Throws if the machine cannot be swapped for this one now without a loss. */
    void requireFitFor(Fitting other) {
        requireMediaAtRest();
        session.unwritten().ifPresent(why -> {
            throw new InputException(why);
        });
    }

    boolean isAtMedia() {
        return false;
    }

    /** Asked after the machine has been at its media, and answered once. */
    Optional<ProgramKeeper.Filed> takeFiled() {
        return Optional.empty();
    }

    List<View.Inserted> media() {
        return List.of();
    }

    /** Whether what is in memory will be there at the next start. */
    boolean remembers() {
        return false;
    }

    /** What a file is to hold, in the form that it has now. */
    byte[] encode(String text, Optional<Content> there) {
        return LineEnds.like(there.flatMap(ProgramKeeper::textOf).orElse(""), text)
                .getBytes(StandardCharsets.UTF_8);
    }

    public final Document document() {
        return document;
    }

    public final MachineSession session() {
        return session;
    }

    public final Camera camera() {
        return camera;
    }

    final Fitting fitting() {
        return fitting;
    }

    final void setFitting(Fitting asked) {
        fitting = asked;
    }

    /** Where the host's keyboard goes. */
    public final KeyListener keys() {
        if (keys == null) {
            keys = new DeadCaret(player().input());
        }
        return keys;
    }

    public final void open(Content content) {
        load(() -> session.open(content));
    }

    public final void openBundled(String name) {
        load(() -> session.openBundled(name));
    }

    public final void openDefault() {
        load(session::openDefault);
    }

    /** Brings back a recovery copy, as a program that has no file yet. It is not run. */
    public final void recover(Path file) {
        String text = HostFiles.text(file);
        keepProgram();
        document.replace(text, Document.Origin.NONE);
        keeper.noteRecovered();
        send();
    }

    /** Begins a program that is in no file yet, such as a scanned one, and runs {@code then} before the machine has it. */
    public final void begin(String text, String name, Runnable then) {
        keepProgram();
        document.begin(text, name);
        then.run();
        if (text.isEmpty()) {
            reset();
        } else {
            send();
        }
    }

    /** Puts the document in the machine. */
    final void send() {
        load(() -> take(documentAsContent()));
    }

    public final void run() {
        requireText(document.text().string());
        send();
        hint = "";
        start();
    }

    public void toggleBreakpoint(String line) {
        session.debugger().toggle(line);
    }

    /** What Export takes: the file as it was opened, with all else that it holds, unless the text has changed. */
    public final Content exportable() {
        keepProgram();
        return session.opened()
                .filter(content -> ProgramKeeper.textOf(content).isEmpty()
                        && document.isSaved()
                        && (content instanceof Content.Image
                                || document.origin()
                                        .file()
                                        .equals(content.source().file())))
                .map(Station::readAgain)
                .orElseGet(() -> {
                    programText();
                    return documentAsContent();
                });
    }

    /** The machine may open it without disturbing the document. */
    final Content documentAsContent() {
        Document.Origin origin = document.origin();
        byte[] bytes = document.text().string().getBytes(StandardCharsets.UTF_8);
        Content content =
                contentOf(new Source(origin.name().isEmpty() ? suggestedName() : origin.name(), origin.file(), bytes));
        keeper.expect(content);
        return content;
    }

    static Content readAgain(Content content) {
        return content.source().file().map(Recogniser::read).orElse(content);
    }

    public final void reset() {
        load(session::power);
    }

    public void paste(String text) {
        if (text.length() > HostFiles.MAX_LISTING_BYTES) {
            throw new InputException("the clipboard holds more than the limit of 1 MB; copy only the listing");
        }
        keepProgram();
        session.paste(text);
    }

    public String programText() {
        keepProgram();
        return requireText(document.text().string());
    }

    private static String requireText(String text) {
        if (text.isBlank()) {
            throw new InputException("there is no program in memory; type or open one first");
        }
        return text;
    }

    /** Where the program is, or else the home folder, which is made for it. */
    public final Path folder() {
        return document.origin().file().map(file -> file.resolveSibling("")).orElseGet(() -> {
            around.home().toFile().mkdirs();
            return around.home();
        });
    }

    /** The name to offer when the program is saved. */
    public final String suggestedName() {
        String name = document.origin().name();
        return (name.isEmpty() ? "program" : FileNames.stem(name)) + extension;
    }

    public final void saveProgram(Path name) {
        Path file = FileNames.of(name).contains(".") || Files.exists(name) ? name : Path.of(name + extension);
        String text = programText();
        Optional<Content> there = document.origin()
                .file()
                .filter(file::equals)
                .filter(Files::exists)
                .map(Recogniser::read);
        session.writer().write(file, encode(text, there));
        keeper.noteSaved(text, new Document.Origin(FileNames.of(file), Optional.of(file)));
        tell("Saved " + file);
    }

    /** What closing now would lose. */
    final List<Loss> losses() {
        keepProgram();
        List<Loss> losses = new ArrayList<>();
        if (!document.isSaved() && !(remembers() && document.isSent())) {
            String name = document.origin().name();
            String what = name.isEmpty()
                    ? "The " + machineName() + "'s program is not saved."
                    : name + " has changes that are not saved.";
            losses.add(new Loss(session.kind(), what + (keeper.hasCopy() ? " A recovery copy is kept." : ""), true));
        }
        session.unwritten().ifPresent(why -> losses.add(new Loss(session.kind(), why, false)));
        return losses;
    }

    /** Does something once the machine has had the keys that are on their way, or at once if its time stands still. */
    public final void afterKeys(Runnable work) {
        afterKeys.add(work, session.machine().timeMicros());
    }

    private StateSlots slots() {
        String model = modelName().toLowerCase(Locale.ROOT).replaceAll("^(cpc|hp)|\\W", "");
        return new StateSlots(
                around.data().resolve("states"), session.kind().name().toLowerCase(Locale.ROOT), model);
    }

    public final void saveState(int slot) {
        requireMediaAtRest();
        slots().save(slot, session.machine(), session.writer());
        tell("Saved the state in slot " + slot);
    }

    public final void restoreState(int slot) {
        requireMediaAtRest();
        keepProgram();
        slots().restore(slot, session);
        player().afterJump();
        // A paused machine would not show it.
        player().goOn();
        tell("Went back to the state in slot " + slot);
    }

    /** Says what the user may want to do now that something has been loaded. */
    final void welcome() {
        keepProgram();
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
    public void countKey() {
        hint = ++keysSinceHint >= HINT_KEYS ? "" : hint;
    }

    private void afterSlice() {
        keeper.afterSlice();
        afterKeys.afterSlice(session.machine().timeMicros(), player().isTyping());
    }

    final View view(Motion motion) {
        if (motion != Motion.RUNNING || viewedAtMicros == session.machine().timeMicros()) {
            keeper.afterSlice();
            afterKeys.runAll();
        }
        viewedAtMicros = session.machine().timeMicros();

        return new View(
                session.kind(),
                machineName(),
                fitting,
                FileCheck.suiting(session),
                document,
                document.origin().name(),
                media(),
                hint,
                display(),
                motion,
                runState(),
                session.activity(),
                camera.recording(),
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
        player().input().clear();
        player().forgetHistory();
        keepProgram();
        loader.run();
        welcome();
    }

    public final void keepProgram() {
        keeper.keep();
    }

    /** Copies the text as it is, and asks nothing of a machine that may be busy. */
    public final void keepCopy() {
        keeper.keepCopy();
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
