package typein.window.ui;

import java.nio.file.InvalidPathException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import typein.machine.InputException;
import typein.window.engine.Heap;
import typein.window.engine.Notice;

/** The window's thread, as every thread reaches it: with work to do, a notice to show, or a reason to draw again. */
public final class Mailbox {
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean stale = new AtomicBoolean();
    private final Messages messages = new Messages();
    private final Runnable wake;

    /** @param wake ends that thread's wait for events */
    public Mailbox(Runnable wake) {
        this.wake = wake;
    }

    /** Only for the window's thread. */
    public Messages messages() {
        return messages;
    }

    /** Leaves the handling of an event, which asks to {@link #redraw} if it must. */
    public void event(Runnable handling) {
        waiting.add(handling);
    }

    /** Leaves work, after which the window is drawn again. */
    public void post(Runnable work) {
        event(() -> {
            stale.set(true);
            work.run();
        });
        wake.run();
    }

    public void tell(Notice notice) {
        post(() -> messages.add(notice));
    }

    public void redraw() {
        stale.set(true);
        wake.run();
    }

    /** Whether the window must be drawn again, once. */
    public boolean takeStale() {
        return stale.getAndSet(false);
    }

    /** Does all that has been left. */
    public void deliver() {
        for (Runnable work = waiting.poll(); work != null; work = waiting.poll()) {
            reporting(work);
        }
    }

    /** Does slow work on a thread of its own, so that the window lives on. */
    public void aside(String name, Runnable work) {
        Thread thread = new Thread(() -> reporting(work), name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Tells the user what is wrong, if the work refuses. */
    public void reporting(Runnable work) {
        try {
            work.run();
        } catch (InputException e) {
            tell(Notice.amiss(e.getMessage()));
        } catch (InvalidPathException e) {
            tell(Notice.amiss(e.getInput() + ": this name cannot be used here; rename the file"));
        } catch (OutOfMemoryError e) {
            tell(Notice.amiss(Heap.complaint()));
        }
    }
}
