package typein.window.engine;

import java.nio.file.Path;
import java.util.Optional;

/**
 * One line for the user.
 *
 * @param warning whether it tells of something amiss, rather than of something done
 * @param recoverable the recovery copy that it offers
 */
public record Notice(String text, boolean warning, Optional<Path> recoverable) {
    public static Notice done(String text) {
        return new Notice(text, false, Optional.empty());
    }

    public static Notice amiss(String text) {
        return new Notice(text, true, Optional.empty());
    }
}
