package typein.runner.hp;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import typein.hp.model.Memory;
import typein.machine.InputException;
import typein.machine.text.TextDecoder;
import typein.runner.files.Content;
import typein.runner.files.FileNames;
import typein.runner.files.Format;
import typein.runner.files.Host;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;

/**
 * The file that continuous memory lives in. Whatever goes wrong with it is a note, never a reason not to start, and
 * contents that were not read are never written over. A lock gives each open calculator a file of its own; see
 * {@link Branches}.
 */
final class MemoryFile {
    static final int MAX_BYTES = 64 << 10;
    private static final int MAX_CALCULATORS = 100;
    private static final Pattern MEMORY_ROW = Pattern.compile("(?m)^\\W*+(typein|model|line|variable|rom|crc)\\b");

    private final Path wanted;
    private final Optional<MemoryFormat> format;
    private final HostWriter writer;
    private final Consumer<String> notes;
    private Path file;
    private @Nullable Closeable lock;
    private byte[] known = new byte[0];
    private boolean claimed;
    private boolean isForeign;
    private boolean writable = true;
    private Optional<String> failure = Optional.empty();
    private String whySetAside = "this calculator started with cleared memory";

    /** What a new branch started from, until that is written. */
    private Optional<byte[]> start = Optional.empty();

    /** Whether what the file holds has been read, or written, by this calculator. */
    private boolean ours;

    /** With no format, as with the user's own ROM, branches never join. */
    MemoryFile(Path file, Optional<MemoryFormat> format, HostWriter writer, Consumer<String> notes) {
        this.format = format;
        this.writer = writer;
        this.wanted = file;
        this.file = file;
        this.notes = notes;
    }

    Path folder() {
        return wanted.toAbsolutePath().resolveSibling("");
    }

    /**
     * Hands the text to {@code reader}, and says whether it took it. A second calculator starts from the first one's.
     *
     * @param reduce gives as much of a memory as this calculator can hold
     */
    boolean load(Consumer<String> reader, UnaryOperator<Memory> reduce) {
        claim();
        Path source = holdsSomething(file) ? file : wanted;
        if (!holdsSomething(source) || isForeign) {
            return false;
        }
        try {
            HostFiles.use(source, MAX_BYTES, bytes -> {
                String text = TextDecoder.decode(bytes);
                Optional<String> reduced = format.flatMap(layout -> reduced(layout, text, reduce));
                reader.accept(reduced.orElse(text));
                known = bytes;
                if (reduced.isPresent()) {
                    lockFreeFile(2, true);
                }
                if (!file.equals(source)) {
                    start = Optional.of(reduced.orElse(text).getBytes(StandardCharsets.UTF_8));
                }
            });
            ours = true;
        } catch (InputException e) {
            setAside(e.getMessage());
        }
        return ours;
    }

    private Optional<String> reduced(MemoryFormat layout, String text, UnaryOperator<Memory> reduce) {
        Memory whole = layout.reader().apply(text);
        Memory part = reduce.apply(whole);
        if (part.withModel(whole.model()).equals(whole)) {
            return Optional.empty();
        }
        if (whole.holdsMoreThan(part)) {
            notes.accept(file + ": an HP-" + part.model().modelName() + " cannot hold its "
                    + (part.program().equals(whole.program()) ? "equations" : "programs")
                    + "; they are there again when you start an HP-"
                    + whole.model().modelName());
        }
        return Optional.of(layout.writer().apply(part));
    }

    /** Hands the text to {@code reader} if it has been changed on the host, and says whether it took it. */
    boolean reload(Consumer<String> reader) {
        try {
            byte[] now = ours && holdsSomething(file) ? HostFiles.read(file, MAX_BYTES) : known;
            if (Arrays.equals(now, known)) {
                return false;
            }
            reader.accept(TextDecoder.decode(now));
            known = now;
            notes.accept(file + " was changed, so the calculator has read it again");
            return true;
        } catch (InputException e) {
            return false; // It is half written or damaged, and the next save keeps it as a backup.
        }
    }

    /** The next save keeps what the file holds now under another name. */
    void disown(String reason) {
        ours = false;
        whySetAside = reason;
    }

