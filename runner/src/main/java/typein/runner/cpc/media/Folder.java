package typein.runner.cpc.media;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import typein.cpc.media.CpcFile;
import typein.cpc.media.DiscName;
import typein.machine.InputException;
import typein.runner.files.Host;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;

/** A folder that a CPC uses: which of its files a program may see, and where what it saves goes. */
final class Folder {
    /**
     * How a CPC reaches folders.
     *
     * @param idiom that of the machine as it is now
     */
    record Access(HostWriter writer, boolean readOnly, Supplier<Idiom> idiom, Consumer<String> notes) {}

    /** Files that the program names may be large; a full disc has this much. */
    private static final int MAX_NAMED_BYTES = 178 * 1024;

    private static final int SHORT_TEXT_BYTES = 4096;
    private static final int FEW_PARTS = 3;
    private static final int LIKE_LETTERS = 3;
    private static final int OPENIN_TOKEN = 0xB6;

    private final Path path;
    private final Optional<Path> listing;
    private final CpcFile program;
    private final Access access;
    /** Ordinary files, by their names in upper case, once they have been asked for. */
    private @Nullable Map<String, Path> files;
    /** What each file held when the CPC was last given it, or saved it. */
    private final Map<Path, byte[]> seen = new HashMap<>();

    private final Map<Path, Optional<Neighbour>> converted = new HashMap<>();
    /** By the program, and by the programs that it names. */
    private final Set<FileUse> uses = new LinkedHashSet<>();

    private int version;

    /** A folder that belongs to no one program. */
    Folder(Path path, Access access) {
        this(path, Optional.empty(), CpcFile.ascii("", new byte[0]), access);
    }

    private Folder(Path path, Optional<Path> listing, CpcFile program, Access access) {
        this.path = path;
        this.listing = listing;
        this.program = program;
        this.access = access;
        uses.addAll(FileUse.in(program));
    }

    static Folder beside(Path listing, CpcFile program, Access access) {
        return new Folder(listing.resolveSibling(""), Optional.of(listing), program, access);
    }

    Path path() {
        return path;
    }

    String name() {
        return path.toString().isEmpty() ? path.toAbsolutePath().toString() : path.toString();
    }

    Optional<Path> listing() {
        return listing;
    }

    /** Counts the changes, by a CPC or on the host. */
    int version() {
        return version;
    }

    /** Takes up what has changed on the host. */
    void look() {
        Map<String, Path> now = list();
        boolean changed = files != null && !withoutBackups(now).equals(withoutBackups(files));
        files = now;
        for (Path file : List.copyOf(seen.keySet())) {
            if (!Arrays.equals(seen.get(file), contents(file).orElse(null))) {
                seen.remove(file);
                converted.remove(file);
                changed = true;
            }
        }
        version += changed ? 1 : 0;
    }

    /** What the permissions say; {@link #obstacle} tries it. */
    boolean mayBeWritten() {
        return !access.readOnly() && (Files.notExists(path) || Host.CURRENT.isWritable(path));
    }

    Optional<String> obstacle(int length) {
        return access.readOnly()
                ? Optional.of(name() + " is in read-only; leave out --read-only")
                : access.writer().obstacle(Path.of(name()), length);
    }

    boolean has(String name) {
        return !name.isEmpty() && !meaning(name).isEmpty();
    }

    /**
     * The files named in the program's strings and in theirs, by the name that was used, in order of mention.
     *
     * @param wanted the name that comes before them all
     */
    Map<String, List<Neighbour>> named(String wanted) {
        Map<String, List<Neighbour>> found = new LinkedHashMap<>();
        Set<Path> followed = new HashSet<>();
        Deque<String> names = new ArrayDeque<>(Neighbour.namesIn(program));
        if (has(wanted)) {
            names.addFirst(wanted);
        }
        long room = 2L * MAX_NAMED_BYTES;
        while (!names.isEmpty() && room > 0) {
            String name = names.remove();
            for (Path file : found.containsKey(name) ? List.<Path>of() : meaning(name)) {
                // The listing's own faults have been told already.
                Optional<Neighbour> neighbour =
                        read(file, listing.equals(Optional.of(file)) ? note -> {} : access.notes());
                if (neighbour.isPresent()) {
                    found.computeIfAbsent(name, key -> new ArrayList<>()).add(neighbour.get());
                    if (followed.add(file)) {
                        names.addAll(Neighbour.namesIn(neighbour.get().file()));
                        if (roleOf(file) == FileUse.Role.PROGRAM) {
                            uses.addAll(FileUse.in(neighbour.get().file()));
                        }
                        room -= Math.min(MAX_NAMED_BYTES / 2, neighbour.get().stored().length);
                    }
                }
            }
        }
        return found;
    }

    /** Whether the program asks for whatever file comes next on the tape. Known after {@link #named}. */
    boolean isReadInTurn() {
        return uses.stream().anyMatch(FileUse::readsNextFile);
    }

    /** Whether the program reads a file of this folder in a way that no disc allows. Known after {@link #named}. */
    boolean needsTape() {
        return (isReadInTurn() && !sequels().isEmpty())
                || uses.stream()
                        .filter(use -> !use.suitsDisc() && use.role() != FileUse.Role.OUTPUT)
                        .anyMatch(use -> has(use.name()));
    }

