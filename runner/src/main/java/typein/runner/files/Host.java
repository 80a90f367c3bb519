package typein.runner.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import typein.cpc.media.Demodulator;
import typein.machine.InputException;
import typein.machine.Picture;

/**
 * What a desktop and a browser each do in their own way. A platform provides one as a service. Files are written only
 * through {@link HostWriter}, which decides what may be replaced.
 */
public interface Host {
    /** The platform that this is running on. */
    Host CURRENT = ServiceLoader.load(Host.class).iterator().next();

    /** What a file is to hold. */
    @FunctionalInterface
    interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Makes a file that does not exist yet, with the permissions of {@code like} if that exists, but never executable. */
    void create(Path file, Path like, Contents contents) throws IOException;

    /** Renames a file over another: whenever the process dies, the target is whole, old or new. */
    void rename(Path from, Path to) throws IOException;

    /** Waits until no other Typein holds this lock, which is a file that lasts only while it is held. */
    Closeable lock(Path lockFile) throws IOException;

    /** As {@link #lock}, but empty if another holds it. */
    Optional<Closeable> tryLock(Path lockFile) throws IOException;

    /** Whether the permissions let it be written. The superuser is held to them too. */
    boolean isWritable(Path file);

    boolean isExecutable(Path file);

    /** Notes beside a file's bytes, where the system can, that a CPC wrote it. */
    default void tagAsCpcs(Path file) {}

    /** Whether it could have that tag, and has none. */
    default boolean lacksCpcsTag(Path file) {
        return false;
    }

    byte[] png(Picture picture);

    /** The sound in a WAV file, as a stream. Not every platform has a reader for it. */
    default Demodulator.Samples samples(InputStream wav) throws IOException {
        throw new InputException("a WAV recording cannot be read here; make it a tape image with typein export");
    }

    /** The listing in a picture of a page, one line a row. {@code doubts} is told of each unsure character. */
    default String scan(Path picture, Consumer<String> doubts) {
        throw new InputException(picture + ": pictures are read only by typein scan, on a desktop");
    }

    /** The wall clock, for intervals only. */
    long nanoTime();
}
