package typein.runner.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import typein.machine.InputException;
import typein.runner.files.Host.Contents;

/**
 * The one rule for every write: bytes that this writer did not itself write are never destroyed. They become NAME.bak,
 * and older backups NAME.1.bak and so on, one for each different content. Files are judged by what they hold now, under
 * a lock, and are replaced in one step, so neither a second Typein nor a kill can lose or tear one.
 */
public final class HostWriter {
    /**
     * The next version of a file that is kept up to date.
     *
     * @param losesNothing whether all that the file holds lives on in this version, or was changed by the user
     */
    public record Version(byte[] bytes, boolean losesNothing) {}

    /** A file's contents, as far as is needed to know them again. */
    private record Print(long length, long crc) {}

    private record Own(Path file, Print print) {}

    private interface Change {
        void apply(Path target) throws IOException;
    }

    /** A program is one kind of file, as text or as tokens. */
    private static final Set<Format> PROGRAMS = Set.of(Format.TEXT, Format.AMSDOS);

    /** Names the lock that is held on an output for as long as it grows. */
    private static final String GROWING = "growing";

    private final Host host = Host.CURRENT;
    private final Consumer<String> notes;
    private final UnaryOperator<Path> shelf;
    private final Set<Own> written = new HashSet<>();

    /** {@code notes} is told of each backup. */
    public HostWriter(Consumer<String> notes) {
        this(notes, file -> file);
    }

    /** {@code shelf} gives, for a file's real path, the path that its backups are named after. */
    public HostWriter(Consumer<String> notes, UnaryOperator<Path> shelf) {
        this.notes = notes;
        this.shelf = shelf;
    }

    /** Writes an output that the user asked for. It never replaces a file of another kind. */
    public void write(Path file, byte[] bytes) {
        write(file, Format.of(bytes), out -> out.write(bytes));
    }

    /** The same, for contents that are too large to hold. */
    public void write(Path file, Format format, Contents contents) {
        change(file, true, target -> {
            requireKind(file, format);
            replace(file, target, contents, !isOwn(target, target)).ifPresent(written::add);
        });
    }

    /**
     * Writes the start of an output that is to grow. Until the result is closed every Typein refuses to replace the file,
     * since what came after would go to a file with no name.
     */
    public Closeable begin(Path file, byte[] start) {
        List<Closeable> claim = new ArrayList<>();
        change(file, true, target -> {
            requireKind(file, Format.of(start));
            replace(file, target, out -> out.write(start), !isOwn(target, target));
            claim.add(host.lock(hidden(target, GROWING)));
        });
        return claim.get(0);
    }

    /** Refuses now what {@link #write} would refuse for its kind, before long work is done for it. */
    public static void requireKind(Path file, Format format) {
        if (Files.isRegularFile(file) && file.toFile().length() > 0) {
            Format there = HostFiles.formatOf(file);
            if (there != format && !(PROGRAMS.contains(format) && PROGRAMS.contains(there))) {
                throw new InputException(file + ": this file holds " + there.description()
                        + ", so it is not replaced with " + format.description() + "; choose another name");
            }
        }
    }

    /**
     * Stores a file whose name came from a CPC or an image, so a link in its place is set aside and never followed. As
     * on a CPC, the version before is kept, whoever wrote it.
     */
    public void store(Path file, byte[] bytes) {
        change(file, false, target -> {
            if (Files.isSymbolicLink(target)) {
                keep(file, target, true);
            }
            replace(file, target, out -> out.write(bytes), true).ifPresent(written::add);
        });
    }

    /**
     * Brings up to date a file that Typein keeps, such as a disc in a drive. {@code next} is given what the file holds
     * now, and no other Typein writes it meanwhile.
     */
    public void update(Path file, Function<Optional<byte[]>, Version> next) {
        change(file, true, target -> {
            Version version = next.apply(
                    Files.exists(target)
                            ? Optional.of(HostFiles.read(file, HostFiles.MAX_IMAGE_BYTES))
                            : Optional.empty());
            HostFiles.requireSize(file.toString(), version.bytes().length, HostFiles.MAX_IMAGE_BYTES);
            replace(file, target, out -> out.write(version.bytes()), !version.losesNothing());
        });
    }

    /** The same, where {@code bytes} follow on from {@code read}: anything else in the file is someone else's work. */
    public void update(Path file, byte[] read, byte[] bytes) {
        update(file, now -> new Version(bytes, Arrays.equals(now.orElse(read), read)));
    }

    /** Takes a file away, to its backup. */
    public void remove(Path file) {
        change(file, false, target -> {
            if (exists(target)) {
                keep(file, target, true);
            }
        });
    }

    /** Why a file of this length cannot be written there now, found by trying. Its folder need not exist yet. */
    public Optional<String> obstacle(Path file, int length) {
        Path existing = file.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        Path place = Files.isDirectory(existing) ? existing.resolve(".trial") : existing;
        try {
            change(place, true, target -> {
                Path trial = hidden(target, "tmp");
                try {
                    create(trial, target, out -> out.write(new byte[length]));
                } finally {
                    Files.deleteIfExists(trial);
                }
            });
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(e.getMessage().replace(place + ": ", file + ": "));
        }
    }

