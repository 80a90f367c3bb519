package typein.window;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/** Work that other threads leave for the window's thread. */
final class Mailbox implements Executor {
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
    private final Runnable wake;

    Mailbox(Runnable wake) {
        this.wake = wake;
    }

    @Override
    public void execute(Runnable work) {
        waiting.add(work);
        wake.run();
    }

    /** Does it all, and tells whether there was any. */
    boolean empty() {
        boolean any = false;
        for (Runnable work = waiting.poll(); work != null; work = waiting.poll()) {
            work.run();
            any = true;
        }
        return any;
    }
}
