package typein.cli;

import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lines for a reader that has other work to do while it waits. Nothing can interrupt a read of standard input, so another
 * thread waits for each.
 */
final class TypedLines {
    private static final long PATIENCE_MILLIS = 40;

    private final Supplier<Optional<String>> source;
    private final ExecutorService reader = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "input");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable Future<Optional<String>> pending;
    private Optional<String> arrived = Optional.empty();

    /** @param source waits for a line, and gives none at the end */
    TypedLines(Supplier<Optional<String>> source) {
        this.source = source;
    }

    /** Whether the next line, or the end, comes within this time. If so, {@link #last} has it. */
    boolean advance(long millis) {
        pending = pending == null ? reader.submit(source::get) : pending;
        try {
            arrived = pending.get(millis, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            arrived = Optional.empty();
        }
        pending = null;
        return true;
    }

    Optional<String> last() {
        return arrived;
    }

    /** @param meanwhile is run again and again during the wait, and may throw to end it; no line is lost by that */
    Optional<String> next(Runnable meanwhile) {
        while (!advance(PATIENCE_MILLIS)) {
            meanwhile.run();
        }
        return arrived;
    }
}
