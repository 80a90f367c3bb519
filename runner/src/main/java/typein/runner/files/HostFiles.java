package typein.runner.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import typein.machine.InputException;
import typein.machine.text.TextDecoder;

/** Reads users' files. Every failure is an {@link InputException} that names the file. */
public final class HostFiles {
    public static final int MAX_LISTING_BYTES = 1 << 20;
    public static final int MAX_IMAGE_BYTES = 8 << 20;

    /** Makes something of a file's bytes as they arrive. */
    interface Reader<T> {
        T read(InputStream in) throws IOException;
    }

    private HostFiles() {}

    /** The whole file, of which no more than the limit is ever read. */
    public static byte[] read(Path file, int maxBytes) {
        return stream(file, in -> read(file.toString(), in, maxBytes));
    }

    static byte[] read(String name, InputStream in, int maxBytes) throws IOException {
        byte[] bytes = in.readNBytes(maxBytes + 1);
        requireSize(name, bytes.length, maxBytes);
        return bytes;
    }

    /** A text file, in whatever encoding. */
    public static String text(Path file) {
        return TextDecoder.decode(read(file, MAX_LISTING_BYTES));
    }

    /** What is in a folder, by name. */
    public static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Reads a file and decodes it; the decoder's complaints get the file's name in front. */
    public static <T> T decode(Path file, int maxBytes, Function<byte[], T> decoder) {
        return new Source(file, read(file, maxBytes)).decode(decoder);
    }

    /** As {@link #decode}, for a reader with no result. */
    public static void use(Path file, int maxBytes, Consumer<byte[]> reader) {
        decode(file, maxBytes, bytes -> {
            reader.accept(bytes);
            return bytes;
        });
    }

    public static Format formatOf(Path file) {
        return Format.of(stream(file, in -> in.readNBytes(Format.SNIFFED_BYTES)));
    }

    public static void requireExists(Path file) {
        if (Files.notExists(file)) {
            throw new InputException(file + ": no such file; check the name and the folder");
        }
    }

    public static void requireSize(String name, long size, int maxBytes) {
        requireSize(name, size, maxBytes, "check that it is the right file");
    }

    public static void requireSize(String name, long size, int maxBytes, String cure) {
        if (size > maxBytes) {
            String limit = maxBytes >= 1 << 20 ? (maxBytes >> 20) + " MB" : (maxBytes >> 10) + " KB";
            throw new InputException(name + ": larger than the limit of " + limit + "; " + cure);
        }
    }

    public static void createFolders(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new InputException(folder + ": cannot be made (" + reason(e) + "); choose another place", e);
        }
    }

    /** Why a file could not be used, in a few words. */
    public static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return reason == null ? "something is in the way" : reason;
    }

    static <T> T stream(Path file, Reader<T> reader) {
        requireExists(file);
        if (Files.isDirectory(file)) {
            throw new InputException(file + ": this is a folder; name a file in it");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return reader.read(in);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be read (" + reason(e) + "); check its name and permissions", e);
        }
    }
}