    /** Whether the text is now safe. */
    boolean save(String text) {
        claim();
        if (!ours) {
            setAside(file + ": " + whySetAside);
        }
        if (!writable) {
            return false;
        }
        try {
            start.ifPresent(bytes -> writer.update(Branches.startOf(file), now -> new HostWriter.Version(bytes, true)));
            start = Optional.empty();
            writer.update(file, known, text.getBytes(StandardCharsets.UTF_8));
            known = text.getBytes(StandardCharsets.UTF_8);
            ours = true;
            failure = Optional.empty();
        } catch (InputException e) {
            if (failure.isEmpty()) {
                notes.accept("the calculator's memory is not being kept: " + e.getMessage());
            }
            failure = Optional.of(e.getMessage());
        }
        return failure.isEmpty();
    }

    /** Why the last save failed, if it did. */
    Optional<String> failure() {
        return failure;
    }

    void close() {
        boolean held = lock != null;
        unlock();
        if (held && format.isPresent()) {
            whileLocked(wanted, this::joinBranches);
        }
    }

    private void unlock() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            notes.accept(file + ": cannot be unlocked; it will be when Typein ends");
        }
        lock = null;
    }

    private void joinBranches() {
        for (int number = 2; number <= MAX_CALCULATORS; number++) {
            Path branch = numbered(number);
            if (holdsSomething(branch)) {
                format.ifPresent(layout -> whileLocked(branch, () -> new Branches(wanted, layout, notes).join(branch)));
            }
        }
    }

    /** Does nothing if another calculator has the file: that one will do it as it closes. */
    private void whileLocked(Path which, Runnable action) {
        try (Closeable held = tryLock(which).orElse(null)) {
            if (held != null) {
                action.run();
            }
        } catch (IOException e) {
            notes.accept(which + ": cannot be locked (" + HostFiles.reason(e) + "), so it is left as it is");
        }
    }

    private void setAside(String reason) {
        if (writable && holdsSomething(file)) {
            try {
                new HostWriter(kept -> notes.accept(reason + ", so it is set aside; " + kept)).remove(file);
            } catch (InputException e) {
                giveUp(reason + ", and the file cannot be renamed");
            }
        }
    }

    private void claim() {
        if (claimed) {
            return;
        }
        claimed = true;
        if (Files.exists(wanted) && !Files.isRegularFile(wanted)) {
            giveUp(wanted + ": this is not an ordinary file");
            return;
        }
        Optional<String> other = otherKind();
        if (other.isPresent()) {
            isForeign = true;
            giveUp(wanted + ": this file holds " + other.get());
            return;
        }
        lockFreeFile(1, false);
        if (lock != null && file.equals(wanted)) {
            joinBranches();
        } else if (lock != null) {
            notes.accept(wanted + ": another calculator is using it, so this one keeps its memory in " + file
                    + " until both have closed");
        }
    }

    /** What the file is, if it is plainly no memory, not even a damaged one. */
    private Optional<String> otherKind() {
        try {
            Format kind = holdsSomething(wanted) ? HostFiles.formatOf(wanted) : Format.DATA;
            if (kind != Format.TEXT) {
                return Optional.of(kind).filter(any -> kind != Format.DATA).map(Format::description);
            }
            String text = TextDecoder.decode(HostFiles.read(wanted, HostFiles.MAX_LISTING_BYTES));
            return !MEMORY_ROW.matcher(text).find() && isListing(Recogniser.read(wanted))
                    ? Optional.of("a listing")
                    : Optional.empty();
        } catch (InputException e) {
            return Optional.empty(); // Reading it as memory will say why not.
        }
    }

    private static boolean isListing(Content content) {
        return !(content instanceof Content.BasicText text) || text.isListing();
    }

    private void lockFreeFile(int first, boolean mustBeNew) {
        unlock();
        try {
            Files.createDirectories(folder());
            for (int number = first; lock == null && number <= MAX_CALCULATORS; number++) {
                file = numbered(number);
                lock = mustBeNew && Files.exists(file) ? null : tryLock(file).orElse(null);
            }
            if (lock == null) {
                giveUp(wanted + ": too many calculators use it");
            }
        } catch (IOException e) {
            giveUp(wanted + ": its folder cannot be written");
        }
    }

    private Path numbered(int number) {
        return number == 1 ? wanted : FileNames.suffixed(wanted, "." + number);
    }

    private Optional<Closeable> tryLock(Path which) throws IOException {
        Path real =
                Files.exists(which) ? which.toRealPath() : folder().toRealPath().resolve(which.getFileName());
        return Host.CURRENT.tryLock(FileNames.suffixed(real, ".lock"));
    }

    private void giveUp(String reason) {
        writable = false;
        failure = Optional.of(reason);
        notes.accept(reason + ", so the calculator's memory is not being kept; name another file with --state");
    }

    private static boolean holdsSomething(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }
}
