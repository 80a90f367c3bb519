package typein.window.store;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.filechooser.FileSystemView;
import typein.machine.InputException;
import typein.runner.files.HostFiles;
import typein.runner.files.UserFolders;

/** The folder in the user's documents where a CPC saves when it has nothing else. It may not exist yet. */
public final class HomeFolder {
    private static final Pattern DOCUMENTS = Pattern.compile("(?m)^XDG_DOCUMENTS_DIR=\"(?:\\$HOME/?)?(.*)\"");
    private static final int MAX_BYTES = 64 << 10;

    private HomeFolder() {}

    public static Path find() {
        Path documents = System.getProperty("os.name", "").startsWith("Windows")
                ? FileSystemView.getFileSystemView().getDefaultDirectory().toPath()
                : documents(UserFolders.home(), UserFolders.config().resolveSibling("user-dirs.dirs"));
        return documents.resolve("Typein");
    }

    /** A Linux desktop names the folder in the user's language, and says so in this file. */
    static Path documents(Path home, Path userDirs) {
        try {
            Matcher named = DOCUMENTS.matcher(new String(HostFiles.read(userDirs, MAX_BYTES), StandardCharsets.UTF_8));
            return home.resolve(named.find() ? named.group(1) : "Documents");
        } catch (InputException | InvalidPathException e) {
            return home.resolve("Documents");
        }
    }

    /** With ~ for the user's own folder. */
    public static String shortName(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        Path home = UserFolders.home();
        return (whole.startsWith(home) ? Path.of("~").resolve(home.relativize(whole)) : whole).toString();
    }
}
