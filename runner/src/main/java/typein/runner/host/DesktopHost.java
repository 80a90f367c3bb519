package typein.runner.host;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import typein.cpc.media.Demodulator;
import typein.machine.Picture;
import typein.runner.files.Host;
import typein.runner.scan.PageScanner;
import typein.runner.scan.Scan;

/** Linux, Windows and macOS. */
public final class DesktopHost implements Host {
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final int RENAME_TRIES = 50;
    private static final int LOCK_TRIES = 1500;
    private static final String TAG = "typein.cpc";

    /** Something that the system may refuse for a moment. */
    interface Attempt {
        void run() throws IOException;
    }

    @Override
    public void create(Path file, Path like, Contents contents) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            Optional<Set<PosixFilePermission>> permissions = permissions(like);
            if (permissions.isPresent()) {
                permissions.get().removeIf(permission -> permission.name().endsWith("_EXECUTE"));
                Files.setPosixFilePermissions(file, permissions.get());
            }
            contents.writeTo(Channels.newOutputStream(out));
            out.force(true);
        }
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
        patiently(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Windows refuses a rename while a virus scanner or an indexer has either file open. */
    static void patiently(Attempt attempt) throws IOException {
        for (int tries = 1; tries < RENAME_TRIES; tries++) {
            try {
                attempt.run();
                return;
            } catch (AccessDeniedException e) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
        attempt.run();
    }

    @Override
    public Closeable lock(Path lockFile) throws IOException {
        for (int tries = 0; tries < LOCK_TRIES; tries++) {
            Optional<Closeable> lock = tryLock(lockFile);
            if (lock.isPresent()) {
                return lock.get();
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        throw new IOException("another Typein is still writing it");
    }

    @Override
    public Optional<Closeable> tryLock(Path lockFile) throws IOException {
        return LockFile.take(lockFile);
    }

    @Override
    public boolean isWritable(Path file) {
        return Files.isWritable(file) && allows(file, "_WRITE").orElse(true);
    }

    @Override
    public boolean isExecutable(Path file) {
        return allows(file, "_EXECUTE").orElse(false);
    }

    @Override
    public void tagAsCpcs(Path file) {
        try {
            Files.setAttribute(file, "user:" + TAG, new byte[] {'1'});
        } catch (IOException | UnsupportedOperationException e) {
            // This file system has no attributes, so none is missed.
        }
    }

    @Override
    public boolean lacksCpcsTag(Path file) {
        try {
            return Files.getFileStore(file).supportsFileAttributeView("user")
                    && !Files.readAttributes(file, "user:*").containsKey(TAG);
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }

    @Override
    public byte[] png(Picture picture) {
        return Png.encode(picture);
    }

    @Override
    public Demodulator.Samples samples(InputStream wav) throws IOException {
        return WavReader.open(wav);
    }

    @Override
    public String scan(Path picture, Consumer<String> doubts) {
        Scan scan = PageScanner.scan(List.of(picture));
        scan.doubts().forEach(doubts);
        return scan.text();
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    private static Optional<Boolean> allows(Path file, String action) {
        return permissions(file)
                .map(all ->
                        all.stream().anyMatch(permission -> permission.name().endsWith(action)));
    }

    /** Empty if there is no such file, or the system has no such permissions. */
    private static Optional<Set<PosixFilePermission>> permissions(Path file) {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        try {
            return view == null
                    ? Optional.empty()
                    : Optional.of(view.readAttributes().permissions());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
