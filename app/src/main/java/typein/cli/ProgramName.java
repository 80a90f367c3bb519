package typein.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import typein.machine.InputException;

/** FILE, or IMAGE:NAME for a file in a disc or tape. */
record ProgramName(Path file, Optional<String> inside) {
    /** Either part may hold a colon, so the first part that is a file wins. */
    static ProgramName of(String name) {
        int colon = isFile(name) ? -1 : name.indexOf(':');
        while (colon >= 0 && !isFile(name.substring(0, colon))) {
            colon = name.indexOf(':', colon + 1);
        }
        try {
            return colon < 0
                    ? new ProgramName(Path.of(name), Optional.empty())
                    : new ProgramName(Path.of(name.substring(0, colon)), Optional.of(name.substring(colon + 1)));
        } catch (InvalidPathException e) {
            throw new InputException(name + ": no such file; check the name and the folder", e);
        }
    }

    private static boolean isFile(String name) {
        try {
            return Files.isRegularFile(Path.of(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
