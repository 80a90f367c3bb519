package typein.runner.record;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import typein.runner.files.HostWriter;

/** Writes a file as it grows. After each write the file is whole, so a run that is killed leaves one that plays. */
abstract class Recording {
    final Path path;
    final FileChannel file;

    /** Keeps other writers off the file. */
    private final Closeable claim;

    /** The start is written by the rule for every output, so whatever was there is refused or kept. */
    Recording(Path path, byte[] start, HostWriter writer) throws IOException {
        this.path = path;
        claim = writer.begin(path, start);
        try {
            file = FileChannel.open(path, StandardOpenOption.WRITE);
        } catch (IOException e) {
            claim.close();
            throw e;
        }
    }

    /** Takes what the machine showed and played in one slice; {@code count} is in shorts. */
    abstract void add(long micros, short[] samples, int count) throws IOException;

    /** Writes what is still held back. */
    abstract void finish() throws IOException;

    /** After a failure the file is left as it is. */
    final void end(boolean failed) throws IOException {
        try (claim;
                file) {
            if (!failed) {
                finish();
                file.force(true);
            }
        }
    }
}
