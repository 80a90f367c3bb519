package typein.runner.cpc.media;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import typein.cpc.media.Amsdos;
import typein.cpc.media.Cdt;
import typein.cpc.media.CpcFile;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Dsk;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.machine.InputException;
import typein.runner.files.HostFiles;

/** The files inside a disc or tape image on the host, with no machine running. Every complaint names the image. */
public final class MediaFiles {
    /**
     * A file in an image.
     *
     * @param stored its bytes as a host file: with an AMSDOS header, unless it is ASCII; empty if it is damaged
     * @param remarks such as "read-only"
     */
    public record Item(String name, Optional<byte[]> stored, String remarks) {
        public Optional<CpcFile> file() {
            return stored.map(bytes -> Amsdos.file(name, bytes));
        }
    }

    /** What a disc and a tape have in common. */
    interface Contents {
        List<Item> items();

        Optional<Item> find(String name);

        void put(String name, byte[] stored, TapeFiles.Speed speed);

        byte[] image();

        String summary();
    }

    private final Path image;
    private final Contents contents;

    public MediaFiles(Path image) {
        this.image = image;
        ImageFile file = new ImageFile(image, note -> {});
        contents = Medium.require(image, file.bytes()) == Medium.DISC
                ? file.decode(DiscContents::new)
                : file.decode(TapeContents::new);
    }

    public static boolean isImage(byte[] bytes) {
        return Dsk.recognises(bytes) || Cdt.recognises(bytes);
    }

    /** The named file, or with no name the image's BASIC program: a disc's only one, a tape's first. */
    public static CpcFile read(Path image, Optional<String> name) {
        MediaFiles files = new MediaFiles(image);
        Item item = name.map(files::find).orElseGet(files::onlyProgram);
        return Amsdos.file(item.name(), files.bytesOf(item));
    }

    /** Makes a blank image of the kind that its name says. An existing file is never replaced. */
    public static void create(Path image, DiscFormat format) {
        Medium medium = Medium.named(image)
                .orElseThrow(() -> new InputException(image + ": end the name in .dsk for a disc, or .cdt for a tape"));
        if (Files.exists(image, LinkOption.NOFOLLOW_LINKS)) {
            throw new InputException(image + ": this file exists already; choose another name");
        }
        HostFiles.replace(
                image,
                medium == Medium.DISC ? Dsk.write(format.blank()) : Tape.blank().image());
    }

    /** Writes a host file, keeping any other that was there as a backup. A link is never followed. */
    public static void extract(Path file, byte[] bytes) {
        boolean same = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && file.toFile().length() == bytes.length
                && Arrays.equals(bytes, HostFiles.read(file, HostFiles.MAX_IMAGE_BYTES));
        if (!same) {
            new Backups().replace(file, bytes);
        }
    }

    public List<Item> items() {
        return contents.items();
    }

    /** One line on the image as a whole. */
    public String summary() {
        return contents.summary();
    }

    public Item find(String name) {
        return contents.find(name)
                .orElseThrow(() -> new InputException(image + ": holds no file " + HostNames.printable(name)
                        + "; typein media ls " + image + " shows the names"));
    }

    public byte[] bytesOf(Item item) {
        return item.stored()
                .orElseThrow(() -> new InputException(
                        image + ": " + HostNames.printable(item.name()) + " is damaged; use another copy"));
    }

    /** Adds a file in memory; {@link #save} writes the image. */
    public void put(String name, byte[] stored, TapeFiles.Speed speed) {
        try {
            contents.put(name, stored, speed);
        } catch (InputException e) {
            throw e.at(image.toString());
        }
    }

    public void save() {
        byte[] bytes = contents.image();
        HostFiles.requireSize(image, bytes.length, HostFiles.MAX_IMAGE_BYTES);
        HostFiles.replace(image, bytes);
    }

    private Item onlyProgram() {
        List<Item> basic = items().stream()
                .filter(item -> item.file().filter(CpcFile::isBasic).isPresent()
                        || item.name().endsWith(".BAS"))
                .filter(item -> !item.name().endsWith(".BAK"))
                .toList();
        List<Item> choice = basic.isEmpty() ? items() : basic;
        if (choice.size() == 1 || !basic.isEmpty() && contents instanceof TapeContents) {
            return choice.get(0);
        }
        String names = choice.stream()
                .limit(8)
                .map(item -> HostNames.printable(item.name()))
                .collect(Collectors.joining(", "));
        throw new InputException(
                choice.isEmpty()
                        ? image + ": holds no files"
                        : image + ": holds several files (" + names + "); name one, as in " + image + ":NAME");
    }
}
