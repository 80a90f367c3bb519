package typein.runner.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import typein.machine.InputException;

/** Reads and writes users' files. Every failure is an {@link InputException} that names the file. */
public final class HostFiles {
    public static final int MAX_LISTING_BYTES = 1 << 20;
    public static final int MAX_IMAGE_BYTES = 8 << 20;

    /** What a file is to hold. */
    @FunctionalInterface
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private HostFiles() {}

    /** The whole file, whose size is checked first. */
    public static byte[] read(Path file, int maxBytes) {
        requireExists(file);
        if (Files.isDirectory(file)) {
            throw new InputException(file + ": this is a folder; name a file in it");
        }
        try {
            requireSize(file, Files.size(file), maxBytes);
            try (InputStream in = Files.newInputStream(file)) {
                // A pipe or a device has no size to ask for.
                byte[] bytes = in.readNBytes(maxBytes + 1);
                requireSize(file, bytes.length, maxBytes);
                return bytes;
            }
        } catch (IOException e) {
            throw new InputException(file + ": cannot be read (" + reason(e) + "); check its name and permissions", e);
        }
    }

    /** Reads a file and decodes it; the decoder's complaints get the file's name in front. */
    public static <T> T decode(Path file, int maxBytes, Function<byte[], T> decoder) {
        byte[] bytes = read(file, maxBytes);
        try {
            return decoder.apply(bytes);
        } catch (InputException e) {
            throw e.at(file.toString());
        }
    }

    /** As {@link #decode}, for a reader with no result. */
    public static void use(Path file, int maxBytes, Consumer<byte[]> reader) {
        decode(file, maxBytes, bytes -> {
            reader.accept(bytes);
            return bytes;
        });
    }

    public static void requireExists(Path file) {
        if (Files.notExists(file)) {
            throw new InputException(file + ": no such file; check the name and the folder");
        }
    }

    public static void requireSize(Path file, long size, int maxBytes) {
        if (size > maxBytes) {
            String limit = maxBytes >= 1 << 20 ? (maxBytes >> 20) + " MB" : (maxBytes >> 10) + " KB";
            throw new InputException(
                    file + ": larger than the limit of " + limit + "; check that it is the right file");
        }
    }

    /** Whether the file's permissions let it be written. The superuser is held to them too. */
    public static boolean isWritable(Path file) {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        try {
            return Files.isWritable(file)
                    && (view == null
                            || view.readAttributes().permissions().stream()
                                    .anyMatch(permission -> permission.name().endsWith("_WRITE")));
        } catch (IOException e) {
            return false;
        }
    }

    /** Writes by atomic replace: whenever the process dies, the file is whole, old or new. A link stays a link. */
    public static void replace(Path file, byte[] bytes) {
        replace(file, out -> out.write(bytes));
    }

    /** The same, for contents that are too large to hold. */
    public static void replace(Path file, Contents contents) {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new InputException(file + ": this is not an ordinary file; choose another name");
        }
        if (exists && !isWritable(file)) {
            throw new InputException(file + ": the file is read-only; make it writable or choose another name");
        }
        try {
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            Path temporary = target.resolveSibling(".typein-" + UUID.randomUUID() + ".tmp");
            try {
                writeNew(temporary, contents);
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (NoSuchFileException e) {
            throw new InputException(file + ": its folder does not exist; make it or choose another", e);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be written (" + reason(e) + "); choose another place", e);
        }
    }

    public static void createFolders(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new InputException(folder + ": cannot be made (" + reason(e) + "); choose another place", e);
        }
    }

    private static void writeNew(Path file, Contents contents) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            contents.writeTo(Channels.newOutputStream(out));
            out.force(true);
        }
    }

    private static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return reason == null ? "something is in the way" : reason;
    }
}
