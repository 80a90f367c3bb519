package typein.runner.hp;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.machine.text.TextDecoder;
import typein.runner.files.Host;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;

/**
 * The file that continuous memory lives in. Whatever goes wrong with it is a note, never a reason not to start, and
 * contents that were not read are never written over. A lock gives each open calculator a file of its own.
 */
final class MemoryFile {
    private static final int MAX_BYTES = 64 << 10;
    private static final int MAX_CALCULATORS = 100;

    private final Path wanted;
    private final HostWriter writer;
    private final Consumer<String> notes;
    private Path file;
    private @Nullable Closeable lock;
    private byte[] known = new byte[0];
    private boolean claimed;
    private boolean writable = true;
    private boolean failing;

    /** Whether what the file holds has been read, or written, by this calculator. */
    private boolean ours;

    MemoryFile(Path file, HostWriter writer, Consumer<String> notes) {
        this.writer = writer;
        this.wanted = file;
        this.file = file;
        this.notes = notes;
    }

    Path folder() {
        return wanted.toAbsolutePath().resolveSibling("");
    }

    /** Hands the text to {@code reader}, and says whether it took it. A second calculator starts from the first one's. */
    boolean load(Consumer<String> reader) {
        claim();
        Path source = holdsSomething(file) ? file : wanted;
        if (!holdsSomething(source)) {
            return false;
        }
        try {
            HostFiles.use(source, MAX_BYTES, bytes -> {
                reader.accept(TextDecoder.decode(bytes));
                known = bytes;
            });
            ours = true;
        } catch (InputException e) {
            setAside(String.valueOf(e.getMessage()));
        }
        return ours;
    }

    /** The next save keeps what the file holds now under another name. */
    void disown() {
        ours = false;
    }

    /** Whether the text is now safe, or can never be. */
    boolean save(String text) {
        claim();
        if (!ours) {
            setAside(file + ": this calculator started with cleared memory");
        }
        try {
            if (writable) {
                writer.update(file, known, text.getBytes(StandardCharsets.UTF_8));
                known = text.getBytes(StandardCharsets.UTF_8);
            }
            ours = true;
            failing = false;
        } catch (InputException e) {
            if (!failing) {
                notes.accept("the calculator's memory is not being kept: " + e.getMessage());
            }
            failing = true;
        }
        return !failing;
    }

    void close() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            notes.accept(file + ": cannot be unlocked; it will be when Typein ends");
        }
        lock = null;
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
        try {
            Files.createDirectories(folder());
            for (int number = 2; !tryLock(); number++) {
                if (number > MAX_CALCULATORS) {
                    giveUp(wanted + ": too many calculators use it");
                    return;
                }
                file = suffixed(wanted, "." + number);
            }
        } catch (IOException e) {
            close();
            giveUp(wanted + ": its folder cannot be written");
            return;
        }
        if (!file.equals(wanted)) {
            notes.accept(wanted + ": another calculator is using it, so this one keeps its memory in " + file);
        }
    }

    private boolean tryLock() throws IOException {
        Path real =
                Files.exists(file) ? file.toRealPath() : folder().toRealPath().resolve(file.getFileName());
        lock = Host.CURRENT.tryLock(suffixed(real, ".lock")).orElse(null);
        return lock != null;
    }

    private void giveUp(String reason) {
        writable = false;
        notes.accept(reason + ", so the calculator's memory is not being kept; name another file with --state");
    }

    private static boolean holdsSomething(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    private static Path suffixed(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
