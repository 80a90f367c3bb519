package typein.runner.cpc.media;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import typein.cpc.media.CpcFile;
import typein.cpc.media.DiscName;
import typein.machine.InputException;
import typein.runner.files.HostFiles;

/** The folder of a listing: which of its files the program may see, and where what it saves goes. */
final class Folder {
    private static final List<String> IMPLIED_EXTENSIONS = List.of("", ".BAS", ".BIN");

    /** Files that the program names may be large; a full disc has this much. */
    private static final int MAX_NAMED_BYTES = 178 * 1024;

    private static final int SHORT_TEXT_BYTES = 4096;
    private static final int FEW_PARTS = 3;
    private static final int LIKE_LETTERS = 3;
    private static final int OPENIN_TOKEN = 0xB6;

    private final Path path;
    private final Path listing;
    private final CpcFile program;
    private final int longestText;
    private final boolean basic11;
    private final boolean writable;
    private final Consumer<String> notes;
    private final Backups backups = new Backups();

    /** Ordinary files, by their names in upper case. */
    private final Map<String, Path> files = new LinkedHashMap<>();

    private final Map<Path, Optional<Neighbour>> alreadyRead = new HashMap<>();

    /** By the program, and by the programs that it names. */
    private final Set<FileUse> uses = new LinkedHashSet<>();

    Folder(Path listing, CpcFile program, boolean basic11, boolean readOnly, Consumer<String> notes) {
        path = listing.resolveSibling("");
        this.listing = listing;
        this.program = program;
        boolean opensFiles = new String(program.data(), StandardCharsets.ISO_8859_1).indexOf(OPENIN_TOKEN) >= 0;
        longestText = opensFiles ? Integer.MAX_VALUE : SHORT_TEXT_BYTES;
        this.basic11 = basic11;
        this.notes = notes;
        writable = !readOnly && HostFiles.isWritable(path);
        try (Stream<Path> all = Files.list(path)) {
            all.filter(file -> !Neighbour.nameOf(file).startsWith("."))
                    .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .sorted()
                    .forEach(file -> files.putIfAbsent(Neighbour.nameOf(file), file));
        } catch (IOException | UncheckedIOException e) {
            notes.accept(path + ": this folder cannot be listed, so the program will find no files in it");
        }
    }

    boolean isWritable() {
        return writable;
    }

    /** The files named in the program's strings and in theirs, by the name that was used, in order of mention. */
    Map<String, List<Neighbour>> named() {
        Map<String, List<Neighbour>> found = new LinkedHashMap<>();
        Set<Path> followed = new HashSet<>();
        Deque<String> names = new ArrayDeque<>(Neighbour.namesIn(program));
        uses.addAll(FileUse.in(program));
        long room = 2L * MAX_NAMED_BYTES;
        while (!names.isEmpty() && room > 0) {
            String name = names.remove();
            for (Path file : found.containsKey(name) ? List.<Path>of() : meaning(name)) {
                // The listing's own faults have been told already.
                Optional<Neighbour> neighbour = read(file, file.equals(listing) ? note -> {} : notes);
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
        return (isReadInTurn() && hasSequel())
                || uses.stream()
                        .filter(use -> !use.suitsDisc() && !use.name().isEmpty() && use.role() != FileUse.Role.OUTPUT)
                        .anyMatch(use -> !meaning(use.name()).isEmpty());
    }

    /** In a crowded folder, only a like-named program is taken for another part. */
    private boolean hasSequel() {
        String own = Neighbour.nameOf(listing);
        List<String> programs = files.keySet().stream()
                .filter(name -> !name.equals(own) && name.matches(".*\\.(BAS|BIN|SCR)"))
                .toList();
        return programs.stream()
                .anyMatch(name -> programs.size() <= FEW_PARTS || name.regionMatches(0, own, 0, LIKE_LETTERS));
    }

    /** The files in the order of their names. */
    List<Path> all() {
        return files.keySet().stream().sorted().map(files::get).toList();
    }

    /** The files with names that a disc can hold, by name. */
    List<Path> others() {
        return files.values().stream()
                .filter(file -> discName(Neighbour.nameOf(file)).isPresent())
                .toList();
    }

    /** The file, if it takes no more than this both on the host and on the CPC. */
    Optional<Neighbour> readIfWithin(Path file, int maxBytes) {
        return file.toFile().length() > maxBytes
                ? Optional.empty()
                : read(file, note -> {}).filter(neighbour -> neighbour.stored().length <= maxBytes);
    }

    Path listing() {
        return listing;
    }

    /** The name that a host file has on disc, if it can have one. */
    static Optional<DiscName> discName(String hostName) {
        return DiscName.parse(hostName)
                .filter(name -> name.user() == 0 && name.toString().equals(hostName));
    }

    /** Writes what the CPC saved. A file of that name in any letter case is replaced, and kept as a backup. */
    Path save(String hostName, byte[] bytes) {
        Path file = place(hostName);
        for (int number = 1; isInTheWay(file); number++) {
            file = place(number + "_" + hostName);
        }
        backups.replace(file, bytes);
        files.put(Neighbour.nameOf(file), file);
        notes.accept("saved " + file);
        return file;
    }

    void erase(Path file) {
        backups.remove(file);
        files.remove(Neighbour.nameOf(file));
        notes.accept("erased " + file + "; it is kept as " + file.getFileName() + ".bak");
    }

    private Path place(String hostName) {
        Path file = path.resolve(hostName);
        return files.getOrDefault(Neighbour.nameOf(file), file);
    }

    private static boolean isInTheWay(Path file) {
        return Files.exists(file)
                && !Files.isSymbolicLink(file)
                && !(Files.isRegularFile(file)
                        && HostFiles.isWritable(file)
                        && file.toFile().length() <= HostFiles.MAX_IMAGE_BYTES);
    }

    /** The files that a name in a program may stand for, in the order that the disc ROM tries them. */
    private List<Path> meaning(String name) {
        String plain = DiscName.parse(name)
                .map(parsed -> new DiscName(0, parsed.stem(), parsed.extension()).toString())
                .orElse(name);
        return IMPLIED_EXTENSIONS.stream()
                .flatMap(extension -> Stream.ofNullable(files.get(plain + extension)))
                .toList();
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
        return alreadyRead.computeIfAbsent(file, key -> {
            try {
                return Optional.of(Neighbour.read(file, roleOf(file), basic11, longestText, complaints));
            } catch (InputException e) {
                complaints.accept(String.valueOf(e.getMessage()));
                return Optional.empty();
            }
        });
    }
}
