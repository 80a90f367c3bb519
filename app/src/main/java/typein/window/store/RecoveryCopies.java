package typein.window.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.ParsePosition;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import typein.machine.InputException;
import typein.machine.text.Spelling;
import typein.runner.files.FileNames;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;

/**
 * Keeps what the user has typed on one machine, as plain listings. A program has one copy, which grows with it; when it
 * gives way to another, its copy stays. Nothing is ever deleted.
 */
public final class RecoveryCopies {
    /** One program, and when the user began it. */
    public record Copy(Path file, LocalDateTime begun) {
        /** Its first remark, or else its first row, and its size. It reads the file. */
        public String describe() {
            try {
                String text = HostFiles.text(file);
                List<String> rows = text.lines().filter(row -> !row.isBlank()).toList();
                String title = rows.stream()
                        .limit(HEAD_ROWS)
                        .map(TITLE::matcher)
                        .filter(Matcher::matches)
                        .map(found -> found.group(1))
                        .findFirst()
                        .orElse(rows.isEmpty() ? "" : rows.get(0));
                return title.substring(0, Math.min(title.length(), LONGEST_TITLE))
                                .strip() + "  (" + Spelling.count(rows.size(), "line") + ")";
            } catch (InputException e) {
                return e.getMessage();
            }
        }
    }

    private static final Pattern TITLE =
            Pattern.compile("(?i)\\s*+(?:\\d++ *+(?:REM|')|[#;])[^\\p{L}\\d]*+(.*[\\p{L}\\d)]).*");
    private static final int HEAD_ROWS = 5;
    private static final int LONGEST_TITLE = 60;

    private final DatedFiles files;
    private final String extension;
    private final HostWriter writer = new HostWriter(note -> {});

    /** The program as last loaded, saved or copied. */
    private String safe = "";

    private @Nullable Path current;
    private List<Copy> earlier;

    public RecoveryCopies(DatedFiles files, String extension) {
        this.files = files;
        this.extension = extension;
        earlier = list();
    }

    /** The copies of programs that are no longer in the machine, newest first. */
    public List<Copy> earlier() {
        return earlier;
    }

    /** The newest of them, unless it is this very program or cannot be read. */
    public Optional<Path> newestOtherThan(String text) {
        try {
            return earlier.stream().findFirst().map(Copy::file).filter(file -> !text.equals(HostFiles.text(file)));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    /** The user has saved the program, so later changes begin a new copy. Returns the one that has ended. */
    public Optional<Path> noteSaved() {
        Optional<Path> ended = Optional.ofNullable(current);
        leave();
        return ended;
    }

    /** The program in the machine came from a file, and needs no copy until it changes. */
    public void noteLoaded(String text) {
        if (!text.equals(safe)) {
            leave();
            safe = text;
        }
    }

    /** Copies the program in the machine if it has changed. */
    public void keep(String text) {
        if (text.equals(safe)) {
            return;
        }
        if (!continues(text)) {
            leave();
        }
        if (!text.isBlank()) {
            Path file = current == null ? files.next(extension) : current;
            writer.write(file, text.getBytes(StandardCharsets.UTF_8));
            current = file;
        }
        safe = text;
    }

    private void leave() {
        if (current != null) {
            current = null;
            earlier = list();
        }
    }

    /** An edit takes out a line or two at a time. NEW, DELETE, RENUM and rewinding take more, and begin a new copy. */
    private boolean continues(String text) {
        if (text.startsWith(safe.stripTrailing())) {
            return true;
        }
        Set<String> lines = new HashSet<>(text.lines().toList());
        long lost = safe.lines().filter(line -> !lines.contains(line)).count();
        return lost == 0 || (lost <= 2 && lost < safe.lines().count());
    }

    private List<Copy> list() {
        try {
            return HostFiles.list(files.folder()).stream()
                    .flatMap(file -> copyIn(file).stream())
                    .sorted(Comparator.comparing(Copy::begun).reversed())
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    private Optional<Copy> copyIn(Path file) {
        String name = FileNames.of(file);
        ParsePosition position = new ParsePosition(0);
        Object time = DatedFiles.NAME.toFormat(LocalDateTime::from).parseObject(name, position);
        return time instanceof LocalDateTime begun
                        && name.substring(position.getIndex()).equals(extension)
                ? Optional.of(new Copy(file, begun))
                : Optional.empty();
    }
}
