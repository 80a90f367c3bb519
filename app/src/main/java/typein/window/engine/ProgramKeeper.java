package typein.window.engine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import typein.hp.listing.CalculatorListing;
import typein.hp.model.Program;
import typein.machine.InputException;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.Format;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;
import typein.window.editor.Document;
import typein.window.store.RecentFiles;
import typein.window.store.RecoveryCopies;
import typein.window.store.Settings;

/** Keeps a document and a machine's memory one program, and sees that what the user has made of it has a copy. */
final class ProgramKeeper {
    /** The file that the machine has just used, which holds the program that is in its memory. */
    record Filed(Content content, boolean saved) {}

    private static final long LOOK_EVERY_MICROS = 200_000;
    private static final int MOST_LOOKS_FOR_FILE = 15;
    private static final int COPIES_TO_RECALL = 5;
    private static final int LARGEST_TO_RECALL = 64 << 10;

    private final MachineSession session;
    private final Station station;
    private final Document document;
    private final RecoveryCopies copies;
    private final Settings settings;
    private final RecentFiles recent;
    private final Settings.Text lastOffered;
    private Optional<Content> opened = Optional.empty();
    private Optional<Content> sending = Optional.empty();

    /** How many more times to look for the file that the machine has used. A tape's is written a little later. */
    private int looksForFile;

    private boolean wasWaiting;
    private long lookedAtMicros;
    /** The listing at the last look. */
    private String glimpsed = "";

    private @Nullable Object copiedEdition;
    private String failure = "";

    ProgramKeeper(Station station, RecoveryCopies copies) {
        this.station = station;
        this.copies = copies;
        session = station.session();
        document = station.document();
        settings = station.around.settings();
        recent = new RecentFiles(settings);
        lastOffered =
                session.kind() == MachineKind.CPC ? Settings.Text.OFFERED_CPC_COPY : Settings.Text.OFFERED_HP32S_COPY;
        // It may come from the model that this one replaces.
        copies.noteLoaded(document.text().string());
    }

    /** A machine that is not waiting may be half way through a change, so its program counts once it stands still. */
    void afterSlice() {
        long now = session.machine().timeMicros();
        boolean waiting = session.machine().isWaitingForKey();
        looksForFile = station.isAtMedia() ? MOST_LOOKS_FOR_FILE : looksForFile;
        boolean wasAtMedia = looksForFile > 0;
        if (!session.opened().equals(opened) || (wasAtMedia && waiting && !wasWaiting)) {
            keep();
        } else if (Math.abs(now - lookedAtMicros) >= LOOK_EVERY_MICROS
                && session.activity().isEmpty()) {
            lookedAtMicros = now;
            String before = glimpsed;
            glimpsed = session.programText();
            if (waiting || (glimpsed.equals(before) && (wasAtMedia || !document.knows(glimpsed)))) {
                keep();
            }
        }
        wasWaiting = waiting;
    }

    /** Brings the document and its copy up to date. */
    void keep() {
        keepCopy();
        if (session.isOpening()) {
            return;
        }
        String listing = session.programText();
        Optional<Filed> filed = looksForFile > 0 || !document.knows(listing) ? station.takeFiled() : Optional.empty();
        looksForFile = filed.isPresent() ? 0 : Math.max(0, looksForFile - 1);
        boolean fresh = !session.opened().equals(opened);
        opened = session.opened();
        Optional<Content> loaded = opened.filter(content -> fresh)
                .or(() -> filed.filter(it -> !it.saved()).map(Filed::content));
        if (loaded.isPresent()) {
            adopt(loaded.get(), listing);
        } else if (session.kind() == MachineKind.HP32S
                && document.text().string().isEmpty()
                && !document.knows(listing)) {
            recall(listing);
        } else {
            document.follow(listing);
            copy(copies::keep);
            filed.ifPresent(
                    it -> noteSaved(document.isSent() ? document.text().string() : listing, originOf(it.content())));
        }
    }

    /** A large edit in the pane begins a new copy too. The old one is not offered, since Undo brings it back. */
    void keepCopy() {
        List<RecoveryCopies.Copy> before = copies.earlier();
        boolean edited = document.edition().equals(copiedEdition);
        copy(copies::keep);
        if (edited && copies.earlier().size() > before.size()) {
            markOffered(copies.earlier().get(0).file());
        }
    }

