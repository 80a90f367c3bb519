package typein.runner.files;

import java.nio.file.Path;
import java.util.Locale;

/** Where each platform expects a program to keep things. The folders may not exist yet. */
public final class UserFolders {
    private UserFolders() {}

    /** The user's own. */
    public static Path home() {
        return fromEnvironment("HOME", Path.of(System.getProperty("user.home", ".")));
    }

    /** For settings. */
    public static Path config() {
        return folder("XDG_CONFIG_HOME", ".config");
    }

    /** For what the user made: calculator memory, save states, recovery copies. */
    public static Path data() {
        return folder("XDG_DATA_HOME", ".local/share");
    }

    private static Path folder(String xdgVariable, String xdgDefault) {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        Path home = home();
        Path usual = home.resolve(xdgDefault);
        if (system.startsWith("windows")) {
            usual = fromEnvironment("APPDATA", home);
        } else if (system.startsWith("mac")) {
            usual = home.resolve("Library/Application Support");
        }
        return fromEnvironment(xdgVariable, usual).resolve("typein");
    }

    /** The XDG specification says to ignore a relative path. */
    private static Path fromEnvironment(String variable, Path otherwise) {
        String value = System.getenv(variable);
        return value != null && Path.of(value).isAbsolute() ? Path.of(value) : otherwise;
    }
}
