package typein.runner.hp;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import typein.hp.model.Memory;
import typein.hp.model.MemoryMerge;
import typein.hp.model.ModeSettings;
import typein.machine.InputException;
import typein.machine.text.TextDecoder;
import typein.runner.files.FileNames;
import typein.runner.files.Host;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;

/**
 * Gives each open calculator a memory file of its own, by a lock. One that cannot have the main file, or cannot hold all
 * of it, works in a branch: NAME.2, with what it started from in NAME.2.start. Once neither file is in use, what it
 * changed joins the main memory.
 */
final class Branches {
    static final int MAX_BYTES = 64 << 10;
    private static final int MAX_CALCULATORS = 100;

    private final Path main;
    private final Optional<MemoryFormat> format;
    private final Consumer<String> notes;
    private @Nullable Closeable lock;

    /** With no format, as with the user's own ROM, branches never join. */
    Branches(Path main, Optional<MemoryFormat> format, Consumer<String> notes) {
        this.main = main;
        this.format = format;
        this.notes = notes;
    }

    static Path startOf(Path branch) {
        return FileNames.suffixed(branch, ".start");
    }

    static boolean holdsSomething(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    /** Takes the first file that no other calculator has, or throws an {@link InputException} with the reason. */
    Path take() {
        if (Files.exists(main) && !Files.isRegularFile(main)) {
            throw new InputException(main + ": this is not an ordinary file");
        }
        Path file = lockFirst(any -> true);
        if (file.equals(main)) {
            joinAll();
        } else {
            notes.accept(main + ": another calculator is using it, so this one keeps its memory in " + file
                    + " until both have closed");
        }
        return file;
    }

    /** Takes a new branch in place of the file that was taken. */
    Path fork() {
        return lockFirst(file -> !file.equals(main) && !Files.exists(file));
    }

    /** Lets go, and joins whatever no other calculator has. */
    void close() {
        if (lock != null) {
            unlock();
            whileLocked(main, this::joinAll);
        }
    }

    void unlock() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            notes.accept(main + ": cannot be unlocked; it will be when Typein ends");
        }
        lock = null;
    }

    private Path lockFirst(Predicate<Path> wanted) {
        unlock();
        try {
            Files.createDirectories(main.toAbsolutePath().resolveSibling(""));
            for (int number = 1; number <= MAX_CALCULATORS; number++) {
                Path file = numbered(number);
                lock = wanted.test(file) ? tryLock(file) : null;
                if (lock != null) {
                    return file;
                }
            }
        } catch (IOException e) {
            throw new InputException(main + ": its folder cannot be written", e);
        }
        throw new InputException(main + ": too many calculators use it");
    }

    private void joinAll() {
        for (int number = 2; number <= MAX_CALCULATORS; number++) {
            Path branch = numbered(number);
            if (format.isPresent() && holdsSomething(branch)) {
                whileLocked(branch, () -> join(branch, format.orElseThrow()));
            }
        }
    }

    /** Both are locked. A file that cannot be read or written leaves all as it is. */
    private void join(Path branch, MemoryFormat layout) {
        Function<Path, Memory> read =
                file -> HostFiles.decode(file, MAX_BYTES, layout.reader().compose(TextDecoder::decode));
        try {
            Memory second = read.apply(branch);
            Memory start = Files.exists(startOf(branch))
                    ? read.apply(startOf(branch))
                    : Memory.cleared(second.model(), ModeSettings.CLEARED);
            MemoryMerge merge = new MemoryMerge(start, Files.exists(main) ? read.apply(main) : start, second);
            byte[] merged = layout.writer().apply(merge.merged()).getBytes(StandardCharsets.UTF_8);
            new HostWriter(notes).update(main, now -> new HostWriter.Version(merged, true));
            if (merge.leavesSomethingOut()) {
                new HostWriter(kept -> notes.accept(main + ": not all of another calculator's work could join it, so "
                                + kept + "; open that with --state"))
                        .remove(branch);
            }
            Files.deleteIfExists(branch);
            Files.deleteIfExists(startOf(branch));
        } catch (InputException | IOException e) {
            notes.accept(branch + " holds another calculator's work, which cannot join " + main.getFileName() + " ("
                    + e.getMessage() + "); open it with --state");
        }
    }

    /** Does nothing if another calculator has the file: that one will do it as it closes. */
    private void whileLocked(Path file, Runnable action) {
        try (Closeable held = tryLock(file)) {
            if (held != null) {
                action.run();
            }
        } catch (IOException e) {
            notes.accept(file + ": cannot be locked (" + HostFiles.reason(e) + "), so it is left as it is");
        }
    }

    private Path numbered(int number) {
        return number == 1 ? main : FileNames.suffixed(main, "." + number);
    }

    private static @Nullable Closeable tryLock(Path file) throws IOException {
        Path real = Files.exists(file)
                ? file.toRealPath()
                : file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
        return Host.CURRENT.tryLock(FileNames.suffixed(real, ".lock")).orElse(null);
    }
}
