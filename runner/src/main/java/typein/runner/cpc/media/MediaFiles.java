package typein.runner.cpc.media;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import typein.cpc.media.Amsdos;
import typein.cpc.media.Cdt;
import typein.cpc.media.CpcFile;
import typein.cpc.media.DiscFormat;
import typein.cpc.media.Dsk;
import typein.cpc.media.Tape;
import typein.cpc.media.TapeFiles;
import typein.machine.InputException;
import typein.runner.files.Content;
import typein.runner.files.Format;
import typein.runner.files.HostFiles;
import typein.runner.files.HostWriter;
import typein.runner.files.Recogniser;
import typein.runner.files.Source;

/** The files inside a disc or tape image on the host, with no machine running. Every complaint names the image. */
public final class MediaFiles {
    /**
     * A file in an image.
     *
     * @param stored its bytes as a host file: with an AMSDOS header, unless it is ASCII; empty if it is damaged
     * @param remarks such as "read-only", or where it is damaged
     * @param remains what is whole of a damaged one, if anything
     */
    public record Item(String name, Optional<byte[]> stored, String remarks, Optional<CpcFile> remains) {
        Item(String name, Optional<byte[]> stored, String remarks) {
            this(name, stored, remarks, Optional.empty());
        }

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

    private final Content.Image content;
    private final String image;
    private final Contents contents;

    public MediaFiles(Content content) {
        if (!(content instanceof Content.Image found)) {
            throw content.isNot("a disc or tape image (DSK, CDT, WAV or CSW)");
        }
        this.content = found;
        image = found.source().name();
        contents = found.source()
                .decode(bytes -> found instanceof Content.DiscImage
                        ? new DiscContents(Dsk.read(bytes))
                        : new TapeContents(Cdt.read(bytes)));
    }

    /** Changes an image, which no other Typein writes meanwhile. If a file on it is lost, the image is backed up. */
    public static void change(Path image, HostWriter writer, Consumer<MediaFiles> change) {
        Format format = HostFiles.formatOf(image);
        if (format == Format.WAV || format == Format.CSW) {
            throw new InputException(image + ": this is " + format.description()
                    + ", which Typein never changes; make a tape with typein media new");
        }
        writer.update(image, now -> {
            byte[] before = now.orElseThrow();
            MediaFiles files = new MediaFiles(Recogniser.of(new Source(image, before)));
            change.accept(files);
            byte[] after = files.contents.image();
            return new HostWriter.Version(
                    after, files.contents instanceof TapeContents || DiscContents.keepsAll(before, after));
        });
    }

    /** The file that was named, or else the image's BASIC program: a disc's only one, a tape's first. */
    public CpcFile chosenFile() {
        return fileOf(chosenItem());
    }

    CpcFile fileOf(Item item) {
        return Amsdos.file(item.name(), bytesOf(item));
    }

    /** If that file is damaged, what is whole of it. */
    public Optional<Content> remains() {
        return chosenItem().remains().map(file -> Recogniser.of(image + ":" + file.name(), file));
    }

    private Item chosenItem() {
        return content.chosen().map(this::find).orElseGet(this::onlyProgram);
    }

    /** The same, as something to load or check. */
    public Content program() {
        CpcFile file = chosenFile();
        return Recogniser.of(image + ":" + file.name(), file);
    }

    /** Makes a blank image of the kind that its name says. An existing file is never replaced. */
    public static void create(Path image, DiscFormat format) {
        String name = image.toString().toLowerCase(Locale.ROOT);
        if (!name.matches("(?s).*\\.(dsk|cdt|tzx)")) {
            throw new InputException(image + ": end the name in .dsk for a disc, or .cdt for a tape");
        }
        if (Files.exists(image, LinkOption.NOFOLLOW_LINKS)) {
            throw new InputException(image + ": this file exists already; choose another name");
        }
        new HostWriter(note -> {})
                .write(
                        image,
                        name.endsWith(".dsk")
                                ? Dsk.write(format.blank())
                                : Tape.blank().image());
    }

    public List<Item> items() {
        return contents.items();
    }

    /** One line on the image as a whole. */
    public String summary() {
        return contents.summary();
    }

    Optional<Item> lookFor(String name) {
        return contents.find(name);
    }

    public Item find(String name) {
        return contents.find(name)
                .orElseThrow(() -> new InputException(image + ": holds no file " + HostNames.printable(name)
                        + "; typein media ls " + image + " shows the names"));
    }

    public byte[] bytesOf(Item item) {
        return item.stored().orElseThrow(() -> new InputException(damage(item) + "; use another copy"));
    }

    /** Says that a file is damaged and, on a tape, where. */
    public String damage(Item item) {
        return image + ": " + (item.name().isEmpty() ? "a file with no name" : HostNames.printable(item.name()))
                + " is damaged" + (contents instanceof TapeContents ? ": " + item.remarks() : "");
    }

    /** Adds a file, during a {@link #change}. */
    public void put(String name, byte[] stored, TapeFiles.Speed speed) {
        try {
            contents.put(name, stored, speed);
        } catch (InputException e) {
            throw e.at(image);
        }
    }

    private Item onlyProgram() {
        List<Item> basic = items().stream()
                .filter(item ->
                        item.file().or(item::remains).filter(CpcFile::isBasic).isPresent()
                                || item.name().endsWith(".BAS"))
                .filter(item -> !item.name().endsWith(".BAK"))
                .toList();
        List<Item> choice = basic.isEmpty() ? items() : basic;
        if (choice.size() == 1 || !basic.isEmpty() && contents instanceof TapeContents) {
            Item first = choice.get(0);
            return first.stored().isPresent()
                    ? first
                    : contents.find(first.name()).orElse(first);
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
