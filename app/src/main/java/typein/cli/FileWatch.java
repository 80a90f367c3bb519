package typein.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import typein.machine.InputException;
import typein.machine.text.Finding;
import typein.runner.check.Checked;
import typein.runner.check.FileCheck;
import typein.runner.files.Recogniser;
import typein.runner.session.MachineSession;

/**
 * Notices when a file has been saved. It asks the file system now and then, which works on every one, and with editors
 * that save by replacing the file.
 */
final class FileWatch {
    /** Unwinds the run of a file that has been saved again. */
    private static final class Outdated extends RuntimeException {
        Outdated() {
            super(null, null, false, false);
        }
    }

    private static final long PERIOD_MILLIS = 100;
    private static final String MISSING = "";

    private final Path file;
    private final MachineSession session;
    private boolean isLoading;
    private String loaded;
    private String settled;
    private String lastSeen;
    private long nextLookNanos = System.nanoTime();

    FileWatch(Path file, MachineSession session) {
        this.session = session;
        this.file = file;
        loaded = stamp();
        settled = loaded;
        lastSeen = loaded;
        // A game never waits for a key, and the next save must not wait for it.
        session.addObserver(() -> {
            if (isLoading && isStale()) {
                throw new Outdated();
            }
        });
    }

    /** True once for each save. */
    boolean hasChanged() {
        boolean changed = isStale();
        loaded = settled;
        return changed;
    }

    /** Whether a save waits to be taken. It counts when the file has stood still for a period: it may come in parts. */
    private boolean isStale() {
        if (System.nanoTime() - nextLookNanos >= 0) {
            nextLookNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PERIOD_MILLIS);
            String now = stamp();
            settled = now.equals(lastSeen) && !now.equals(MISSING) ? now : settled;
            lastSeen = now;
        }
        return !settled.equals(loaded);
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

    /** Shows what {@code typein check} finds, and runs the file. A slip is no reason to stop: it is about to be mended. */
    void load(Consumer<String> findings, Runnable run) {
        if (Files.notExists(file)) {
            session.note(file + " does not exist yet; it runs when you save it");
            return;
        }
        isLoading = true;
        try {
            Set<String> told = new HashSet<>();
            for (Checked checked : FileCheck.suiting(session).of(Recogniser.read(file))) {
                for (Finding finding : checked.findings()) {
                    findings.accept(finding.heading(checked.name()));
                    told.add(finding.format(checked.name()));
                }
            }
            session.takeAsTold(told);
            session.resume();
            run.run();
        } catch (InputException e) {
            session.note(e.getMessage());
        } catch (Outdated e) {
            session.note(file + " was saved while it ran, so it starts again");
        } finally {
            isLoading = false;
        }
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
