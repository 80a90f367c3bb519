package typein.runner.files;

import java.nio.file.Path;
import java.util.Locale;

/** The parts of a file's name. Extensions have their dot, and may be in either case. */
public final class FileNames {
    private FileNames() {}

    /** Without its folder. */
    public static String of(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** The same, for a name from any system. */
    static String withoutFolder(String name) {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }

    /** Without its folder, image or extension. */
    public static String stem(String name) {
        return withoutFolder(name).replaceAll(".*:|(?<=.)\\.[^.:]*\\z", "");
    }

    public static boolean hasExtension(String name, String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Adds the extension, unless the name has it. */
    public static Path withExtension(Path file, String extension) {
        return hasExtension(file.toString(), extension) ? file : Path.of(file + extension);
    }

    /** The file beside it whose name goes on so. */
    public static Path suffixed(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
