package typein.runner.cpc.media;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import typein.cpc.media.CpcFile;
import typein.runner.files.HostWriter;

/**
 * A program and the files beside it that are to travel with it. A running CPC is offered much of its folder; what is
 * handed to others holds only what the program loads or opens, and never a ROM.
 */
public final class Parcel {
    /**
     * A file that goes with the program.
     *
     * @param name what the program calls it
     * @param stored its bytes on a disc: with an AMSDOS header, unless it is ASCII
     */
    public record Part(Path file, String name, byte[] stored) {}

    private static final int SHORTEST_START = 3;
    private static final int ROM_BYTES = 0x4000;

    private final CpcProgram program;
    private final Consumer<String> notes;
    private final Map<Path, Part> parts = new LinkedHashMap<>();
    private final Set<String> written = new LinkedHashSet<>();
    private final Set<String> missing = new LinkedHashSet<>();
    private final Deque<CpcFile> unread = new ArrayDeque<>();
    private boolean computesNames;
    private boolean needsTape;

    /** {@code notes} is told of each file that is left out or cannot be read. */
    public Parcel(CpcProgram program, Consumer<String> notes) {
        this.program = program;
        this.notes = notes;
        Optional<Folder> folder = program.source()
                .file()
                .map(file -> Folder.beside(
                        file, program.file(), new Folder.Access(new HostWriter(notes), true, program::idiom, notes)));
        unread.add(program.file());
        while (!unread.isEmpty()) {
            gather(unread.remove(), folder);
        }
        needsTape = folder.filter(Folder::needsTape).isPresent();
    }

    public CpcProgram program() {
        return program;
    }

    /** In the order in which they are named. */
    public List<Part> parts() {
        return List.copyOf(parts.values());
    }

    /** The names that the program reads and never writes, and that no file beside it has. */
    public List<String> missing() {
        return missing.stream().filter(name -> !written.contains(name)).toList();
    }

    /** Whether the program works out a file's name as it runs, so that it may want more than {@link #parts}. */
    public boolean computesNames() {
        return computesNames;
    }

    /** Whether the program asks for its files in a way that no disc allows. */
    public boolean needsTape() {
        return needsTape;
    }

    private void gather(CpcFile file, Optional<Folder> folder) {
        for (FileUse use : FileUse.in(file)) {
            if (use.role() == FileUse.Role.OUTPUT) {
                written.add(use.name());
            } else if (use.readsNextFile()) {
                folder.ifPresent(files -> {
                    files.opened(use);
                    files.sequels().forEach(sequel -> take(files, new FileUse(Neighbour.nameOf(sequel), use.role())));
                });
            } else if (folder.filter(files -> files.has(use.name())).isPresent()) {
                take(folder.get(), use);
            } else {
                missing.add(use.name());
            }
        }
        List<String> starts = FileUse.startsOfComputedNames(file);
        computesNames |= !starts.isEmpty();
        if (!starts.isEmpty() && folder.isPresent()) {
            List<String> likely = new ArrayList<>(Neighbour.namesIn(file));
            folder.get().all().stream()
                    .map(Neighbour::nameOf)
                    .filter(name -> !name.endsWith(".BAK"))
                    .filter(name -> starts.stream()
                            .anyMatch(start -> start.length() >= SHORTEST_START && name.startsWith(start)))
                    .forEach(likely::add);
            likely.stream()
                    .filter(name -> !Material.isHostsName(name))
                    .forEach(name -> take(folder.get(), new FileUse(name, FileUse.Role.DATA)));
        }
    }

    private void take(Folder folder, FileUse use) {
        Neighbour found = folder.opened(use).orElse(null);
        if (found == null || parts.containsKey(found.path()) || folder.listing().equals(Optional.of(found.path()))) {
            return;
        }
        if (isRom(found)) {
            notes.accept(found.path() + " is left out, since it looks like a ROM");
            return;
        }
        parts.put(found.path(), new Part(found.path(), use.name(), found.stored()));
        if (use.role() == FileUse.Role.PROGRAM || found.name().endsWith(".BAS")) {
            unread.add(found.file());
        }
    }

    private static boolean isRom(Neighbour neighbour) {
        byte[] bytes = neighbour.file().data();
        return neighbour.name().endsWith(".ROM")
                || (bytes.length > 0 && bytes.length % ROM_BYTES == 0 && (hasRestarts(bytes) || hasRomHeader(bytes)));
    }

    /** A lower ROM jumps away from its restarts. */
    private static boolean hasRestarts(byte[] bytes) {
        return isJump(bytes[0x08]) && isJump(bytes[0x18]) && isJump(bytes[0x38]);
    }

    /** An upper ROM starts with its type, a version, the address of its names, and code: JP, or LD SP. */
    private static boolean hasRomHeader(byte[] bytes) {
        return (bytes[0] & 0x7F) <= 2 && (bytes[5] & 0xFF) >= 0xC0 && (isJump(bytes[6]) || bytes[6] == 0x31);
    }

    private static boolean isJump(byte opcode) {
        return opcode == (byte) 0xC3;
    }
}
