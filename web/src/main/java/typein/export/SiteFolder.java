package typein.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import typein.machine.InputException;
import typein.machine.text.Spelling;
import typein.runner.files.FileNames;
import typein.runner.files.Format;
import typein.runner.files.Host;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;

/** The folder that a site is written to. It is published whole, so what an export replaces is kept beside it. */
final class SiteFolder {
    static final String PROGRAMS = "programs";
    static final String INDEX = "index.html";

    private static final int HEAD_BYTES = 2048;

    private final Path path;
    private final Path root;
    private final Path backups;
    private final AtomicInteger kept = new AtomicInteger();

    /** Refuses a place that would put anything into {@code source}, or replace a file of another kind. */
    SiteFolder(Path path, Path source) {
        this.path = path;
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new InputException(path + ": this is a file, and a folder becomes a site of many; name a folder");
        }
        if (Files.notExists(path) && Form.isNamedBy(path)) {
            throw new InputException(source + ": a folder becomes a web site, not one file; name a folder for it");
        }
        root = real(path);
        if (root.startsWith(real(source)) || real(path.resolve(PROGRAMS)).startsWith(real(source))) {
            throw new InputException(
                    path + ": the site would be written into " + source + "; name a folder outside it");
        }
        Path beside = real(FileNames.suffixed(root, ".bak"));
        boolean usable = Files.exists(beside) ? Files.isDirectory(beside) : Host.CURRENT.isWritable(root.resolve(".."));
        backups = usable && !beside.startsWith(real(source)) ? beside : root;
        HostWriter.requireKind(path.resolve(INDEX), Format.HTML);
    }

    void write(String name, byte[] bytes) {
        HostFiles.createFolders(path.resolve(name).resolveSibling(""));
        writer().write(path.resolve(name), bytes);
    }

    /** Takes away the pages and pictures of an earlier export, but for these. Other files are not ours. */
    void removePagesBut(Set<String> stems) {
        try {
            Path programs = path.resolve(PROGRAMS);
            for (Path page : Files.isDirectory(programs) ? HostFiles.list(programs) : List.<Path>of()) {
                String stem = FileNames.stem(FileNames.of(page));
                if (page.endsWith(stem + ".html") && !stems.contains(stem) && isOurs(page)) {
                    Path picture = page.resolveSibling(stem + ".png");
                    if (Files.isRegularFile(picture, LinkOption.NOFOLLOW_LINKS)) {
                        writer().remove(picture);
                    }
                    writer().remove(page);
                }
            }
        } catch (IOException e) {
            throw new InputException(path + ": cannot be read (" + HostFiles.reason(e) + "); name another folder", e);
        }
    }

    /** A line on the backups, if there are any. */
    Optional<String> note() {
        return Optional.of("what the site held before is kept in " + backups + " (" + Spelling.count(kept.get(), "file")
                        + ")")
                .filter(any -> kept.get() > 0);
    }

    /** One for each file, since several threads write. */
    private HostWriter writer() {
        return new HostWriter(
                note -> kept.incrementAndGet(),
                file -> file.startsWith(root) ? backups.resolve(root.relativize(file)) : file);
    }

    /** A page that was exported alone has its style in it, and stays. */
    private static boolean isOurs(Path page) throws IOException {
        if (!Files.isRegularFile(page, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(page)) {
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8).contains(Page.SITE_STYLE);
        }
    }

    /** Where a path leads, though its last names may not exist yet. */
    static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        Path parent = absolute.getParent();
        try {
            return Files.exists(absolute) || parent == null
                    ? absolute.toRealPath()
                    : real(parent).resolve(absolute.getFileName()).normalize();
        } catch (IOException e) {
            throw new InputException(path + ": cannot be reached (" + HostFiles.reason(e) + "); name another", e);
        }
    }
}
