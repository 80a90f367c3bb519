package typein.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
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

    private static final long PERIOD_NANOS = 100_000_000;
    private static final String MISSING = "";

    private final Path file;
    private final MachineSession session;
    private final Consumer<String> findings;
    private final Runnable run;
    private boolean isLoading;
    private String loaded;
    private String settled;
    private String lastSeen;
    private long nextLookNanos = System.nanoTime();

    /** {@code run} opens the file, after what {@code typein check} finds in it has gone to {@code findings}. */
    FileWatch(Path file, MachineSession session, Consumer<String> findings, Runnable run) {
        this.findings = findings;
        this.run = run;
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

    /** Loads the file again if it has been saved. */
    void poll() {
        if (isStale()) {
            loaded = settled;
            load();
        }
    }

    /** Whether a save waits to be taken. It counts when the file has stood still for a period: it may come in parts. */
    private boolean isStale() {
        if (System.nanoTime() - nextLookNanos >= 0) {
            nextLookNanos = System.nanoTime() + PERIOD_NANOS;
            String now = stamp();
            settled = now.equals(lastSeen) && !now.equals(MISSING) ? now : settled;
            lastSeen = now;
        }
        return !settled.equals(loaded);
    }

    void pollUntilInterrupted() {
        while (!Thread.currentThread().isInterrupted()) {
            poll();
            LockSupport.parkNanos(PERIOD_NANOS);
        }
    }

    /** A slip is no reason to stop: it is about to be mended. */
    void load() {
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
