package typein.runner.cpc.media;

import java.util.List;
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

    DiscContents(byte[] image) {
        disc = Dsk.read(image);
        files = new CpmFileSystem(disc);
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
        if (files.list().stream().anyMatch(entry -> entry.name().equals(target) && entry.readOnly())) {
            throw new InputException(target + " is read-only; choose another name with --name");
        }
        if (files.list().stream().anyMatch(entry -> entry.name().equals(target))) {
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
