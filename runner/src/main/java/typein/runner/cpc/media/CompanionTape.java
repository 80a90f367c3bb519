package typein.runner.cpc.media;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;

/** A looping tape made from the files beside a listing. Each whole file that is recorded is written back to them. */
final class CompanionTape {
    private static final int BLOCK_BYTES = 2048;
    private static final int MOST_OTHER_BLOCKS = 64;
    private static final int LONGEST_FILE = 0xFFFF;
    private static final int LONGEST_TEXT = 255 * BLOCK_BYTES;

    /** Text that lies beside a program in parts, and is none of them. */
    private static final String DOCUMENT = "README|LICEN[CS]E|.*\\.(?!BAS$|DAT$)[^.]*";

    private final Folder folder;
    private final List<CpcFile> others = new ArrayList<>();
    private Map<String, CpcFile> wanted = new LinkedHashMap<>();
    private final Map<String, byte[]> unsaved = new LinkedHashMap<>();
    private Tape recorded = Tape.blank();

    CompanionTape(Folder folder, Map<String, List<Neighbour>> named) {
        this.folder = folder;
        List<Path> rest = new ArrayList<>(folder.all());
        boolean inTurn = folder.isReadInTurn();
        if (!inTurn) {
            rest.retainAll(Set.copyOf(folder.others()));
        }
        named.forEach((name, neighbours) -> {
            Path path = neighbours.get(0).path();
            CpcFile file = neighbours.get(0).file().named(TapeFiles.name(name));
            if (file.data().length <= (file.isAscii() ? LONGEST_TEXT : LONGEST_FILE)
                    && !path.equals(folder.listing())) {
                wanted.putIfAbsent(file.name(), file);
                rest.remove(path);
            }
        });
        // The listing goes last, so that RUN"" finds the next part.
        Collections.rotate(rest, -1 - rest.indexOf(folder.listing()));
        int room = MOST_OTHER_BLOCKS;
        for (int i = 0; i < rest.size() && room > 0; i++) {
            CpcFile file = folder.readIfWithin(rest.get(i), Math.min(LONGEST_FILE, room * BLOCK_BYTES))
                    .map(Neighbour::file)
                    .orElse(null);
            if (file != null && !(inTurn && file.isAscii() && file.name().matches(DOCUMENT))) {
                room -= blocks(file);
                String bare = withoutImpliedExtension(file.name());
                // A second copy would be taken for the next part.
                if (!inTurn && !bare.equals(file.name()) && !wanted.containsKey(bare)) {
                    others.add(file.named(bare));
                }
                others.add(file);
            }
        }
    }

    /** A tape cannot be searched, so the files that are likely to be wanted come round again and again. */
    Tape tape() {
        List<CpcFile> files = new ArrayList<>(wanted.values());
        int period = Math.max(8, files.stream().mapToInt(CompanionTape::blocks).sum());
        int since = 0;
        for (CpcFile file : others) {
            if (since >= period) {
                files.addAll(wanted.values());
                since = 0;
            }
            files.add(file);
            since += blocks(file);
        }
        return TapeFiles.writeForDeck(files);
    }

    /** Takes a record that the CPC wrote. True if it completes a file, which is then first on {@link #tape}. */
    boolean record(Tape piece) {
        recorded = recorded.followedBy(piece);
        List<TapeFiles.Found> found = TapeFiles.read(recorded);
        if (found.isEmpty() || !found.get(found.size() - 1).whole()) {
            return false;
        }
        CpcFile file = found.get(found.size() - 1).file();
        recorded = Tape.blank();

        String extension = file.name().contains(".") || file.isAscii() ? "" : file.isBasic() ? ".bas" : ".bin";
        Map<String, CpcFile> reordered = new LinkedHashMap<>(Map.of(file.name(), file));
        wanted.forEach(reordered::putIfAbsent);
        wanted = reordered;
        others.removeIf(other -> other.name().equals(file.name()));
        if (folder.isWritable()) {
            unsaved.put(HostNames.of(file.name()) + extension, Amsdos.store(file));
        }
        return true;
    }

    /** Writes the whole files that have been recorded. One that fails is kept for the next time. */
    void flush() {
        for (String name : List.copyOf(unsaved.keySet())) {
            folder.save(name, Objects.requireNonNull(unsaved.get(name)));
            unsaved.remove(name);
        }
    }

    boolean isKept() {
        return folder.isWritable();
    }

    /** What was recorded without making a whole file, such as records with no header. */
    void saveLeftovers() {
        if (!recorded.isBlank() && folder.isWritable()) {
            folder.save("recording.cdt", recorded.image());
        }
        recorded = Tape.blank();
    }

    private static String withoutImpliedExtension(String name) {
        return name.replaceFirst("\\.(BAS|BIN)\\z", "");
    }

    private static int blocks(CpcFile file) {
        return file.data().length / BLOCK_BYTES + 1;
    }
}
