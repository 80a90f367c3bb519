package typein.runner.cpc.media;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import typein.cpc.media.CpmFileSystem;
import typein.cpc.media.Disc;
import typein.cpc.media.DiscName;
import typein.cpc.media.Dsk;
import typein.cpc.media.TapeFiles;
import typein.machine.InputException;
import typein.runner.cpc.media.MediaFiles.Item;

/** The files of a DSK image. */
final class DiscContents implements MediaFiles.Contents {
    private final Disc disc;
    private final CpmFileSystem files;

    DiscContents(Disc disc) {
        this.disc = disc;
        files = new CpmFileSystem(disc);
    }

    /** Whether each file of the first image is on the second, under any name. A change outside the files may lose data. */
    static boolean keepsAll(byte[] old, byte[] next) {
        try {
            Map<DiscName, String> before = filesOf(old);
            Map<DiscName, String> after = filesOf(next);
            return after.values().containsAll(before.values()) && (!after.equals(before) || Arrays.equals(old, next));
        } catch (InputException e) {
            return false;
        }
    }

    /** Their image with the changes that we made to the files of {@code base}. Empty if the files cannot be told. */
    static Optional<byte[]> merge(byte[] base, byte[] ours, byte[] theirs) {
        try {
            Map<DiscName, String> before = filesOf(base);
            Map<DiscName, String> after = filesOf(ours);
            Disc disc = Dsk.read(theirs);
            CpmFileSystem merged = new CpmFileSystem(disc);
            before.keySet().stream().filter(name -> !after.containsKey(name)).forEach(merged::erase);
            after.forEach((name, bytes) -> {
                if (!bytes.equals(before.get(name))) {
                    merged.write(name, bytes.getBytes(StandardCharsets.ISO_8859_1));
                }
            });
            return before.equals(after) ? Optional.empty() : Optional.of(Dsk.write(disc));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    /** The bytes are held as strings, which compare by value. */
    private static Map<DiscName, String> filesOf(byte[] image) {
        CpmFileSystem files = new CpmFileSystem(Dsk.read(image));
        Map<DiscName, String> all = new LinkedHashMap<>();
        files.list()
                .forEach(entry ->
                        all.put(entry.name(), new String(files.read(entry.name()), StandardCharsets.ISO_8859_1)));
        return all;
    }

    @Override
    public List<Item> items() {
        return files.list().stream().map(this::item).toList();
    }

    @Override
    public Optional<Item> find(String name) {
        String exact = DiscName.parse(name)
                .flatMap(files::find)
                .map(DiscName::toString)
                .orElse(name);
        return files.list().stream()
                .filter(entry -> HostNames.printable(entry.name().toString()).equals(exact))
                .findFirst()
                .map(this::item);
    }

    /** As on a CPC, a file of the same name becomes the .BAK. */
    @Override
    public void put(String name, byte[] stored, TapeFiles.Speed speed) {
        DiscName target = DiscName.parse(name)
                .orElseThrow(() -> new InputException(HostNames.printable(name)
                        + " is no name for a disc, which takes 8 letters and an extension of 3; try --name "
                        + DiscName.nearest(name)));
        Optional<CpmFileSystem.Entry> there = files.list().stream()
                .filter(entry -> entry.name().equals(target))
                .findFirst();
        if (there.isPresent()) {
            if (there.get().readOnly()) {
                throw new InputException(target + " is read-only; choose another name with --name");
            }
            byte[] old = files.read(target);
            files.write(target, new byte[0]);
            files.write(target.withExtension("BAK"), old);
        }
        files.write(target, stored);
    }

    @Override
    public byte[] image() {
        return Dsk.write(disc);
    }

    @Override
    public String summary() {
        return files.format() + " format, " + files.freeKilobytes() + "K free";
    }

    private Item item(CpmFileSystem.Entry entry) {
        String name = entry.name().toString();
        String remarks = ((entry.readOnly() ? "read-only " : "") + (entry.hidden() ? "hidden" : "")).strip();
        try {
            return new Item(name, Optional.of(files.read(entry.name())), remarks);
        } catch (InputException e) {
            return new Item(name, Optional.empty(), remarks);
        }
    }
}
