package typein.runner.cpc.media;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import typein.cpc.media.Amsdos;
import typein.cpc.media.CpcFile;
import typein.cpc.media.CpmFileSystem;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.DiscName;
import typein.machine.InputException;

/** A disc made from the files beside a listing. What changes in its directory is written back to them. */
final class CompanionDisc extends Companion<Disc> {
    /** Files that the program does not name leave this much for what it saves. */
    private static final int SPARE_KILOBYTES = 64;

    private static final int SPARE_ENTRIES = 16;

    private final Consumer<String> notes;
    private final Set<Path> tooLarge = new HashSet<>();
    private final Map<DiscName, Path> hostFiles = new HashMap<>();

    /** The disc's files as the host last saw them. */
    private final Map<DiscName, byte[]> known = new HashMap<>();

    CompanionDisc(Folder folder, Consumer<String> notes) {
        super(folder);
        this.notes = notes;
    }

    @Override
    boolean lacks(String wanted) {
        return DiscName.parse(wanted)
                .filter(name -> name.meanings().noneMatch(known::containsKey))
                .isPresent();
    }

    @Override
    Disc make(String wanted) {
        hostFiles.clear();
        known.clear();
        Disc disc = DiscFormat.DATA.blank();
        CpmFileSystem files = new CpmFileSystem(disc);
        folder.named(wanted).values().stream().flatMap(List::stream).distinct().forEach(neighbour -> {
            Optional<DiscName> name = Folder.discName(neighbour.name());
            if (name.isPresent() && !add(files, name.get(), neighbour) && tooLarge.add(neighbour.path())) {
                notes.accept(
                        neighbour.path() + " does not fit on the CPC's 178K disc, so the program will not find it");
            }
        });
        int room = spareRoom(files);
        for (Path file : folder.others()) {
            Optional<Neighbour> neighbour =
                    room <= 0 || hostFiles.containsValue(file) ? Optional.empty() : folder.readIfWithin(file, room);
            if (neighbour.isPresent()) {
                add(files, Folder.discName(neighbour.get().name()).orElseThrow(), neighbour.get());
                room = spareRoom(files);
            }
        }
        return disc;
    }

    private static int spareRoom(CpmFileSystem files) {
        return files.freeEntryCount() > SPARE_ENTRIES ? (files.freeKilobytes() - SPARE_KILOBYTES) * 1024 : 0;
    }

    /** The CPC reports the end of text that fills its last record as an error of another kind. */
    static byte[] withEndMark(byte[] stored) {
        boolean needsEndMark = Amsdos.file("", stored).isAscii() && stored.length % 128 == 0;
        byte[] written = Arrays.copyOf(stored, stored.length + (needsEndMark ? 1 : 0));
        Arrays.fill(written, stored.length, written.length, CpcFile.END_OF_TEXT);
        return written;
    }

    private boolean add(CpmFileSystem files, DiscName name, Neighbour neighbour) {
        byte[] written = withEndMark(neighbour.stored());
        if (!files.fits(name, written.length)) {
            return false;
        }
        files.write(name, written);
        if (!folder.mayChange(neighbour.path())) {
            files.makeReadOnly(name);
        }
        hostFiles.put(name, neighbour.path());
        known.put(name, written);
        return true;
    }

    @Override
    void write(Disc changed) {
        reflect(() -> writeChanges(changed));
    }

    private void writeChanges(Disc changed) {
        Map<DiscName, byte[]> before = Map.copyOf(known);
        Map<DiscName, byte[]> now = contents(changed);
        now.forEach((name, bytes) -> {
            if (!Arrays.equals(bytes, before.get(name))) {
                if (isBackupOf(before, name, bytes)) {
                    hostFiles.remove(name); // The host keeps its own, of the file as it was there.
                } else {
                    hostFiles.put(name, folder.save(HostNames.of(name.toString()), asOnHost(before, now, bytes)));
                }
                known.put(name, bytes);
            }
        });
        for (DiscName name : before.keySet()) {
            if (!now.containsKey(name)) {
                Optional.ofNullable(hostFiles.get(name)).ifPresent(folder::erase);
                hostFiles.remove(name);
                known.remove(name);
            }
        }
    }

    /** A file that was only renamed keeps the form that it had on the host. */
    private byte[] asOnHost(Map<DiscName, byte[]> before, Map<DiscName, byte[]> now, byte[] bytes) {
        return before.keySet().stream()
                .filter(old -> !now.containsKey(old) && Arrays.equals(before.get(old), bytes))
                .map(hostFiles::get)
                .filter(Objects::nonNull)
                .findFirst()
                .flatMap(folder::contents)
                .orElseGet(() -> Material.marked(bytes));
    }

    private static boolean isBackupOf(Map<DiscName, byte[]> before, DiscName name, byte[] bytes) {
        return name.extension().equals("BAK")
                && before.entrySet().stream()
                        .anyMatch(old ->
                                old.getKey().withExtension("BAK").equals(name) && Arrays.equals(old.getValue(), bytes));
    }

    /** All but the files that are still being written. */
    private Map<DiscName, byte[]> contents(Disc changed) {
        Map<DiscName, byte[]> contents = new LinkedHashMap<>();
        try {
            CpmFileSystem files = new CpmFileSystem(changed);
            for (CpmFileSystem.Entry entry : files.list()) {
                if (!entry.name().extension().equals("$$$") || known.containsKey(entry.name())) {
                    contents.put(entry.name(), files.read(entry.name()));
                }
            }
        } catch (InputException e) {
            throw new InputException(
                    "the program damaged the disc that stands for its folder, so its files cannot be written back;"
                            + " give it a disc of its own with --disc",
                    e);
        }
        return contents;
    }
}
