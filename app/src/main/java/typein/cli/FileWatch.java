package typein.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.concurrent.TimeUnit;
import typein.runner.check.Diagnostic;
import typein.runner.check.FileCheck;

/**
 * Notices when a file has been saved. It asks the file system now and then, which works on every one, and with editors
 * that save by replacing the file.
 */
final class FileWatch {
    private static final long PERIOD_MILLIS = 100;
    private static final String MISSING = "";

    private final Path file;
    private String loaded;
    private String lastSeen;
    private long nextLookNanos = System.nanoTime();

    FileWatch(Path file) {
        this.file = file;
        loaded = stamp();
        lastSeen = loaded;
    }

    /** True once for each save, when the file has stood still for a period: an editor may write it in parts. */
    boolean hasChanged() {
        if (System.nanoTime() - nextLookNanos < 0) {
            return false;
        }
        nextLookNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PERIOD_MILLIS);
        String now = stamp();
        boolean changed = now.equals(lastSeen) && !now.equals(loaded) && !now.equals(MISSING);
        lastSeen = now;
        loaded = changed ? now : loaded;
        return changed;
    }

    /** False if the thread was interrupted instead. */
    boolean awaitChange() {
        try {
            while (!hasChanged()) {
                Thread.sleep(PERIOD_MILLIS);
            }
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** What {@code typein check} finds in the file, a line each. */
    List<String> findings() {
        return FileCheck.check(file).stream().map(Diagnostic::heading).toList();
    }

    private String stamp() {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size() + " " + attributes.fileKey();
        } catch (IOException e) {
            return MISSING;
        }
    }
}
