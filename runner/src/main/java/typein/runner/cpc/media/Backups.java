package typein.runner.cpc.media;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import typein.machine.InputException;
import typein.runner.files.HostFiles;

/**
 * Changes host files without losing what they held. The last version of NAME is NAME.bak, and older ones are
 * NAME.1.bak and so on. Only a version that was both written and superseded in this run is ever dropped.
 */
final class Backups {
    private final Set<Path> written = new HashSet<>();
    private final Set<Path> disposable = new HashSet<>();

    /** Writes the file. A link in its place is set aside, never followed. */
    void replace(Path file, byte[] bytes) {
        if (Files.isSymbolicLink(file)) {
            remove(file);
        } else if (Files.exists(file)) {
            copy(file);
        }
        HostFiles.replace(file, bytes);
        written.add(file);
        disposable.remove(file);
    }

    /** Copies the file to its backup, and names that. */
    Path copy(Path file) {
        byte[] old = HostFiles.read(file, HostFiles.MAX_IMAGE_BYTES);
        Path backup = makeRoom(file);
        HostFiles.replace(backup, old);
        return backup;
    }

    /** Renames the file to its backup. */
    void remove(Path file) {
        if (exists(file)) {
            move(file, makeRoom(file));
        }
    }

    private Path makeRoom(Path file) {
        Path backup = sibling(file, ".bak");
        if (exists(backup)) {
            if (disposable.contains(backup)) {
                delete(backup);
            } else {
                int number = 1;
                while (exists(sibling(file, "." + number + ".bak"))) {
                    number++;
                }
                move(backup, sibling(file, "." + number + ".bak"));
            }
        }
        if (written.contains(file)) {
            disposable.add(backup);
        } else {
            disposable.remove(backup);
        }
        return backup;
    }

    private static Path sibling(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }

    private static boolean exists(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static void move(Path from, Path to) {
        try {
            Files.move(from, to);
        } catch (IOException e) {
            throw new InputException(from + ": cannot be renamed to " + to + "; check the folder's permissions", e);
        }
    }

    private static void delete(Path file) {
        try {
            Files.delete(file);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be replaced; check the folder's permissions", e);
        }
    }
}
