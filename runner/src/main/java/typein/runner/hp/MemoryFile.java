package typein.runner.hp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import typein.hp.model.Memory;
import typein.machine.InputException;
import typein.machine.text.TextDecoder;
import typein.runner.files.Content;
import typein.runner.files.Format;
import typein.runner.files.Host;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;

/**
 * Keeps a calculator's memory and its file in step. Whatever goes wrong with the file is a note, never a reason not to
 * start, and contents that were not read are never written over.
 */
final class MemoryFile {
    private static final long SAVE_INTERVAL_NANOS = 500_000_000;
    private static final Pattern MEMORY_ROW = Pattern.compile("(?m)^\\W*+(typein|model|line|variable|rom|crc)\\b");

    private final CalculatorSession session;
    private final Path main;
    private final Optional<MemoryFormat> format;
    private final Branches branches;

    /** This calculator's own, once it has needed one. */
    private @Nullable Path file;

    /** Memory as it was when last read or written. Null until the calculator is first used. */
    private @Nullable String saved;

    /** What the file held then. */
    private byte[] known = new byte[0];

    /** Why the next save must first set the file aside. Null while what it holds lives on in the calculator. */
    private @Nullable String disowned = "this calculator started with cleared memory";

    /** What a new branch started from, until that is written. */
    private Optional<String> start = Optional.empty();

    private Optional<String> failure = Optional.empty();
    private boolean writable = true;
    private long savedNanos;

    MemoryFile(CalculatorSession session, Path main, Optional<MemoryFormat> format) {
        this.session = session;
        this.main = main;
        this.format = format;
        branches = new Branches(main, format, session::note);
    }

    /**
     * Brings back the memory of last time, unless the calculator has been used already, and says whether it has. A second
     * calculator starts from the first one's.
     */
    boolean recall() {
        if (saved != null) {
            return false;
        }
        saved = session.memoryText();
        Path source = Branches.holdsSomething(file()) ? file() : main;
        try {
            if (Branches.holdsSomething(source)) {
                HostFiles.use(source, Branches.MAX_BYTES, bytes -> {
                    String text = TextDecoder.decode(bytes);
                    Optional<String> part = format.flatMap(layout -> partToHold(layout, text));
                    restore(part.orElse(text), bytes);
                    part.ifPresent(any -> moveTo(branches::fork));
                    start = Optional.of(part.orElse(text)).filter(any -> !file().equals(source));
                });
            }
        } catch (InputException e) {
            setAside(e.getMessage());
        }
        return disowned == null;
    }

    /** Empty if this calculator can hold all of it. */
    private Optional<String> partToHold(MemoryFormat layout, String text) {
        Memory whole = layout.reader().apply(text);
        Memory part = session.reduced(whole);
        if (whole.holdsMoreThan(part)) {
            session.note(file() + ": an HP-" + part.model().modelName() + " cannot hold its "
                    + (part.program().equals(whole.program()) ? "equations" : "programs")
                    + "; they are there again when you start an HP-"
                    + whole.model().modelName());
        }
        return Optional.of(part)
                .filter(any -> !part.withModel(whole.model()).equals(whole))
                .map(layout.writer());
    }

    /** Reads an edit made on the host. If memory has changed too, the next save keeps the edit as a backup instead. */
    void refresh() {
        saved = saved == null ? session.memoryText() : saved;
        if (writable && disowned == null && session.machine().isWaitingForKey() && Branches.holdsSomething(file())) {
            try {
                byte[] now = HostFiles.read(file(), Branches.MAX_BYTES);
                if (!Arrays.equals(now, known) && !hasChanged()) {
                    restore(TextDecoder.decode(now), now);
                    session.note(file() + " was changed, so the calculator has read it again");
                }
            } catch (InputException e) {
                // It is half written or damaged, and the next save keeps it as a backup.
            }
        }
    }

    private void restore(String text, byte[] held) {
        session.restoreMemory(text);
        saved = session.memoryText();
        known = held;
        disowned = null;
    }

    /** Between slices, of which there are far too many to save after each. */
    void keepUp() {
        if (saved == null || Host.CURRENT.nanoTime() - savedNanos > SAVE_INTERVAL_NANOS) {
            refresh();
            save();
        }
    }

    boolean hasChanged() {
        return !session.memoryText().equals(saved);
    }

    /** The next save keeps what the file holds now under another name. */
    void disown(String reason) {
        disowned = reason;
    }

    /** Writes memory if it has changed since the calculator was first used. */
    void save() {
        savedNanos = Host.CURRENT.nanoTime();
        String text = session.memoryText();
        saved = saved == null ? text : saved;
        if (text.equals(saved) || !writable) {
            return;
        }
        if (disowned != null) {
            setAside(file() + ": " + disowned);
        }
        if (writable) {
            write(text);
        }
    }

    private void write(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        try {
            start.ifPresent(first -> session.writer()
                    .update(Branches.startOf(file()), now -> new HostWriter.Version(first.getBytes(UTF_8), true)));
            start = Optional.empty();
            session.writer().update(file(), known, bytes);
            saved = text;
            known = bytes;
            disowned = null;
            failure = Optional.empty();
        } catch (InputException e) {
            if (failure.isEmpty()) {
                session.note("the calculator's memory is not being kept: " + e.getMessage());
            }
            failure = Optional.of(e.getMessage());
        }
    }

    /** Why memory is not in the file, after one more try. */
    Optional<String> unwritten() {
        save();
        return failure.filter(any -> hasChanged()).map(reason -> "the calculator's memory was not kept: " + reason);
    }

    void close() {
        save();
        writable = false;
        branches.close();
    }

    /** A file of another kind stays where it is, and then no memory is kept. */
    private void setAside(String reason) {
        if (!Branches.holdsSomething(file()) || !writable) {
            return;
        }
        Optional<String> kind = otherKind();
        if (kind.isPresent()) {
            branches.unlock();
            giveUp(file() + ": this file holds " + kind.get());
            return;
        }
        try {
            new HostWriter(kept -> session.note(reason + ", so it is set aside; " + kept)).remove(file());
        } catch (InputException e) {
            giveUp(reason + ", and the file cannot be renamed");
        }
    }

    /** What the file is, if it is plainly no memory, not even a damaged one. */
    private Optional<String> otherKind() {
        try {
            Format kind = HostFiles.formatOf(file());
            if (kind != Format.TEXT) {
                return Optional.of(kind).filter(any -> kind != Format.DATA).map(Format::description);
            }
            boolean isListing = !MEMORY_ROW.matcher(HostFiles.text(file())).find()
                    && !(Recogniser.read(file()) instanceof Content.BasicText text && !text.isListing());
            return isListing ? Optional.of("a listing") : Optional.empty();
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private Path file() {
        if (file == null) {
            file = main;
            moveTo(branches::take);
        }
        return file;
    }

    private void moveTo(Supplier<Path> locked) {
        try {
            file = locked.get();
        } catch (InputException e) {
            giveUp(e.getMessage());
        }
    }

    private void giveUp(String reason) {
        writable = false;
        failure = Optional.of(reason);
        session.note(reason + ", so the calculator's memory is not being kept; name another file with --state");
    }
}
