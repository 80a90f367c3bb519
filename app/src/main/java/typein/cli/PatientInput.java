package typein.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A stream whose reader has other work to do while it waits. Nothing can interrupt a read of standard input. */
final class PatientInput extends InputStream {
    private static final long PATIENCE_MILLIS = 40;
    private static final int CHUNK_BYTES = 8192;

    private final InputStream source;
    private Runnable meanwhile = () -> {};
    private InputStream arrived = InputStream.nullInputStream();
    private @Nullable FutureTask<InputStream> pending;

    PatientInput(InputStream source) {
        this.source = source;
    }

    /** @param meanwhile is run again and again during a wait, and may throw to end it; no input is lost by that */
    void whileWaiting(Runnable meanwhile) {
        this.meanwhile = meanwhile;
    }

    @Override
    public int read() throws IOException {
        return filled().read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return length == 0 ? 0 : filled().read(into, offset, length);
    }

    /** What has arrived, which is empty only at the end. */
    private InputStream filled() throws IOException {
        if (arrived.available() == 0) {
            pending = pending == null ? beginReading() : pending;
            arrived = await(pending);
            pending = null;
        }
        return arrived;
    }

    private FutureTask<InputStream> beginReading() {
        FutureTask<InputStream> task = new FutureTask<>(() -> {
            byte[] chunk = new byte[CHUNK_BYTES];
            return new ByteArrayInputStream(chunk, 0, Math.max(0, source.read(chunk)));
        });
        Thread reader = new Thread(task, "input");
        reader.setDaemon(true);
        reader.start();
        return task;
    }

    private InputStream await(FutureTask<InputStream> task) throws IOException {
        while (true) {
            try {
                return task.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                meanwhile.run();
            } catch (ExecutionException e) {
                throw new IOException(e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IOException(e);
            }
        }
    }
}
