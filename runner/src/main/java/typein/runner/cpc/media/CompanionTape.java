package typein.runner.cpc.media;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.cpc.media.TapeReader;

/** A looping tape made from the files of a folder. Each whole file that is recorded is written back to them. */
final class CompanionTape extends Companion<Tape> {
    private static final int MOST_OTHER_BLOCKS = 64;
    /** Text that lies beside a program in parts, and is none of them. */
    private static final String DOCUMENT = "README|LICEN[CS]E|.*\\.(?!BAS$|DAT$)[^.]*";

    private final Optional<CpcFile> first;
    private final Set<String> names = new HashSet<>();
    /** The records of a file that has not ended. */
    private final List<Tape> recorded = new ArrayList<>();

    /** {@code first} is a listing that was put in as a tape, which is what RUN" finds. */
    CompanionTape(Folder folder, Optional<CpcFile> first) {
        super(folder);
        this.first = first;
    }

    /** A tape cannot be searched, so it is wound to each file that is asked for, unless its order matters. */
    @Override
    boolean lacks(String wanted) {
        return !folder.isReadInTurn() || !holds(wanted);
    }

    boolean holds(String name) {
        return names.contains(TapeFiles.name(name));
    }

    @Override
    Tape make(String wanted) {
        Map<String, List<Neighbour>> named = folder.named(wanted);
        Map<String, CpcFile> likely = new LinkedHashMap<>();
        first.filter(file -> wanted.isEmpty()).ifPresent(file -> likely.put(file.name(), file));
        List<Path> rest = new ArrayList<>(folder.all());
        if (!folder.isReadInTurn()) {
            rest.retainAll(Set.copyOf(folder.others()));
        }
        named.forEach((name, neighbours) -> {
            Path path = neighbours.get(0).path();
            CpcFile file = neighbours.get(0).file().named(TapeFiles.name(name));
            if (file.data().length <= TapeFiles.mostBytes(file)
                    && (name.equals(wanted) || !folder.listing().equals(Optional.of(path)))) {
                likely.putIfAbsent(file.name(), file);
                rest.remove(path);
            }
        });
        List<CpcFile> files = new ArrayList<>(likely.values());
        files.addAll(others(rest, likely.keySet()));
        names.clear();
        files.forEach(file -> names.add(TapeFiles.name(file.name())));
        return TapeFiles.writeForDeck(files);
    }

    /** The listing goes last, so that RUN"" finds the next part. */
    private List<CpcFile> others(List<Path> paths, Set<String> taken) {
        int start = folder.listing().map(paths::indexOf).orElse(-1) + 1;
        List<CpcFile> others = new ArrayList<>();
        int room = MOST_OTHER_BLOCKS;
        for (int i = 0; i < paths.size() && room > 0; i++) {
            CpcFile file = folder.readIfWithin(
                            paths.get((start + i) % paths.size()),
                            Math.min(CpcFile.MOST_BYTES, room * TapeFiles.BLOCK_BYTES))
                    .map(Neighbour::file)
                    .orElse(null);
            if (file != null
                    && !taken.contains(file.name())
                    && !(folder.isReadInTurn() && file.isAscii() && file.name().matches(DOCUMENT))) {
                room -= file.data().length / TapeFiles.BLOCK_BYTES + 1;
                others.add(file);
            }
        }
        return others;
    }

    @Override
    void write(Tape piece) {
        Tape lastBlock =
                recorded.isEmpty() ? piece : recorded.get(recorded.size() - 1).followedBy(piece);
        List<TapeFiles.Found> found =
                TapeReader.endsFile(lastBlock) ? TapeReader.read(recording().followedBy(piece)) : List.of();
        if (!found.isEmpty() && found.get(found.size() - 1).whole()) {
            CpcFile file = found.get(found.size() - 1).file();
            String extension = file.name().contains(".") || file.isAscii() ? "" : file.isBasic() ? ".bas" : ".bin";
            folder.save(HostNames.of(file.name()) + extension, Material.marked(Amsdos.store(file)));
            recorded.clear();
        } else {
            recorded.add(piece);
        }
    }

    /** Keeps what was recorded without making a whole file, such as records with no header. */
    @Override
    void finish() {
        if (!recorded.isEmpty()) {
            folder.save("recording.cdt", recording().image());
        }
        recorded.clear();
    }

    private Tape recording() {
        return Tape.blank().followedBy(recorded);
    }
}
