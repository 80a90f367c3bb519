package typein.web;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import typein.machine.InputException;
import typein.machine.Picture;
import typein.runner.files.Host;

/** Files are in memory, where no other Typein sees them. A {@link Shelf} keeps them from one visit to the next. */
public final class BrowserHost implements Host {
    private static int writes;

    /** Changes whenever a file may have: every write is made under a lock. */
    static int writes() {
        return writes;
    }

    @Override
    public void create(Path file, Path like, Contents contents) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            contents.writeTo(out);
        }
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.REPLACE_EXISTING);
    }

    @Override
    public Closeable lock(Path lockFile) {
        return () -> writes++;
    }

    @Override
    public Optional<Closeable> tryLock(Path lockFile) {
        return Optional.of(lock(lockFile));
    }

    @Override
    public boolean isWritable(Path file) {
        return true;
    }

    @Override
    public boolean isExecutable(Path file) {
        return false;
    }

    @Override
    public byte[] png(Picture picture) {
        throw new InputException("a page cannot write a picture by a step; use Download, Picture");
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }
}
