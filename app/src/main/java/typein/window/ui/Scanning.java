package typein.window.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.runner.scan.PageScanner;
import typein.runner.scan.Scan;

/** Scans pictures beside the window, one listing at a time. The window's thread calls it, and gets the result. */
final class Scanning {
    private final Mailbox mailbox;
    /** That of the scan which is wanted. Any other gives up. */
    private volatile @Nullable Object ticket;

    private volatile double done;

    Scanning(Mailbox mailbox) {
        this.mailbox = mailbox;
    }

    /** The progress shows until {@link #stop}, so that the page pane does not blink before {@code then} has filled it. */
    void start(List<Path> pictures, Consumer<Scan> then) {
        Object mine = new Object();
        ticket = mine;
        done = 0;
        mailbox.aside("scan", () -> {
            try {
                Scan scan = PageScanner.scan(pictures, share -> advance(mine, share));
                ifStillWanted(mine, () -> then.accept(scan));
            } catch (InputException | OutOfMemoryError e) {
                ifStillWanted(mine, this::stop);
                throw e;
            } catch (CancellationException e) {
                // Nobody waits for it.
            }
        });
    }

    void stop() {
        ticket = null;
    }

    OptionalDouble progress() {
        return ticket == null ? OptionalDouble.empty() : OptionalDouble.of(done);
    }

    private void advance(Object mine, double share) {
        if (!mine.equals(ticket)) {
            throw new CancellationException();
        }
        done = share;
        mailbox.redraw();
    }

    private void ifStillWanted(Object mine, Runnable work) {
        mailbox.post(() -> {
            if (mine.equals(ticket)) {
                work.run();
            }
        });
    }
}
