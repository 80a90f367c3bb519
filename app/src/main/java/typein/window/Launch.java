package typein.window;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import typein.window.engine.Sessions;

/** What the command line asks of a window. */
public interface Launch extends Sessions {
    /** A multiple of real time, infinite for {@code max}; empty for the window's own setting. */
    OptionalDouble speed();

    /** The picture to scan, if that is what was named. */
    Optional<Path> page();

    /** Whether its program is to run as soon as it has been read. */
    boolean runsPage();

    /** The product's name and version. */
    String version();
}
