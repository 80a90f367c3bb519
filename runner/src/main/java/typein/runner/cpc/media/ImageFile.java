package typein.runner.cpc.media;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import typein.machine.InputException;
import typein.runner.files.HostFiles;

/** The host file behind a disc or tape that is in use. */
final class ImageFile {
    private final Path path;
    private final Consumer<String> notes;
    private byte[] known;
    private boolean backupDue;

    ImageFile(Path path, Consumer<String> notes) {
        this.path = path;
        this.notes = notes;
        known = HostFiles.read(path, HostFiles.MAX_IMAGE_BYTES);
    }

    Path path() {
        return path;
    }

    byte[] bytes() {
        return known;
    }

    <T> T decode(Function<byte[], T> reader) {
        try {
            return reader.apply(known);
        } catch (InputException e) {
            throw e.at(path.toString());
        }
    }

    /** An atomic replace needs the folder to be writable too. */
    boolean isWritable() {
        try {
            Path folder = path.toRealPath().getParent();
            return Files.isRegularFile(path)
                    && HostFiles.isWritable(path)
                    && folder != null
                    && HostFiles.isWritable(folder);
        } catch (IOException e) {
            return false;
        }
    }

    boolean isSameAs(ImageFile other) {
        try {
            return Files.isSameFile(path, other.path);
        } catch (IOException e) {
            return false;
        }
    }

    /** Asks for a backup before the next write. */
    void distrustNextWrite() {
        backupDue = true;
    }

    void write(byte[] bytes) {
        HostFiles.requireSize(path, bytes.length, HostFiles.MAX_IMAGE_BYTES);
        if (Files.exists(path)) {
            boolean changedOutside = !Arrays.equals(known, HostFiles.read(path, HostFiles.MAX_IMAGE_BYTES));
            if (changedOutside || backupDue) {
                String why = changedOutside ? "was changed by another program" : "is written after going back in time";
                notes.accept(path + " " + why + "; what it held is kept as " + new Backups().copy(path));
            }
        }
        backupDue = false;
        HostFiles.replace(path, bytes);
        known = bytes;
    }
}