    /** What the machine opens next is the document's own text. */
    void expect(Content content) {
        sending = Optional.of(content);
    }

    /** The document is a copy's text, and needs no second one until it changes. */
    void noteRecovered() {
        copy(copies::noteLoaded);
    }

    void noteSaved(String text, Document.Origin as) {
        document.noteSaved(text, as);
        as.file().ifPresent(recent::add);
        if (document.isSaved()) {
            copies.noteSaved().ifPresent(this::markOffered);
        }
    }

    /** The newest copy, once, unless the document still is that program. */
    Optional<Path> takeOffer() {
        Optional<Path> offer = copies.newestOtherThan(document.text().string())
                .filter(file -> FileNames.of(file).compareTo(settings.get(lastOffered)) > 0);
        offer.ifPresent(this::markOffered);
        return offer;
    }

    List<RecoveryCopies.Copy> recoverable() {
        return copies.earlier();
    }

    /** Whether the copy is up to date. */
    boolean hasCopy() {
        return failure.isEmpty();
    }

    /** Only a plain text or a program's own file can be saved to. */
    static Document.Origin originOf(Content content) {
        Source source = content.source();
        boolean program = content instanceof Content.Stored || Format.of(source.bytes()) == Format.TEXT;
        return new Document.Origin(source.shortName(), source.file().filter(file -> program));
    }

    /** The text of a listing, as its author laid it out. */
    static Optional<String> textOf(Content content) {
        if (content instanceof Content.CalculatorText program) {
            return Optional.of(program.text());
        }
        return content instanceof Content.BasicText text
                        && Format.of(text.source().bytes()) != Format.RTF
                ? Optional.of(text.text())
                : Optional.empty();
    }

    /** A calculator remembers its program but not the comments, which a recent file or copy of that program still has. */
    private void recall(String listing) {
        Program program = CalculatorListing.read(listing).program();
        List<Path> files = recent.all();
        Optional<Content.CalculatorText> found = Stream.concat(
                        files.stream(),
                        copies.earlier().stream().map(RecoveryCopies.Copy::file).limit(COPIES_TO_RECALL))
                .flatMap(ProgramKeeper::calculatorText)
                .filter(it -> CalculatorListing.read(it.text()).program().equals(program))
                .findFirst();
        String text = found.map(Content.CalculatorText::text).orElse(listing);
        Optional<Content.CalculatorText> own =
                found.filter(it -> it.source().file().filter(files::contains).isPresent());
        document.replace(text, own.map(ProgramKeeper::originOf).orElse(Document.Origin.NONE));
        copy(copies::noteLoaded);
        document.noteSent(text, listing);
    }

    private static Stream<Content.CalculatorText> calculatorText(Path file) {
        try {
            return Files.isRegularFile(file)
                            && file.toFile().length() <= LARGEST_TO_RECALL
                            && Recogniser.read(file) instanceof Content.CalculatorText text
                    ? Stream.of(text)
                    : Stream.empty();
        } catch (InputException e) {
            return Stream.empty();
        }
    }

    private void adopt(Content content, String listing) {
        String text = textOf(content).orElse(listing);
        content.source().file().ifPresent(recent::add);
        if (sending.filter(content::equals).isEmpty()) {
            boolean isProgram = !text.isEmpty() || !(content instanceof Content.Image);
            document.replace(text, isProgram ? originOf(content) : Document.Origin.NONE);
            copy(copies::noteLoaded);
        }
        document.noteSent(listing.isEmpty() ? "" : text, listing);
    }

    /** One that cannot be written must not stop the user. */
    private void copy(Consumer<String> how) {
        try {
            copiedEdition = document.edition();
            how.accept(document.text().string());
            failure = "";
        } catch (InputException e) {
            if (failure.isEmpty()) {
                failure = "no recovery copy was kept: " + e.getMessage();
                session.note(failure);
            }
        }
    }

    private void markOffered(Path copy) {
        settings.set(lastOffered, FileNames.of(copy));
    }
}