    /** In a crowded folder, only a like-named program is taken for another part. */
    List<Path> sequels() {
        String own = listing.map(Neighbour::nameOf).orElse("");
        List<String> programs = files().keySet().stream()
                .filter(name -> !name.equals(own) && name.matches(".*\\.(BAS|BIN|SCR)"))
                .toList();
        return programs.stream()
                .filter(name -> programs.size() <= FEW_PARTS || name.regionMatches(0, own, 0, LIKE_LETTERS))
                .sorted()
                .map(files()::get)
                .toList();
    }

    /** The files in the order of their names. */
    List<Path> all() {
        return files().keySet().stream().sorted().map(files()::get).toList();
    }

    /** The files with names that a disc can hold, by name. */
    List<Path> others() {
        return files().values().stream()
                .filter(file -> discName(Neighbour.nameOf(file)).isPresent())
                .toList();
    }

    /** The file, if it takes no more than this both on the host and on the CPC. */
    Optional<Neighbour> readIfWithin(Path file, int maxBytes) {
        return file.toFile().length() > maxBytes
                ? Optional.empty()
                : read(file, note -> {}).filter(neighbour -> neighbour.stored().length <= maxBytes);
    }

    /** The name that a host file has on disc, if it can have one. */
    static Optional<DiscName> discName(String hostName) {
        return DiscName.parse(hostName).filter(name -> name.withoutUser().equals(hostName));
    }

    /** Whether a program may replace or erase the file. */
    boolean mayChange(Path file) {
        return Host.CURRENT.isWritable(file)
                && contents(file)
                        .filter(bytes -> Material.includes(file, bytes))
                        .isPresent();
    }

    /**
     * Writes what the CPC saved. It replaces CPC material of that name in any letter case, which is kept as a backup,
     * and goes beside anything else.
     */
    Path save(String hostName, byte[] bytes) {
        HostFiles.createFolders(path);
        String harmless = Material.isHostsName(hostName) ? hostName.replace('.', '_') + "_" : hostName;
        Path file = place(harmless);
        for (int number = 1; Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !mayChange(file); number++) {
            file = place(number + "_" + harmless);
        }
        byte[] onHost = SavedProgram.inFormOf(
                file, contents(file), bytes, access.idiom().get());
        access.writer().store(file, onHost);
        Host.CURRENT.tagAsCpcs(file);
        files().put(Neighbour.nameOf(file), file);
        seen.put(file, onHost);
        converted.remove(file);
        version++;
        access.notes().accept("saved " + file);
        return file;
    }

    void erase(Path file) {
        if (mayChange(file)) {
            access.writer().remove(file);
            files().remove(Neighbour.nameOf(file));
            seen.remove(file);
            converted.remove(file);
            access.notes().accept("erased " + file);
            version++;
        }
    }

    /** What an ordinary file holds, unless it is unreadable or larger than any file of a CPC's. */
    Optional<byte[]> contents(Path file) {
        try {
            return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    ? Optional.of(HostFiles.read(file, HostFiles.MAX_LISTING_BYTES))
                    : Optional.empty();
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private Map<String, Path> files() {
        if (files == null) {
            files = list();
        }
        return files;
    }

    private Map<String, Path> list() {
        Map<String, Path> found = new LinkedHashMap<>();
        try {
            HostFiles.list(path).stream()
                    .filter(file -> !Neighbour.nameOf(file).startsWith("."))
                    .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .forEach(file -> found.putIfAbsent(Neighbour.nameOf(file), file));
        } catch (IOException e) {
            return found; // It is yet to be made, or is closed to us: the program finds no files.
        }
        return found;
    }

    private static List<String> withoutBackups(Map<String, Path> files) {
        return files.keySet().stream()
                .filter(name -> !name.endsWith(".BAK"))
                .sorted()
                .toList();
    }

    private Path place(String hostName) {
        Path file = path.resolve(hostName);
        return files().getOrDefault(Neighbour.nameOf(file), file);
    }

    /** The files that a name in a program may stand for, in the order that the disc ROM tries them. */
    List<Path> meaning(String name) {
        String plain = DiscName.parse(name).map(DiscName::withoutUser).orElse(name);
        return DiscName.IMPLIED_EXTENSIONS.stream()
                .map(extension -> files().get(extension.isEmpty() ? plain : plain + "." + extension))
                .filter(Objects::nonNull)
                .toList();
    }

    /** The file that a statement opens, in the form that it needs. */
    Optional<Neighbour> opened(FileUse use) {
        uses.add(use);
        return meaning(use.name()).stream().findFirst().flatMap(file -> read(file, access.notes()));
    }

    private FileUse.Role roleOf(Path file) {
        return uses.stream()
                .filter(use ->
                        use.role() != FileUse.Role.OUTPUT && meaning(use.name()).indexOf(file) == 0)
                .map(FileUse::role)
                .findFirst()
                .orElse(FileUse.Role.DATA);
    }

    private Optional<Neighbour> read(Path file, Consumer<String> complaints) {
        return converted.computeIfAbsent(file, key -> {
            try {
                byte[] bytes = HostFiles.read(file, HostFiles.MAX_LISTING_BYTES);
                seen.put(file, bytes);
                boolean opensFiles = new String(program.data(), StandardCharsets.ISO_8859_1).indexOf(OPENIN_TOKEN) >= 0;
                int longestText = opensFiles ? Integer.MAX_VALUE : SHORT_TEXT_BYTES;
                return Optional.of(
                        Neighbour.of(file, bytes, roleOf(file), access.idiom().get(), longestText, complaints));
            } catch (InputException e) {
                complaints.accept(e.getMessage());
                return Optional.empty();
            }
        });
    }
}
