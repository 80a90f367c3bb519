package typein.window.store;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that were opened or saved last, as the settings keep them. */
public record RecentFiles(Settings settings) {
    private static final int MOST = 20;

    public void add(Path file) {
        String name = file.toAbsolutePath().normalize().toString();
        if (name.lines().count() == 1) {
            settings.set(
                    Settings.Text.RECENT_FILES,
                    Stream.concat(Stream.of(name), names())
                            .distinct()
                            .limit(MOST)
                            .collect(Collectors.joining("\n")));
        }
    }

    /** Newest first. */
    public List<Path> all() {
        return names().flatMap(RecentFiles::path).toList();
    }

    private Stream<String> names() {
        return settings.get(Settings.Text.RECENT_FILES).lines();
    }

    /** The settings may have come from another system. */
    private static Stream<Path> path(String name) {
        try {
            return Stream.of(Path.of(name)).filter(Path::isAbsolute);
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }
}
