package typein.runner.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import typein.machine.InputException;

/**
 * Bytes, and where they came from.
 *
 * @param name what to call them in messages
 * @param file the host's file that holds just these bytes; empty for a pipe, or a member of an archive or image
 */
public record Source(String name, Optional<Path> file, byte[] bytes) {
    public Source(String name, byte[] bytes) {
        this(name, Optional.empty(), bytes);
    }

    public Source(Path file, byte[] bytes) {
        this(file.toString(), Optional.of(file).filter(Source::isOrdinary), bytes);
    }

    /** The name without its folder. */
    public String shortName() {
        return FileNames.withoutFolder(name);
    }

    /** The name without its folder, image or extension. */
    public String stem() {
        return FileNames.stem(name);
    }

    /** The decoder's complaints get the name in front. */
    public <T> T decode(Function<byte[], T> decoder) {
        try {
            return decoder.apply(bytes);
        } catch (InputException e) {
            throw e.at(name);
        }
    }

    /** Standard input may be a file, but what lies beside its name is no folder of the user's. */
    private static boolean isOrdinary(Path file) {
        return Files.isRegularFile(file) && !file.toString().matches("/dev/(stdin|fd/.*)|/proc/.*");
    }
}
