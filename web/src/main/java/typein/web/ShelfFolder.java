package typein.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.jso.typedarrays.Int8Array;
import typein.runner.cpc.Wanted;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;

/** A {@link Shelf} as a folder in memory, which is all that its program sees of any files. */
final class ShelfFolder {
    private static int count;

    private final Shelf shelf;
    private final Path path = Path.of("/shelf-" + ++count);
    /** What the shelf knows that each file holds. */
    private final Map<String, byte[]> known = new HashMap<>();

    private int writes = BrowserHost.writes();

    ShelfFolder(Shelf shelf) {
        this.shelf = shelf;
        HostFiles.createFolders(path);
        for (String name : shelf.names()) {
            put(name, shelf.read(name).copyToJavaArray());
        }
    }

    Path path() {
        return path;
    }

    Path program() {
        return fileOf(shelf.getName());
    }

    String chosen() {
        return shelf.getChosen();
    }

    Wanted machine() {
        return shelf.getMachine().isEmpty()
                ? Wanted.ANY
                : Wanted.parse(List.of(shelf.getMachine().split(" ")));
    }

    /** Puts a file in the folder, but not on the shelf. */
    Path put(String name, byte[] bytes) {
        try {
            Path file = Files.write(fileOf(name), bytes);
            known.put(FileNames.of(file), bytes);
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Puts on the shelf what the machine has written since the last call. */
    void shelve() {
        if (writes == BrowserHost.writes()) {
            return;
        }
        writes = BrowserHost.writes();
        Set<String> gone = new HashSet<>(known.keySet());
        try {
            for (Path file : HostFiles.list(path)) {
                byte[] bytes = Files.readAllBytes(file);
                gone.remove(FileNames.of(file));
                if (!Arrays.equals(known.put(FileNames.of(file), bytes), bytes)) {
                    shelf.write(FileNames.of(file), Int8Array.copyFromJavaArray(bytes));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (String name : gone) {
            known.remove(name);
            shelf.write(name, null);
        }
    }

    /** Frees the memory. The shelf stays as it is. */
    void discard() {
        known.keySet().forEach(name -> path.resolve(name).toFile().delete());
    }

    /** The user knows of no folder. */
    static String withoutFolders(String message) {
        return message.replaceAll("/shelf-\\d+/", "").replaceAll("/shelf-\\d+", "this page");
    }

    /** A link may give any name at all. */
    private Path fileOf(String name) {
        return path.resolve(name.replaceAll("[/\\\\\\x00]|^\\.|^$", "_"));
    }
}
