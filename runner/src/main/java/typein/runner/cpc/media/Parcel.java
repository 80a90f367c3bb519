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
import typein.runner.files.Content;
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
    private final Optional<Folder> folder;
    private boolean computesNames;

    private Parcel(CpcProgram program, Consumer<String> notes) {
        this.program = program;
        this.notes = notes;
        Folder.Access access = new Folder.Access(new HostWriter(notes), true, program::idiom, notes);
        folder = program.source().file().map(file -> Folder.beside(file, program.file(), access));
        unread.add(program.file());
    }

    /** {@code notes} is told which machine the program is for, what is left out, and what it may lack. */
    public static Parcel of(Content content, CpcProgram.Reader reader, Consumer<String> notes) {
        CpcProgram program = reader.read(content, notes);
        program.requireRoom();
        program.reason().ifPresent(notes);
        Parcel parcel = new Parcel(program, notes);
        while (!parcel.unread.isEmpty()) {
            parcel.gather(parcel.unread.remove());
        }
        String source = content.source().name();
        for (String name : parcel.missing()) {
            notes.accept(source + ": it asks for " + HostNames.printable(name) + ", which is not beside it");
        }
        if (parcel.computesNames) {
            notes.accept(source + ": it works out names of files as it runs; if one that it needs is not carried, put"
                    + " them all on a disc with typein media put");
        }
        return parcel;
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

    /** Whether the program asks for its files in a way that no disc allows. */
    boolean needsTape() {
        return folder.filter(Folder::needsTape).isPresent();
    }

    private void gather(CpcFile file) {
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

    private void take(Folder files, FileUse use) {
        Neighbour found = files.opened(use).orElse(null);
        if (found == null || parts.containsKey(found.path()) || files.listing().equals(Optional.of(found.path()))) {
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