    @SuppressWarnings("try") // The lock is only held.
    private void change(Path file, boolean followLink, Change change) {
        boolean exists = followLink ? Files.exists(file) : exists(file) && !Files.isSymbolicLink(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new InputException(file + ": this is not an ordinary file; choose another name");
        }
        if (exists && !host.isWritable(file)) {
            throw new InputException(file + ": the file is read-only; make it writable or choose another name");
        }
        try {
            Path target = exists
                    ? file.toRealPath()
                    : file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
            if (!host.isWritable(target.resolveSibling(""))) {
                throw new InputException(file + ": its folder is read-only; make it writable or choose another");
            }
            try (Closeable lock = host.lock(hidden(target, "lock"))) {
                requireFinished(file, target);
                change.apply(target);
            }
        } catch (NoSuchFileException e) {
            throw new InputException(file + ": its folder does not exist; make it or choose another", e);
        } catch (IOException e) {
            throw new InputException(
                    file + ": cannot be written (" + HostFiles.reason(e) + "); choose another place", e);
        }
    }

    private void requireFinished(Path file, Path target) throws IOException {
        if (exists(hidden(target, GROWING))) {
            host.tryLock(hidden(target, GROWING))
                    .orElseThrow(() -> new InputException(
                            file + ": Typein is still recording to this file; end that, or choose another name"))
                    .close();
        }
    }

    /**
     * The backup is made only once the new version is safely beside it, so a write that fails leaves none.
     *
     * @return what was written; empty if the file held just that already
     */
    private Optional<Own> replace(Path file, Path target, Contents contents, boolean keepOld) throws IOException {
        Path fresh = hidden(target, "tmp");
        try {
            create(fresh, target, contents);
            Print print = print(fresh);
            if (Files.exists(target) && print.equals(print(target))) {
                return Optional.empty();
            }
            if (keepOld && Files.exists(target) && Files.size(target) > 0) {
                keep(file, target, false);
            }
            host.rename(fresh, target);
            return Optional.of(new Own(target, print));
        } finally {
            Files.deleteIfExists(fresh);
        }
    }

    /** Sees that a backup holds what the file does. */
    private void keep(Path file, Path target, boolean remove) throws IOException {
        Path backup = twinOf(target).orElse(null);
        if (backup == null) {
            backup = backup(target, 0);
            if (exists(backup) && !isOwn(target, backup)) {
                host.rename(backup, firstFreeBackup(target));
            }
            if (remove && shelf.apply(target).equals(target)) {
                host.rename(target, backup);
            } else {
                copy(target, backup);
            }
        }
        if (remove) {
            Files.deleteIfExists(target);
        }
        if (!isOwn(target, backup) || remove) {
            notes.accept("what " + file + " held is kept as " + backup.getFileName());
        }
    }

    private void copy(Path target, Path backup) throws IOException {
        Path copy = hidden(shelf.apply(target), "old");
        try {
            Files.createDirectories(backup.resolveSibling(""));
            create(copy, target, out -> Files.copy(target, out));
            host.rename(copy, backup);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** The backup that holds the same as the file, if there is one. */
    private Optional<Path> twinOf(Path target) throws IOException {
        for (int number = 0; isOrdinary(target) && (number == 0 || exists(backup(target, number))); number++) {
            Path backup = backup(target, number);
            if (isOrdinary(backup)
                    && Files.size(backup) == Files.size(target)
                    && print(backup).equals(print(target))) {
                return Optional.of(backup);
            }
        }
        return Optional.empty();
    }

    private Path firstFreeBackup(Path target) {
        int number = 1;
        while (exists(backup(target, number))) {
            number++;
        }
        return backup(target, number);
    }

    /** Whether {@code holder} holds what this writer once wrote to {@code target}. */
    private boolean isOwn(Path target, Path holder) throws IOException {
        return isOrdinary(holder) && !written.isEmpty() && written.contains(new Own(target, print(holder)));
    }

    /** A killed run may have left a file of this name. */
    private void create(Path file, Path like, Contents contents) throws IOException {
        Files.deleteIfExists(file);
        host.create(file, like, contents);
    }

    private static Print print(Path file) throws IOException {
        CRC32 crc = new CRC32();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(file)) {
            for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
                crc.update(buffer, 0, count);
            }
        }
        return new Print(Files.size(file), crc.getValue());
    }

    private Path backup(Path file, int number) {
        return FileNames.suffixed(shelf.apply(file), (number == 0 ? "" : "." + number) + ".bak");
    }

    private static Path hidden(Path file, String extension) {
        String name = Integer.toHexString(FileNames.of(file).hashCode());
        return file.resolveSibling(".typein-" + name + "." + extension);
    }

    private static boolean exists(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static boolean isOrdinary(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }
}
