package typein.window.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import typein.runner.files.HostFiles;

/** Names files after the time, such as {@code typein-20261225-031700.png}, so that they sort by age. */
public record DatedFiles(Path folder, Clock clock) {
    static final DateTimeFormatter NAME = DateTimeFormatter.ofPattern("'typein-'uuuuMMdd-HHmmss");

    public DatedFiles(Path folder) {
        this(folder, Clock.system(ZoneId.systemDefault()));
    }

    /** A name that is not taken, in a folder that exists. */
    public Path next(String extension) {
        HostFiles.createFolders(folder);
        for (LocalDateTime time = LocalDateTime.now(clock); ; time = time.plusSeconds(1)) {
            Path file = folder.resolve(NAME.format(time) + extension);
            if (!Files.exists(file)) {
                return file;
            }
        }
    }
}
