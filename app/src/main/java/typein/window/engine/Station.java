package typein.window.engine;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import typein.machine.InputException;
import typein.machine.text.LineEnds;
import typein.runner.check.FileCheck;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;
import typein.runner.play.Motion;
import typein.runner.play.Player;
import typein.runner.record.Recorder;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.editor.Document;
import typein.window.store.DatedFiles;
import typein.window.store.RecoveryCopies;
import typein.window.store.StateSlots;

/** One machine in the window, and what the user can do to it. Only the emulation thread may touch it. */
public abstract class Station implements AutoCloseable {
    /**
     * Something that closing the window would lose.
     *
     * @param isProgram whether saving the machine's program would keep it
     */
    public record Loss(MachineKind kind, String text, boolean isProgram) {}

    /** A user who has typed or clicked this many keys has followed the hint, or does not want it. */
    private static final int HINT_KEYS = 2;

    final Surroundings around;
    final Recorder recorder;
    /** What this machine was asked for as. */
    Fitting fitting = Fitting.AUTOMATIC;

    private final MachineSession session;
    private final Camera camera;
    private final ProgramKeeper keeper;
    private final Document document;
    private final AfterKeys afterKeys = new AfterKeys();
    private long viewedAtMicros = -1;
    private String hint = "";
    private int keysSinceHint;

    Station(MachineSession session, Surroundings around, Document document) {
        this.session = session;
        this.around = around;
        this.document = document;
        recorder = Recorder.attach(session);
        camera = new Camera(session, recorder, around.captures(), this::tell);
        keeper = new ProgramKeeper(
                this, new RecoveryCopies(new DatedFiles(around.data().resolve("recovery")), extension()));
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

    /** Whether the listing pane says this already. */
    boolean isInPane(String note) {
        return false;
    }

    /** Takes over the program and breakpoints of the model before it, or with no program what it held last time. */
    void inherit(Station old) {
        RunState.breakpointsOf(old.session).forEach(session.debugger()::toggle);
        if (!document.text().string().isBlank()) {
            send();
        } else if (remembers()) {
            openDefault();
        }
    }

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

    /** What Export takes: the file as it was opened, with all else that it holds, unless the text has changed. */
    public final Content exportable() {
        keepProgram();
        Content opened = session.opened()
                .filter(it -> ProgramKeeper.textOf(it).isEmpty())
                .orElse(null);
        if (opened != null
                && document.isSaved()
                && (opened instanceof Content.Image
                        || document.origin().file().equals(opened.source().file()))) {
            return readAgain(opened);
        }
        // It refuses if there is none.
        programText();
        return documentAsContent();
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
        return (name.isEmpty() ? "program" : FileNames.stem(name)) + extension();
    }

    private String extension() {
        return session.kind() == MachineKind.CPC ? ".bas" : ".hp32s";
    }

    public final void saveProgram(Path name) {
        Path file = FileNames.of(name).contains(".") || Files.exists(name) ? name : Path.of(name + extension());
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

    public final void saveState(int slot) {
        requireMediaAtRest();
        new StateSlots(around.data(), session, modelName()).save(slot);
        tell("Saved the state in slot " + slot);
    }

    public final void restoreState(int slot) {
        requireMediaAtRest();
        keepProgram();
        new StateSlots(around.data(), session, modelName()).restore(slot);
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
        hint = motion == Motion.STOPPED ? "" : hint; // A step has started the program.

        return new View(
                session.kind(),
                machineName(),
                fitting,
                FileCheck.suiting(session),
                document,
                media(),
                hint,
                display(),
                motion,
                player().speed(),
                runState(),
                session.activity(),
                camera.recording(),
                keeper.recoverable());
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
