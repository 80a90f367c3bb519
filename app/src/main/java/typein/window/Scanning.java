package typein.window;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.runner.scan.PageScanner;
import typein.runner.scan.Scan;
import typein.window.engine.Notice;

/** Scans pictures on a thread of its own, one listing at a time. The window's thread calls it, and gets the result. */
final class Scanning {
    private final Executor window;
    private final Consumer<Notice> notices;
    private volatile @Nullable Thread wanted;
    private double done;

    Scanning(Executor window, Consumer<Notice> notices) {
        this.window = window;
        this.notices = notices;
    }

    /** The progress shows until {@link #stop}, so that the page pane does not blink before {@code then} has filled it. */
    void start(List<Path> pictures, Consumer<Scan> then) {
        Thread thread = new Thread(() -> scan(pictures, then), "scan");
        thread.setDaemon(true);
        wanted = thread;
        done = 0;
        thread.start();
    }

    void stop() {
        wanted = null;
    }

    OptionalDouble progress() {
        return wanted == null ? OptionalDouble.empty() : OptionalDouble.of(done);
    }

    private void scan(List<Path> pictures, Consumer<Scan> then) {
        try {
            Scan scan = PageScanner.scan(pictures, share -> {
                if (!Thread.currentThread().equals(wanted)) {
                    throw new CancellationException();
                }
                ifStillWanted(() -> done = share);
            });
            ifStillWanted(() -> then.accept(scan));
        } catch (InputException | CancellationException e) {
            giveUp(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            giveUp(Heap.complaint());
        }
    }

    private void giveUp(String reason) {
        ifStillWanted(() -> {
            stop();
            notices.accept(Notice.amiss(reason));
        });
    }

    private void ifStillWanted(Runnable work) {
        Thread mine = Thread.currentThread();
        window.execute(() -> {
            if (mine.equals(wanted)) {
                work.run();
            }
        });
    }
}
